"""Keeps a blink from changing how far away a head seems."""

from __future__ import annotations

import numpy as np

from facetrack_ros.social.eyes import Lids
from facetrack_ros.social.head import Head

#: The sides of the face, which lids do not move.
_CLEAR_OF_THE_EYES = np.array([0, 1, 2, 3, 13, 14, 15, 16])
#: Eyes count as wide open from this openness on. After so many seconds the head may have turned.
_OPEN, _LONGEST = 0.6, 0.6


class BlinkGuard:
    """Closing lids shift the eyes' corners. Meanwhile the head's scale follows its other points."""

    def __init__(self) -> None:
        self._usual, self._shut_for = 0.0, np.inf

    def growth(self, head: Head, lids: Lids, elapsed: float) -> float:
        """By what factor the lids make the head look larger than it is."""
        points = head.seen[_CLEAR_OF_THE_EYES].tolist()
        middle = sum(points) / len(points)
        spread: float = sum([abs(point - middle) for point in points])
        if all(each is None or each > _OPEN for each in lids.openness):
            self._usual, self._shut_for = spread, 0.0
            return 1.0
        self._shut_for += elapsed
        return (
            min(max(self._usual / spread, 0.95), 1.05)
            if self._shut_for < _LONGEST and spread
            else 1.0
        )
