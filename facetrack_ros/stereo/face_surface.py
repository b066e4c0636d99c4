"""A face's depth as a smooth surface with few parameters.

The surface lives on a square patch of the rectified left image, on which every face has the same
size. Its nearness (inverse depth, up to a factor) is the expected relief plus a weighted sum of
terms: an offset, two slopes, a gain on the relief, a bump for each eyeball, and a grid of bumps
for the person's own shape.
The offset has no prior, so the size of the head does not enter the distance.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array

EYE_PIXELS = 20  #: patch pixels per eye distance
SIDE = 48  #: of the patch, in its own pixels
#: The points whose surroundings are all face. The jaw line borders on the background.
ON_FACE = slice(17, None)

_AXIS = np.arange(SIDE)
_MIDDLE = (SIDE - 1) / 2
_OFFSET, _SLOPES, _GAIN, _EYES = 0, slice(1, 3), 3, slice(4, 6)
_BUMPS_PER_SIDE = 5
_BUMP_HEIGHT = 0.035  # standard deviation in eye distances, about 2 mm
_GAIN_SPREAD = 0.6
_EYE_HEIGHT = 0.1


def _bells(centres: Array, width: float) -> Array:
    """(N, SIDE) Gaussians along one axis of the patch."""
    exponent = (_AXIS - centres[:, None]) ** 2 * (-0.5 / width**2)
    return np.exp(np.maximum(exponent, -25)).astype(np.float32)  # denormal products are slow


def _fixed_terms() -> Array:
    """(SIDE * SIDE, terms). The gain's and the eyes' columns are left for each face to fill."""
    y, x = (np.indices((SIDE, SIDE)).reshape(2, -1) - _MIDDLE) / EYE_PIXELS
    bells = _bells(
        _MIDDLE + EYE_PIXELS * np.linspace(-0.9, 0.9, _BUMPS_PER_SIDE), 0.27 * EYE_PIXELS
    )
    bumps = np.einsum("ay,bx->yxab", bells, bells).reshape(SIDE * SIDE, -1)
    return np.column_stack([np.ones_like(x), x, y, np.zeros((len(x), 3)), bumps]).astype(np.float32)


_TERMS = _fixed_terms()
_SUBPIXELS = 4
_SURROUNDINGS = _bells(np.arange(SIDE * _SUBPIXELS) / _SUBPIXELS, 0.12 * EYE_PIXELS)
_ROWS, _COLUMNS = np.indices((SIDE, SIDE), np.float32).reshape(2, -1)


class FaceGuess(NamedTuple):
    """What one image says about a face's points. None of it depends on the size of the head."""

    pixels: Array  #: (70, 2) in the rectified left image
    relief: Array  #: (70,) depth along the line of sight, in eye distances behind the pupils
    trust: Array  #: (70,) 0 to 1; the surroundings of a point with 0 are not measured
    eye_distance: float  #: pixels, were the face frontal
    slope_sigma: tuple[float, float]  #: doubt about the relief's slope along x and y

    def depths(self, focal: float) -> Array:
        """Of the `ON_FACE` points, in eye distances."""
        return focal / self.eye_distance + self.relief[ON_FACE]


class FaceDepth(NamedTuple):
    depths: Array  #: z of the `ON_FACE` points in metres
    relative_sigma: float  #: of the depth as a whole
    slope: Array  #: (2,) how much faster than guessed the face recedes along x and y
    slope_sigma: Array  #: (2,)
    relief_gain: float  #: 1 for the expected relief, 0 for a flat picture, -1 for a hollow mask
    relief_sigma: float  #: inf if the relief could not have shown
    eye_distance: float  #: metres
    own_shape: Array  #: the weights of the terms, less those expected


