"""The trained files, and how they are stored. docs/model-card.md describes each."""

from __future__ import annotations

from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError

FORMAT = 1


def model_path(name: str, folder: str = "") -> Path:
    """The file `name` in `folder`, or the package's own where `folder` is empty or lacks it."""
    own = Path(__file__).parent
    chosen = Path(folder).expanduser() if folder else own
    if not any(file.suffix in (".npz", ".onnx", ".xml") for file in chosen.glob("*")):
        raise InputError(f"the models folder {chosen} does not exist, or holds no model file")
    return chosen / name if (chosen / name).exists() else own / name


def load_arrays(name: str, folder: str = "") -> dict[str, Array]:
    path = model_path(name, folder)
    try:
        with np.load(path) as saved:
            arrays = dict(saved)
    except (ValueError, EOFError, BadZipFile) as error:
        raise InputError(f"{path} is not a model file: {error}") from error
    version = arrays.pop("format", None)
    if version != FORMAT:
        raise InputError(f"{path} has model format {version}, but this release reads {FORMAT}")
    return arrays


def save_arrays(path: Path, **arrays: Any) -> None:
    np.savez_compressed(path, format=FORMAT, **arrays)


def mean_face(folder: str = "") -> Array:
    """The (70, 2) average frontal face, with its eye centres at (-0.5, 0) and (0.5, 0)."""
    return load_arrays("mean_face.npz", folder)["points"]
