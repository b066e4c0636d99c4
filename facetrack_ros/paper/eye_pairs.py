"""Eyes as a pair of holes in the skin (Sidibé et al. 2009, section III-B)."""

from __future__ import annotations

import cmath
import math
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.skin import SkinModel, chromaticity

#: A face is searched as a square of this many pixels.
_SIDE = 128
#: Limits on eq. 2 under the face's own skin model. No single one suits every face.
_THRESHOLDS = (4, 6, 9, 14, 22, 35)
#: What being black adds to eq. 2. A brown iris has the chromaticity of skin, but is darker.
_DARKNESS = 80
#: The pixels that a hole may have, and the least distance between two eyes.
_AREA, _APART = (12, 400), 28
_MIN_IRIS_CONTRAST = 0.1
_MAX_ASPECT = 5
_MAX_TURN = math.radians(20)


@dataclass(frozen=True)
class Ellipse:
    centre: complex
    major: float  #: the full axis a
    minor: float  #: the full axis b
    angle: float  #: of the major axis, in radians

    @classmethod
    def fit(cls, region: Array) -> Ellipse:
        """The ellipse with the second moments of the (H, W) bool `region`."""
        m = cv2.moments(region.astype(np.uint8), binaryImage=True)
        mean = (m["mu20"] + m["mu02"]) / (2 * m["m00"]) + 1 / 12  # a pixel's own variance
        excess = complex(m["mu20"] - m["mu02"], 2 * m["mu11"]) / (2 * m["m00"])
        return cls(
            complex(m["m10"], m["m01"]) / m["m00"],
            4 * math.sqrt(mean + abs(excess)),
            4 * math.sqrt(mean - abs(excess)),
            cmath.phase(excess) / 2,
        )


def _between_axes(first: float, second: float) -> float:
    return abs(math.remainder(first - second, math.pi))


def has_eye_shape(hole: Ellipse) -> bool:
    """Eq. 3, with 5 for the paper's 3."""
    return 1 < hole.major / hole.minor < _MAX_ASPECT


def are_parallel(first: Ellipse, second: Ellipse) -> bool:
    """Eq. 4."""
    return _between_axes(first.angle, second.angle) < _MAX_TURN


def are_spaced_like_eyes(first: Ellipse, second: Ellipse) -> bool:
    """Eq. 5."""
    width = (first.major + second.major) / 2
    return width < abs(first.centre - second.centre) < 3 * width


def are_aligned(first: Ellipse, second: Ellipse) -> bool:
    """The paper's last rule: both major axes lie on the line through the centres."""
    line = cmath.phase(second.centre - first.centre)
    return max(_between_axes(first.angle, line), _between_axes(second.angle, line)) < _MAX_TURN


def iris_contrast(image: Array, hole: Ellipse) -> float:
    """The eyebrow test: how far apart the two peaks of a hole's grey values lie, from -1 to 1.

    An eye has a dark peak from its centre and a bright one from its ends. A brow has only one.
    """
    z = hole.centre + np.linspace(-0.4, 0.4, 15) * hole.major * cmath.exp(1j * hole.angle)
    x, y = np.clip([z.real, z.imag], 0, len(image) - 1).round().astype(int)
    values = image[y, x].astype(float)
    dark, bright = values[4:-4].min(), min(values[:7].max(), values[-7:].max())
    return (bright - dark) / (bright + dark + 1)


def is_eye_pair(first: Ellipse, second: Ellipse) -> bool:
    return all(rule(first, second) for rule in (are_parallel, are_spaced_like_eyes, are_aligned))


def _unlike_skin(face: Array, brightness: Array, skin: SkinModel) -> Array:
    own_skin = skin.adapted(face[24:104:2, 32:96:2].reshape(-1, 3))
    distance = own_skin.mahalanobis(chromaticity(cv2.GaussianBlur(face, (0, 0), 0.8)))
    shade = 1 - brightness / (cv2.medianBlur(brightness, 21) + 1.0)
    return distance + _DARKNESS * np.maximum(shade, 0) ** 2


def _holes(mask: Array) -> list[Ellipse]:
    closed = cv2.morphologyEx(mask.astype(np.uint8), cv2.MORPH_CLOSE, np.ones((1, 3)))
    count, labels, stats, _ = cv2.connectedComponentsWithStats(closed, connectivity=4)
    areas = stats[:, cv2.CC_STAT_AREA]
    return [Ellipse.fit(labels == i) for i in range(1, count) if _AREA[0] <= areas[i] <= _AREA[1]]


def find_eyes(bgr: Array, skin: SkinModel, centre: complex, width: float) -> Array | None:
    """The (2,) right and left eye as x + iy, in the face `width` pixels wide around `centre`."""
    side = round(width)
    face = cv2.getRectSubPix(bgr, (side, side), (centre.real, centre.imag))
    face = cv2.resize(face, (_SIDE, _SIDE), interpolation=cv2.INTER_AREA)
    brightness = cv2.cvtColor(face, cv2.COLOR_BGR2GRAY)
    distance = _unlike_skin(face, brightness, skin)
    pairs, contrasts = [], []
    for threshold in _THRESHOLDS:
        holes = sorted(_holes(distance > threshold), key=lambda hole: hole.centre.real)
        contrast = {hole: iris_contrast(brightness, hole) for hole in holes if has_eye_shape(hole)}
        eyes = [hole for hole in contrast if contrast[hole] > _MIN_IRIS_CONTRAST]
        for right, left in combinations(eyes, 2):
            if abs(left.centre - right.centre) > _APART and is_eye_pair(right, left):
                pairs.append((right.centre, left.centre))
                contrasts.append(min(contrast[right], contrast[left]))
    if not pairs:
        return None
    # Of several pairs, the one that is found at the most thresholds with the clearest irises.
    found = np.array(pairs)
    support = (abs(found[:, None] - found).max(axis=2) < 4) * np.array(contrasts)
    best = np.average(found, axis=0, weights=support[support.sum(axis=1).argmax()])
    return centre + (best - (1 + 1j) * (_SIDE - 1) / 2) * side / _SIDE


def skin_regions(bgr: Array, skin: SkinModel) -> list[tuple[complex, float]]:
    """The centre and width of the largest patches of skin, as `find_eyes` takes them."""
    step = max(1, max(bgr.shape) // 160)
    mask = np.pad(skin.mask(bgr[::step, ::step]), 1).astype(np.uint8)
    outlines, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    regions = []
    for outline in sorted(outlines, key=cv2.contourArea, reverse=True)[:3]:
        filled = cv2.fillPoly(np.zeros_like(mask), [outline], (1,))
        # The largest circle inside a head leaves out its ears and neck.
        _, radius, _, (x, y) = cv2.minMaxLoc(cv2.distanceTransform(filled, cv2.DIST_L2, 3))
        width = 2.3 * radius * step
        if width >= _SIDE / 2:  # a smaller face's eyes leave no holes
            regions.append((complex(x - 1, y - 1) * step, width))
    return regions
