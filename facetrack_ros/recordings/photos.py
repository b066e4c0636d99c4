"""Image files, alone or in a folder."""

from __future__ import annotations

import io
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.messages.compressed import check_sides, check_size, checked, decompress
from facetrack_ros.messages.exposure import Exposure
from facetrack_ros.recordings.recording import DEFAULT_FPS, Picture, natural_order

IMAGE_SUFFIXES = (
    *(".jpg", ".jpeg", ".png", ".heic", ".heif", ".hif"),
    *(".bmp", ".tif", ".tiff", ".webp", ".pgm", ".ppm"),
)


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES and not path.is_dir()


def read_image(path: Path, exposure: Exposure | None = None) -> Array:
    """8-bit grey or BGR, turned upright as the file says."""
    check_size(path)
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}") from None
    if data[4:8] == b"ftyp":  # a phone's photo is often named .jpg and still is HEIC
        return checked(_heic(data))
    return (exposure or Exposure())(decompress(memoryview(data), upright=True))


def _heic(data: bytes) -> Array | None:
    from pillow_heif import open_heif

    try:
        photo = open_heif(io.BytesIO(data))
        check_sides(*photo.size)
        rgb = photo.to_pillow().convert("RGB")
    except InputError:
        raise
    except (ValueError, EOFError, SyntaxError, RuntimeError, OSError):
        return None
    return cv2.cvtColor(np.asarray(rgb), cv2.COLOR_RGB2BGR)


class ImageReader:
    """One image, or those of a folder in natural order. It reads like a `VideoReader`."""

    cut_off = False

    def __init__(self, path: Path, fps: float | None = None) -> None:
        self.notes: list[str] = []
        self.paths = self._listed(path) if path.is_dir() else [path]
        self.count: int | None = len(self.paths)
        self.fps = fps or DEFAULT_FPS
        self.exposure: Exposure | None = None  #: that of a sequence

    def __iter__(self) -> Iterator[Picture]:
        for index, path in enumerate(self.paths):
            read = partial(read_image, path, self.exposure)
            yield Picture(path, str(path), index / self.fps, read)

    def _listed(self, folder: Path) -> list[Path]:
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        entries = sorted(shown, key=natural_order)
        images = [path for path in entries if is_image(path)]
        others = [path.name for path in entries if not is_image(path)]
        examples = ", ".join(others[:4]) + (", ..." if len(others) > 4 else "")
        if not images:
            raise InputError(
                f"{folder} holds no images ({', '.join(IMAGE_SUFFIXES)}) and no bag"
                + (f", only {examples}" if others else "")
            )
        if others:
            self.notes.append(f"passed over what is not an image in {folder}: {examples}")
        return images
