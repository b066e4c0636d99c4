"""How large a head is, as depth has measured it or as far as the face's looks tell."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.networks.expression import HEAD_SIZES
from facetrack_ros.social.levels import ramp
from facetrack_ros.social.pose import HeadSize
from facetrack_ros.timing.filter import Filter

#: The least spread of a head's size. It is twice the adults', since a child can pass for one, and
#: an infant lies two of it away.
_SIGMA = 0.135
#: The probabilities of a child at which a head starts to count as smaller, and fully does.
_CHILD = 0.4, 0.8
#: The relative spread of one head's apparent size, as it turns and moves.
_APPARENT = 0.03


class Sizer:
    """One person's. A head once measured keeps its size, so its distance holds when depth fails."""

    def __init__(self) -> None:
        self.size = HeadSize(1.0, _SIGMA)
        self._looks, self._measured = Filter(len(HEAD_SIZES), math.inf), Filter(1, memory=1)

    def add_measured(self, size: float, sigma: float, elapsed: float) -> None:
        self.size = HeadSize(self._measured.weigh(size, 1, elapsed), math.hypot(_APPARENT, sigma))

    def add_looks(self, heads: Array) -> None:
        """Takes the probability of each of `HEAD_SIZES` in one clear frame.

        The size is an adult's, unless the face clearly is a child's. Doubt goes into the spread.
        """
        if math.isnan(self._measured.mean.item()):
            chances = self._looks.update(heads, np.ones(len(heads)), 0)
            child = ramp(chances.item(0) + chances.item(1), *_CHILD)
            size = 1 + (float(chances.dot(HEAD_SIZES)) - 1) * child
            doubt = math.sqrt(chances.dot((HEAD_SIZES / size - 1) ** 2))
            self.size = HeadSize(size, math.hypot(_SIGMA, doubt))
