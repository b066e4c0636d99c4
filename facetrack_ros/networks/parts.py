"""What each anchor network is shown, and which points it gives. Training shares this.

A network's output is x and y of each of its points in its window, a logit of each point's being
visible, and a logit of there being a face.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.geometry.windows import Window

#: The middle of a face's window, on the mean face.
MIDDLE = 0.6j


@dataclass(frozen=True, eq=False)
class Part:
    network: str
    size: int  #: pixels a side
    points: Array  #: the landmarks that it gives


FACE = Part("face", 64, np.arange(lm.COUNT))
#: The right eye and brow. The left ones are seen in a mirror.
EYE = Part("eye", 40, np.r_[lm.RIGHT_EYE, lm.RIGHT_PUPIL, lm.RIGHT_BROW])
MOUTH = Part("mouth", 56, np.r_[lm.MOUTH, lm.NOSE[2:]])


def face_window(pose: Similarity, *, mirrored: bool = False) -> Window:
    return Window(pose(MIDDLE), 3.0 * pose.axis, mirrored)


def eye_window(points: Array, axis: complex, *, left: bool = False) -> Window:
    """From a face's (70,) complex points and its pose's axis."""
    first, second = (42, 45) if left else (36, 39)
    return Window((points.item(first) + points.item(second)) / 2 - 0.14j * axis, axis, left)


def mouth_window(points: Array, axis: complex, *, mirrored: bool = False) -> Window:
    around = lm.MOUTH_RIGHT, lm.MOUTH_LEFT, lm.NOSE_TIP, 57
    return Window(sum(map(points.item, around)) / 4, 1.4 * axis, mirrored)
