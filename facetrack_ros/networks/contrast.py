"""Takes the light out of what a network is shown."""

from __future__ import annotations

import cv2
import cython
import numpy as np
from cython.cimports.facetrack_ros.common.buffers import Crops, Grey, Plane, Sums
from cython.cimports.libc.math import sqrt

from facetrack_ros.common.arrays import Array

#: Added to a contrast before dividing by it, in grey levels, so that flat noise stays flat.
_LEAST_CONTRAST = cython.declare(cython.float, 2)


def standardised(crop: Array) -> Array:
    """In float32, scaled by the light on its middle, which no backlight changes."""
    return standardised_crops([crop])[0]


@cython.boundscheck(False)
def standardised_crops(crops: list) -> Array:
    """(N, rows, columns): each of them `standardised`."""
    stack = np.array(crops, np.float32)
    pixels: Crops = stack
    rows, columns = pixels.shape[1], pixels.shape[2]
    margin = rows // 5
    count: float = (rows - 2 * margin) * (columns - 2 * margin)
    for crop in range(len(pixels)):
        total: float = 0
        squares: float = 0
        for y in range(margin, rows - margin):
            for x in range(margin, columns - margin):
                total += pixels[crop, y, x]
                squares += pixels[crop, y, x] * pixels[crop, y, x]
        mean: cython.float = total / count
        gain: cython.float = 1 / (sqrt(max(squares / count - mean * mean, 0.0)) + _LEAST_CONTRAST)
        for y in range(rows):
            for x in range(columns):
                pixels[crop, y, x] = (pixels[crop, y, x] - mean) * gain
    return stack


@cython.boundscheck(False)
def locally_standardised(image: Array) -> Array:
    """Each pixel of an 8-bit image, scaled by the brightness and contrast around it."""
    blurred, found = cv2.blur(image, (11, 11)), np.empty(image.shape, np.float32)
    pixels: Grey = np.ascontiguousarray(image)
    around: Grey = blurred
    sums: Sums = cv2.boxFilter(cv2.absdiff(image, blurred), cv2.CV_16U, (15, 15), normalize=False)
    scaled: Plane = found
    area: cython.float = 15 * 15
    least: cython.float = area * _LEAST_CONTRAST
    for y in range(pixels.shape[0]):
        for x in range(pixels.shape[1]):
            scaled[y, x] = area * (pixels[y, x] - around[y, x]) / (sums[y, x] + least)
    return found
