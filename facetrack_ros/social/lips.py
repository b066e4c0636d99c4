"""Whether a person's lips move, and whether they do so in the rhythm of speech."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import accumulate
from statistics import median
from typing import NamedTuple

from facetrack_ros.faces import Signal
from facetrack_ros.social.levels import UNKNOWN, ramp
from facetrack_ros.timing.filter import UNLIKELY
from facetrack_ros.timing.recent import Recent

#: Metres that a stroke of the lips covers at the least, on an average face.
_STROKE = 0.0012
#: Metres between the lips, beyond which one rise and fall is the top of a gape.
_GAPE = 0.022
#: Seconds that a stroke takes at the most. Syllables cannot be seen at a lower frame rate.
_STROKE_TIME = 0.25
#: Seconds that a syllable takes at the most.
_SYLLABLE = 0.44
#: Speech outlasts the lips' last movement by so long, and two strokes within that are activity.
_HOLD = 0.9
#: Speech is symmetric, so a stroke must be this many times any sideways movement of the mouth.
_SYMMETRY = 1.5


class Mouth(NamedTuple):
    """In metres on an average face."""

    gap: float
    noise: float  #: of the gap
    skew: complex = 0j  #: how far it is pulled aside, and one corner below the other
    smear: float = 0.0  #: how far the face's own movement may have blurred it


class Lips:
    """Speech begins with lips that are apart, go to and fro at once, and are apart again.

    A smile, a gape or a pout opens and closes them, and then they rest. Any movement continues it.
    """

    def __init__(self) -> None:
        self._forget(covered=False)

    def _forget(self, *, covered: bool) -> None:
        self._time = 0.0  # seconds for which the lips have been watched
        self._clear = _HOLD * covered  # from then on, no cover's edge passes for them
        self._recent: Recent[tuple] = Recent(_SYLLABLE)  # timed `Mouth`s
        self._direction = 0  # of the last stroke: 1 apart, -1 together
        self._began = self._moved = self._spoke = -math.inf

    @property
    def speak(self) -> bool:
        return self._time - self._spoke < _HOLD - _SYLLABLE

    def read(self, mouth: Mouth, confidence: float, elapsed: float | None) -> Signal:
        """Their activity: strokes apart and together in turn."""
        if not elapsed or confidence == 0 or elapsed >= _STROKE_TIME:
            self._forget(covered=confidence == 0)
            return UNKNOWN
        self._time += elapsed
        self._recent.add((self._time, *mouth))
        times, gaps, noises, skews, smears = zip(*self._recent, strict=True)
        least = max(_STROKE, *smears, *[_SYMMETRY * abs(each - mouth.skew) for each in skews])
        movement = max(least, 2.5 * min(noises))
        goes_on = self.speak and max(gaps) - min(gaps) > movement
        syllable = 0 if goes_on or self._time <= self._clear else _syllable(gaps)
        if goes_on or syllable > max(least, UNLIKELY * max(noises)):
            self._spoke = self._time
        pause = _STROKE_TIME * (2 if mouth.gap >= 2 * _STROKE else 1)
        return self._activity(_stroke(times, gaps, movement), confidence, pause)

    def _activity(self, stroke: int, confidence: float, pause: float) -> Signal:
        """It ends with a `pause` in the strokes."""
        if stroke:
            turned = stroke != self._direction
            if self._time - self._moved < pause or (turned and self._time - self._began < _HOLD):
                self._moved = self._time
            if turned:
                self._direction, self._began = stroke, self._time
        value = 1 - ramp(self._time - self._moved, 0, 2 * pause)
        if value <= 0.5:
            self._moved = min(self._moved, self._time - _HOLD)  # parting the lips is no word
            if self._time < _STROKE_TIME:
                return UNKNOWN
        return Signal(value, confidence, value > 0.5)


def _stroke(times: Sequence[float], gaps: Sequence[float], least: float) -> int:
    """1 or -1 while the lips are parting or closing by `least` in a stroke's time, or else 0."""
    if len(gaps) < 2 or abs(gaps[-1] - gaps[-2]) * _STROKE_TIME < least * (times[-1] - times[-2]):
        return 0
    way = 1 if gaps[-1] > gaps[-2] else -1
    since = times[-1] - _STROKE_TIME
    moves = [way * (gaps[-1] - gap) for time, gap in zip(times, gaps, strict=True) if time >= since]
    return way * (max(moves) > least)


def _syllable(gaps: Sequence[float]) -> float:
    """How far the lips have closed and parted again, or opened further and come back.

    It must outlast a single frame, which noise may have bent.
    """
    if max(gaps) - min(gaps) < _STROKE:
        return 0.0
    peaks = min(gaps) >= 2 * _STROKE and max(gaps) < _GAPE
    gaps = [gaps[0], *map(median, zip(gaps, gaps[1:], gaps[2:], strict=False)), gaps[-1]]
    return max(_valley(gaps), _valley([-gap for gap in gaps]) if peaks else 0.0)


def _valley(values: Sequence[float]) -> float:
    highest = accumulate(values, max)
    return max(min(before, values[-1]) - each for before, each in zip(highest, values, strict=True))
