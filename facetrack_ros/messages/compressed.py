"""JPEG, PNG and other image files, with their size checked before they are decompressed."""

from __future__ import annotations

import struct

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.frame import MAX_SIDE

_PNG = b"\x89PNG\r\n\x1a\n"
_JPEG, _JPEG_END = b"\xff\xd8", b"\xff\xd9"
_JPEG_FRAME_MARKERS = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def check_sides(width: int, height: int) -> None:
    if not 0 < min(width, height) <= max(width, height) <= MAX_SIDE:
        raise InputError(
            f"the image is {width}x{height}, but a side must be 1 to {MAX_SIDE} pixels"
        )


def declared_size(data: memoryview) -> tuple[int, int] | None:
    """The width and height in a PNG's or JPEG's header. None for other data."""
    try:
        if data[:8] == _PNG:
            return struct.unpack_from(">II", data, 16)
        at = 2
        while data[:2] == _JPEG:
            lead, marker, length = struct.unpack_from(">BBH", data, at)
            if lead != 0xFF or marker in (0x00, 0xFF):  # padding between segments
                at += 1
            elif marker in _JPEG_FRAME_MARKERS:
                # Older versions of OpenCV fill what is missing with grey, and say nothing.
                if bytes(data[at:]).rfind(_JPEG_END) < 0:
                    raise InputError("the JPEG image is cut off")
                height, width = struct.unpack_from(">HH", data, at + 5)
                return width, height
            else:
                at += 2 + length
    except struct.error:
        raise InputError("the compressed image is cut off in its header") from None
    return None


def decompress(data: memoryview, *, upright: bool = False) -> Array:
    """Grey or BGR in the file's own bit depth. `upright` applies a photo's EXIF orientation."""
    if size := declared_size(data):
        check_sides(*size)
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
