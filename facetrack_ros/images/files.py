"""Image files, as people save them."""

from __future__ import annotations

import io
from pathlib import Path

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.images.compressed import check_sides, check_size, checked, decompress
from facetrack_ros.images.exposure import Exposure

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
