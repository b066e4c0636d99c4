"""Running a network's translation in LiteRT, which takes half of ONNX Runtime's time.

ROS has no package of LiteRT, and Humble's NumPy is too old for it, so it may be missing.
"""

from __future__ import annotations

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError


@cache
def available() -> bool:
    try:
        import ai_edge_litert.interpreter  # noqa: F401
    except (ImportError, OSError):  # its ARM build needs a later glibc than its wheel states
        return False
    return True


def fingerprint(model: bytes) -> bytes:
    """A translation carries that of its ONNX file, so it never stands in for a retrained one."""
    return hashlib.sha256(model).hexdigest().encode()


def stands_in(translation: Path, source: Path) -> bool:
    if not (translation.is_file() and source.is_file()):
        return False
    return fingerprint(source.read_bytes()) in translation.read_bytes() and available()


class LiteSession:
    def __init__(self, path: Path) -> None:
        from ai_edge_litert.interpreter import Interpreter

        try:
            self._interpreter = Interpreter(model_content=path.read_bytes(), num_threads=1)
            with _without_stderr():  # it announces its kernels there, and has no switch for that
                self._interpreter.allocate_tensors()
        except (ValueError, RuntimeError) as error:
            raise InputError(f"{path} is not a LiteRT network: {error}") from error
        (image,) = self._interpreter.get_input_details()
        (output,) = self._interpreter.get_output_details()
        self._input, self._output = image["index"], output["index"]
        self._allocated = tuple(image["shape"][:3].tolist())
        self.shape = self._allocated[1:]

    def run(self, images: Array) -> Array:
        interpreter = self._interpreter
        if images.shape != self._allocated:
            interpreter.resize_tensor_input(self._input, (*images.shape, 1))
            interpreter.allocate_tensors()
            self._allocated = images.shape
        interpreter.set_tensor(self._input, images[..., None])
        interpreter.invoke()
        return interpreter.get_tensor(self._output)


@contextmanager
def _without_stderr() -> Iterator[None]:
    with open(os.devnull, "w") as nowhere:
        kept = os.dup(2)
        try:
            os.dup2(nowhere.fileno(), 2)
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)
