"""One person's eyes as the gaze network reads them, steadied from frame to frame."""

from __future__ import annotations

import math
from collections import deque
from itertools import cycle, product

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.networks.gaze import Eyes, GazeNetwork
from facetrack_ros.windows import Pyramid, Window

#: The zoom of each look and its drop in widths, and whether it is mirrored.
_FRAMINGS = tuple(product(((1, 0), (0.93, 0.016), (1.07, -0.016)), (False, True)))
#: Seconds between looks, up to which the last one still counts, and while the eyes rest.
_BRISK, _RESTING_PERIOD = 0.125, 0.075
#: In face sizes: the movement of a lid or a pupil that calls for a look at once.
_STIR = 0.015
#: Seconds that a lid takes to shut, and the most that one eye's axis differs from the gaze.
_SHUTTING, _MOST_SKEW = 0.2, math.radians(10)


class EyeWatcher:
    def __init__(self, network: GazeNetwork) -> None:
        self._network = network
        self._framings = cycle(_FRAMINGS)
        self._looks: deque[Eyes] = deque(maxlen=len(_FRAMINGS))
        self._with_both = self._skew = np.zeros(2)
        self._since_both = self._age = math.inf  # seconds
        self._outline: Array = np.zeros(1)

    def read(
        self,
        pyramid: Pyramid,
        window: Window,
        strain: complex,
        outline: Array,
        elapsed: float | None,
    ) -> Eyes:
        """Looks are rarer while the `outline` of lids and pupils, in face sizes, is at rest."""
        self._age += elapsed or math.inf
        if self._age > _RESTING_PERIOD or np.abs(outline - self._outline).max() > _STIR:
            self._eyes = self._steadied(pyramid, window, strain, elapsed and min(self._age, 0.5))
            self._age, self._outline = 0.0, outline
        return self._eyes

    def _steadied(
        self, pyramid: Pyramid, window: Window, strain: complex, elapsed: float | None
    ) -> Eyes:
        """The mean of looks that are framed differently. While the eyes rest, a turn adds one."""
        now = self._look(pyramid, window, strain)
        if not (self._looks and elapsed and elapsed < _BRISK) or _has_moved(self._looks[-1], now):
            self._looks.clear()
            more = len(_FRAMINGS) - 1 if elapsed is None else 1
            self._looks.extend(self._look(pyramid, window, strain) for _ in range(more))
        self._looks.append(now)
        looks: Array = np.array(self._looks)
        sines, spread, gaps, seen = looks.sum(axis=0) / len(looks)
        # Lashes can pass for an open eye, but nothing in an open one passes for a lid.
        eyes = Eyes(sines, spread, (gaps + looks[:, 2].min(axis=0)) / 2, seen)
        return eyes._replace(sines=sines + self._one_eyed(eyes, elapsed or 0.0))

    def _look(self, pyramid: Pyramid, window: Window, strain: complex) -> Eyes:
        (zoom, drop), mirrored = next(self._framings)
        framed = Window(window.centre + 1j * drop * window.span, zoom * window.span, mirrored)
        return self._network(pyramid, framed, strain)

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
