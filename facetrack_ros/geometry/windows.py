"""Square, turned cuts from an image, at the size that a network or a template needs."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array

_INVERSE = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP


class Window(NamedTuple):
    """The square `centre + span * u` in complex pixels, for u from -0.5 to 0.5 along both axes."""

    centre: complex
    span: complex  #: its top side, from left to right
    mirrored: bool = False
    #: When it is cut, each step d away from its centre is `d + strain * d.conjugate()` in the
    #: image, as perspective would have it.
    strain: complex = 0j

    def to_image(self, u: Array) -> Array:
        return self.centre + self.span * (-u.conj() if self.mirrored else u)

    def from_image(self, z: Array) -> Array:
        u = (z - self.centre) / self.span
        return -u.conj() if self.mirrored else u


def warp(
    image: Array,
    window: Window,
    size: int,
    shrink: float = 1,
    border: int = cv2.BORDER_REPLICATE,
    *,
    rows: int = 0,
) -> Array:
    """The window as a (size, size) image, from an `image` that is `shrink` times smaller.

    With `rows`, it is just that many through its middle.
    """
    centre, span, mirrored, strain = window
    step, rows = span / (size * shrink), rows or size
    right, down = -step if mirrored else step, step * 1j
    right, down = right + strain * right.conjugate(), down + strain * down.conjugate()
    origin = centre / shrink - (right * (size - 1) + down * (rows - 1)) / 2
    matrix = np.array((right.real, down.real, origin.real, right.imag, down.imag, origin.imag))
    return cv2.warpAffine(image, matrix.reshape(2, 3), (size, rows), None, _INVERSE, border)


def warp_smoothly(image: Array, window: Window, size: int) -> Array:
    """As `warp`, for a window that may be many times larger than `size`."""
    times = round(abs(window.span) / size + 0.25) or 1
    return cv2.resize(warp(image, window, times * size), (size, size), None, 0, 0, cv2.INTER_AREA)


def sampled(image: Array, places: Array) -> Array:
    """The image at (H, W, 2) float32 places."""
    return cv2.remap(image, places, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)  # type: ignore[call-overload]