class Surface:
    """One face's surface, sampled at the patch pixels near its trusted points."""

    def __init__(self, guess: FaceGuess, focal: float, last: FaceDepth | None = None) -> None:
        pixels, relief, trust = guess.pixels[ON_FACE], guess.relief[ON_FACE], guess.trust[ON_FACE]
        self.step = guess.eye_distance / EYE_PIXELS  #: image pixels per patch pixel
        centre = (pixels.min(axis=0) + pixels.max(axis=0)) / 2
        self.origin = centre - _MIDDLE * self.step  #: where the first patch pixel lies
        points = np.minimum(np.maximum((pixels - self.origin) / self.step, 0), SIDE - 1)
        across, down = _SURROUNDINGS[(points.T * _SUBPIXELS + 0.5).astype(int)]

        # A point one eye distance further back is this much less near.
        self._shrink = guess.eye_distance / focal
        nearest = (points + 0.5).astype(int) @ (1, SIDE)
        self._at_points = _TERMS[nearest]
        plane = self._at_points[:, :3].astype(np.float64)
        slant = cv2.solve(plane, relief[:, None], flags=cv2.DECOMP_SVD)[1][:, 0]
        self._at_points[:, _GAIN] = curved = relief - plane @ slant

        values = np.array([trust**2, curved, np.ones_like(curved)], np.float32)
        trusted, spread, density = (
            (values[:, None] * down.T).reshape(-1, len(down)).dot(across).reshape(3, -1)
        )
        self.mask = np.minimum(trusted, 1)  #: (SIDE * SIDE,) how much each pixel counts
        self.samples = samples = (trusted > 0.3).nonzero()[0]
        self.weights, self.rows, self.columns = (
            self.mask[samples],
            _ROWS[samples],
            _COLUMNS[samples],
        )
        self.terms = _TERMS.take(samples, axis=0)  #: (samples, terms)
        self.terms[:, _GAIN] = spread[samples] / density[samples]
        eyes = (down[-2:, :, None] * across[-2:, None]).reshape(2, -1).T
        self.terms[:, _EYES], self._at_points[:, _EYES] = eyes[samples], eyes[nearest]

        self.expected = np.zeros(_TERMS.shape[1])  #: the weights of the terms, before measuring
        self.expected[_SLOPES], self.expected[_GAIN] = slant[_SLOPES], 1
        self.start = self.expected + (last.own_shape if last else 0)
        self.start[_OFFSET] = 0
        sigma = np.full(_TERMS.shape[1], _BUMP_HEIGHT)
        sigma[_OFFSET], sigma[_SLOPES], sigma[_GAIN] = 1e3, guess.slope_sigma, _GAIN_SPREAD
        sigma[_EYES] = _EYE_HEIGHT
        self._precision = sigma**-2

    @property
    def measurable(self) -> bool:
        """Whether enough of the face is in sight."""
        return len(self.samples) >= EYE_PIXELS**2 / 2

    def nearness(self, shape: Array) -> Array:
        """At each sample, about 1, for the weights `shape` of the terms."""
        return 1 - self.terms @ (self._shrink * shape).astype(np.float32)

    def covariance(self, information: Array) -> Array:
        """Of the shape, given each sample's `information`: the inverse variance of its nearness."""
        scaled = self.terms * np.sqrt(information)[:, None]
        normal = (scaled.T @ scaled).astype(np.float64) * self._shrink**2 + np.diag(self._precision)
        return cv2.invert(normal, flags=cv2.DECOMP_CHOLESKY)[1]

    def improved(self, shape: Array, covariance: Array, excess: Array) -> Array:
        """One Gauss-Newton step. `excess` is how much nearer each sample is, times information."""
        pull = self._precision * (self.expected - shape) - self._shrink * (excess @ self.terms)
        return shape + covariance @ pull

    def depth(self, shape: Array, covariance: Array, unit: float, floor: float) -> FaceDepth | None:
        """The result, if nearness 1 means `unit` metres. `floor` is a relative error to add."""
        relief, curved = self._at_points @ shape, self._at_points[:, _GAIN]
        nearness = 1 - self._shrink * relief
        if nearness.min() < 0.2:
            return None
        depths = unit / nearness
        mean = self._at_points.sum(axis=0) / len(depths)
        along = curved @ self._at_points / (curved @ curved + 1e-9)
        return FaceDepth(
            depths,
            float(np.sqrt(self._shrink**2 * (mean @ covariance @ mean) + floor**2)),
            shape[_SLOPES] - self.expected[_SLOPES],
            np.sqrt(covariance.diagonal()[_SLOPES]),
            float(along @ shape),
            float(np.sqrt(along @ covariance @ along)),
            float(depths.sum()) / len(depths) * self._shrink,
            shape - self.expected,
        )
