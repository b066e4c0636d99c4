"""What makes a real image of a face worse: noise, blur, a cover, and the image's edge."""

from __future__ import annotations

from collections.abc import Callable

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.similarity import Similarity

#: From a BGR image and its face's pose to a worse image.
Spoil = Callable[[Array, Similarity], Array]


def noise(sigma: float, rng: Generator, gain: float = 1.0, channels: int = 3) -> Spoil:
    """`sigma` is in grey levels, after the light has been dimmed by `gain`."""

    def spoil(image: Array, _: Similarity) -> Array:
        grain = sigma * rng.standard_normal((*image.shape[:2], channels), np.float32)
        return np.clip(np.float32(gain) * image + grain + 0.5, 0, 255).astype(np.uint8)

    return spoil


def defocus(sigma: float) -> Spoil:
    """`sigma` is in face sizes."""
    return lambda image, pose: cv2.GaussianBlur(image, (0, 0), sigma * pose.size)


def smear(stroke: complex) -> Spoil:
    """The blur of a movement by `stroke` face sizes."""

    def spoil(image: Array, pose: Similarity) -> Array:
        half = stroke * pose.size / 2
        reach = int(abs(half)) + 1
        kernel = np.zeros((2 * reach + 1, 2 * reach + 1), np.float32)
        path = np.linspace(-half, half, 8 * reach) + reach * (1 + 1j)
        np.add.at(kernel, (np.rint(path.imag).astype(int), np.rint(path.real).astype(int)), 1)
        return cv2.filter2D(image, -1, kernel / kernel.sum())

    return spoil


def compression(quality: int) -> Spoil:
    options = [cv2.IMWRITE_JPEG_QUALITY, quality]
    return lambda image, _: cv2.imdecode(cv2.imencode(".jpg", image, options)[1], cv2.IMREAD_COLOR)


def cover(outline: Array, texture: Array) -> Spoil:
    """A BGR `texture` within a polygon of complex points on the mean face."""

    def spoil(image: Array, pose: Similarity) -> Array:
        corners, mask = pose(outline), np.zeros(image.shape[:2], np.uint8)
        cv2.fillPoly(mask, [np.c_[corners.real, corners.imag].astype(np.int32)], (1,))
        return cv2.copyTo(cv2.resize(texture, image.shape[1::-1]), mask, image.copy())

    return spoil


def edge(place: complex, outward: complex) -> Spoil:
    """The image slides until an edge runs through a `place` of the mean face.

    `outward` is 1, -1, 1j or -1j: toward that edge.
    """

    def spoil(image: Array, pose: Similarity) -> Array:
        corner = complex(*image.shape[1::-1]) if outward in (1, 1j) else 0
        shift = outward * round(((corner - pose(place)) / outward).real)
        matrix = np.array([[1, 0, shift.real], [0, 1, shift.imag]], float)
        return cv2.warpAffine(image, matrix, image.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)

    return spoil
