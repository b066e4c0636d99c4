"""JPEG, PNG and other image files, with their size checked before they are decompressed."""

from __future__ import annotations

import io
import warnings
from pathlib import Path
from typing import BinaryIO

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.frame import MAX_SIDE

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG, _JPEG_END = b"\xff\xd8", b"\xff\xd9"


def check_sides(width: int, height: int) -> None:
    if not 0 < min(width, height) <= max(width, height) <= MAX_SIDE:
        raise InputError(
            f"the image is {width}x{height}, but a side must be 1 to {MAX_SIDE} pixels"
        )


def check_size(file: Path | BinaryIO) -> bool:
    """Refuses a large image by its header alone. False if Pillow does not know the header."""
    from PIL import Image

    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            image = Image.open(file)
    except Image.DecompressionBombError:
        raise InputError(
            f"the image is far too large: a side must be 1 to {MAX_SIDE} pixels"
        ) from None
    except (OSError, ValueError, SyntaxError):
        return False
    with image:
        check_sides(*image.size)
    return True


def check_header(data: memoryview) -> bool:
    """Whether `data` is a JPEG or a PNG. One that is too large or cut off is refused."""
    whole = bytes(data)
    if not whole.startswith((_JPEG, _PNG)):
        return False
    stream = io.BytesIO(whole)
    if not check_size(stream):
        raise InputError("the compressed image is damaged or cut off in its header")
    # Older versions of OpenCV fill what is missing with grey, and say nothing.
    if whole.startswith(_JPEG) and whole.find(_JPEG_END, stream.tell()) < 0:
        raise InputError("the JPEG image is cut off")
    return True


def decompress(data: memoryview, *, upright: bool = False) -> Array:
    """Grey or BGR in the file's own bit depth. `upright` applies a photo's EXIF orientation."""
    check_header(data)
    flags = cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH
    if not upright:
        flags |= cv2.IMREAD_IGNORE_ORIENTATION
    try:
        image = cv2.imdecode(np.frombuffer(data, np.uint8), flags)
    except cv2.error:  # empty, or beyond OpenCV's own limit on size
        image = None
    return checked(image)


def checked(image: Array | None) -> Array:
    """What `cv2.imdecode` gave, if it is an image."""
    if image is None:
        raise InputError("the image is damaged, cut off or in an unknown format")
    check_sides(image.shape[1], image.shape[0])
    return image
