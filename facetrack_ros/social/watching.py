"""One person's eyes as the gaze network reads them, steadied from frame to frame."""

from __future__ import annotations

import math
from collections import deque
from itertools import cycle, product
from operator import sub

from facetrack_ros.geometry.windows import Pyramid, Window
from facetrack_ros.networks.gaze import Eyes, GazeNetwork

#: The zoom of each look and its drop in widths, and whether it is mirrored.
_FRAMINGS = tuple(product(((1, 0), (0.93, 0.016), (1.07, -0.016)), (False, True)))
#: Seconds between looks, up to which the last one still counts, and while the eyes rest.
_BRISK, _RESTING_PERIOD = 0.125, 0.095
#: In face sizes: the movement of a lid or a pupil that calls for a look at once.
_STIR = 0.015
#: Seconds that a lid takes to shut, and the most that one eye's axis differs from the gaze.
_SHUTTING, _MOST_SKEW = 0.2, math.radians(10)


class EyeWatcher:
    def __init__(self, network: GazeNetwork) -> None:
        self._network = network
        self._framings = cycle(_FRAMINGS)
        self._looks: deque[Eyes] = deque(maxlen=len(_FRAMINGS))
        self._with_both = self._skew = 0j
        self._since_both = self._age = math.inf  # seconds
        self._outline: list[complex] = []

    def read(
        self,
        pyramid: Pyramid,
        window: Window,
        strain: complex,
        outline: list[complex],
        elapsed: float | None,
    ) -> Eyes:
        """Looks are rarer while the `outline` of lids and pupils, in face sizes, is at rest."""
        self._age += elapsed or math.inf
        if self._age > _RESTING_PERIOD or max(map(abs, map(sub, outline, self._outline))) > _STIR:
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
        (sines, spread, gaps, seen), count = zip(*self._looks, strict=True), len(self._looks)
        # Lashes can pass for an open eye, but nothing in an open one passes for a lid.
        right, left = ((sum(eye) / count + min(eye)) / 2 for eye in zip(*gaps, strict=True))
        first, second = (sum(eye) / count for eye in zip(*seen, strict=True))
        mean = sum(sines) / count
        mean += self._one_eyed(mean, sorted((right * first, left * second)), elapsed or 0.0)
        return Eyes(mean, sum(spread) / count, (right, left), (first, second))

    def _look(self, pyramid: Pyramid, window: Window, strain: complex) -> Eyes:
        (zoom, drop), mirrored = next(self._framings)
        framed = Window(window.centre + 1j * drop * window.span, zoom * window.span, mirrored)
        return self._network(pyramid, framed, strain)

    def _one_eyed(self, sines: complex, openings: list[float], elapsed: float) -> complex:
        """What to add while one eye is read alone.

        Each eye points a little beside what it sees, by an angle that differs between people and
        cancels between two eyes. It shows as the jump in the reading when the other eye shuts.
        """
        less, more = openings
        self._since_both += elapsed
        if less > 0.6 * more or more < 0.4:
            self._with_both, self._skew = sines, 0j
            self._since_both = 0.0 if less > 0.4 else math.inf
        elif self._since_both < _SHUTTING:
            jump = self._with_both - sines
            x, y = (min(max(each, -_MOST_SKEW), _MOST_SKEW) for each in (jump.real, jump.imag))
            self._skew = complex(x, y)
        return self._skew


def _has_moved(before: Eyes, now: Eyes) -> bool:
    lids = max(map(abs, map(sub, now.gaps + now.seen, before.gaps + before.seen)))
    turn = (now.sines - before.sines) / 2
    return bool(lids > 0.25 or abs(turn.real) > now.spread.real or abs(turn.imag) > now.spread.imag)
