"""One person's eyes as the gaze network reads them, steadied from frame to frame."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.networks.gaze import Eyes, GazeNetwork
from facetrack_ros.windows import Pyramid, Window

#: Seconds between frames, up to which the last look at the eyes still counts.
_BRISK = 0.07
#: Seconds that a lid takes to shut, and the most that one eye's axis differs from the gaze.
_SHUTTING, _MOST_SKEW = 0.2, math.radians(10)


class EyeWatcher:
    def __init__(self, network: GazeNetwork) -> None:
        self._network = network
        self._last: Eyes | None = None
        self._mirrored = False
        self._with_both = self._skew = np.zeros(2)
        self._since_both = math.inf  # seconds

    def read(
        self, pyramid: Pyramid, window: Window, strain: complex, elapsed: float | None
    ) -> Eyes:
        """The mean of a plain and a mirrored look. While the eyes rest, frames take turns."""
        self._mirrored = mirrored = not self._mirrored
        now = self._network(pyramid, window._replace(mirrored=mirrored), strain)
        other, self._last = self._last, now
        if other is None or not elapsed or elapsed > _BRISK or _has_moved(other, now):
            other = self._network(pyramid, window._replace(mirrored=not mirrored), strain)
        eyes = Eyes(*((first + second) / 2 for first, second in zip(now, other, strict=True)))
        return eyes._replace(sines=eyes.sines + self._one_eyed(eyes, elapsed or 0.0))

    def _one_eyed(self, eyes: Eyes, elapsed: float) -> Array:
        """What to add while one eye is read alone.

        Each eye points a little beside what it sees, by an angle that differs between people and
        cancels between two eyes. It shows as the jump in the reading when the other eye shuts.
        """
        less, more = sorted((eyes.gaps * eyes.seen).tolist())
        self._since_both += elapsed
        if less > 0.6 * more or more < 0.4:
            self._with_both, self._skew = eyes.sines, np.zeros(2)
            self._since_both = 0.0 if less > 0.4 else math.inf
        elif self._since_both < _SHUTTING:
            self._skew = (self._with_both - eyes.sines).clip(-_MOST_SKEW, _MOST_SKEW)
        return self._skew


def _has_moved(before: Eyes, now: Eyes) -> bool:
    lids = max(abs(now.gaps - before.gaps).max(), abs(now.seen - before.seen).max())
    return bool(lids > 0.25 or (abs(now.sines - before.sines) > 2 * now.spread).any())
