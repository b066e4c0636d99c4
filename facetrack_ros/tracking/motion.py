"""Where a face has moved: relaxation over correlation peaks, which places the networks' window."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.geometry.windows import Window
from facetrack_ros.networks.anchors import Anchors
from facetrack_ros.tracking.candidates import Candidates
from facetrack_ros.tracking.relaxation import relax

#: Pixels to a face size in the upright view where patches are compared, so cost ignores distance.
_SCALE = 12
#: The view is two face sizes wide.
_SIDE = 2 * _SCALE + 1
#: The mean correlation of a match that needs no wider search.
_GOOD = 0.8
#: Pixels of the view that the near search reaches,
_NEAR = 3
#: and the wide one.
_WIDE = 20
#: The five features as means of landmarks: the eyes, the nose and the corners of the mouth.
FEATURES = np.array(
    [
        np.isin(np.arange(lm.COUNT), each) / 2
        for each in ((36, 39), (42, 45), (30, 33), (48, 60), (54, 64))
    ],
    complex,
)


class Template(NamedTuple):
    """A face as the last frame showed it."""

    view: Array  #: (_SIDE, _SIDE) grey
    to_image: Similarity  #: from the view's pixels, counted from its middle
    features: Array  #: (5,) complex, in those pixels


class Motion(NamedTuple):
    shift: complex  #: pixels
    quality: float  #: the mean correlation of the chosen candidates
    candidates: Array  #: (5, K) complex pixels
    probabilities: Array  #: (5, K)


def template(pyramid: Pyramid, face: Anchors) -> Template:
    to_image = Similarity(face.pose.axis / _SCALE, face.pose(0.5j))
    return Template(
        _view(pyramid, to_image, 0), to_image, to_image.inverse(FEATURES.dot(face.points))
    )


def find_motion(pyramid: Pyramid, old: Template, expected: complex) -> Motion:
    """Searches near the `expected` shift, and one and a half face sizes around if that fails.

    Then the face may well have stopped or turned back, so a third of that shift is the middle.
    """
    motion = _search(pyramid, old, expected, _NEAR)
    return motion if motion.quality > _GOOD else _search(pyramid, old, expected / 3, _WIDE)


def _view(pyramid: Pyramid, to_image: Similarity, reach: int) -> Array:
    side = _SIDE + 2 * reach
    return pyramid.cut(Window(to_image.origin, side * to_image.axis), side)


def _search(pyramid: Pyramid, old: Template, expected: complex, reach: int) -> Motion:
    to_image = old.to_image.shifted(expected)
    found = Candidates(old.view, old.features, _view(pyramid, to_image, reach))
    probabilities = relax(old.features, found.places, found.first_probabilities(_SCALE), 2)
    move, quality = found.likeliest(probabilities)
    return Motion(expected + to_image.axis * move, quality, to_image(found.places), probabilities)
