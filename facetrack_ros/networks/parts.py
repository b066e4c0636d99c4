"""What each anchor network looks at, and which points it gives. Training shares this.

A face's pose is the similarity `a * z + t` that carries the mean face onto it, so |a| is about
the eye distance of the same face seen from the front. A network's output is x and y of each of
its points in its window, a logit of each point's being visible, and a logit of there being a face.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from facetrack_ros import landmarks as lm
from facetrack_ros.arrays import Array
from facetrack_ros.windows import Window


@dataclass(frozen=True, eq=False)
class Part:
    network: str
    size: int  #: pixels a side
    points: Array  #: the landmarks that it gives


FACE = Part("face", 64, np.arange(lm.COUNT))
#: The right eye and brow. The left ones are seen in a mirror.
EYE = Part("eye", 40, np.r_[lm.RIGHT_EYE, lm.RIGHT_PUPIL, lm.RIGHT_BROW])
MOUTH = Part("mouth", 56, np.r_[lm.MOUTH, lm.NOSE[2:]])


def face_window(a: complex, t: complex) -> Window:
    return Window(t + 0.6j * a, 3.0 * a)


def eye_window(points: Array, a: complex, *, left: bool = False) -> Window:
    """From a face's (70,) complex points."""
    first, second = (lm.LEFT_EYE if left else lm.RIGHT_EYE)[::3]
    return Window(complex(points[first] + points[second]) / 2 - 0.14j * a, a, mirrored=left)


def mouth_window(points: Array, a: complex) -> Window:
    centre = points[lm.MOUTH_RIGHT] + points[lm.MOUTH_LEFT] + points[lm.NOSE_TIP] + points[57]
    return Window(complex(centre) / 4, 1.4 * a)
