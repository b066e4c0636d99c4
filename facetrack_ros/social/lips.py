"""Whether a person's lips are apart, and whether they move as in speech."""

from __future__ import annotations

import math
from collections import deque

from facetrack_ros.faces import Signal
from facetrack_ros.social.filters import UNKNOWN, Neutral, Switch, blend, ramp

_OPEN = 0.004  # metres more than at rest, on an average face
_SHUT = 0.002  # metres under which the lips count as together
#: A stroke of the lips covers so many metres in so many seconds, and stands out of so many pixels.
_STROKE, _STROKE_TIME, _NOISE = 0.0012, 0.25, 0.9
#: Seconds from one stroke's start to the opposite one's, at the most.
_SYLLABLE = 0.8
#: Seconds without a stroke that end the speech, with the lips together and with them apart.
_PAUSES = (0.22, 0.48)
_FIRST_LOOK = 0.3  # seconds before still lips mean silence
_LONGEST_STEP = 0.25  # seconds between frames; syllables cannot be seen at a lower rate


class MouthOpening:
    def __init__(self) -> None:
        self._rest, self._switch = Neutral(0.0, (-0.001, 0.0015), 0.001), Switch()

    def read(self, gap: float, confidence: float, elapsed: float | None) -> Signal:
        if confidence == 0:
            return UNKNOWN
        if elapsed and gap < 0.75 * _OPEN:
            self._rest.learn(gap, elapsed)
        return self._switch.read(ramp(gap - self._rest.value, 0, 2 * _OPEN), confidence)


class LipActivity:
    """Lips that open and close in turn, as in speech. One smile or yawn is not enough."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._time = 0.0  # seconds for which the lips have been watched
        self._gaps: deque[tuple[float, float]] = deque()  # the recent ones, with their times
        self._direction = 0  # of the last stroke: 1 apart, -1 together
        self._began = self._spoke = -math.inf

    def read(self, gap: float, confidence: float, elapsed: float | None, pixel: float) -> Signal:
        """`gap` and the size of a `pixel` are in metres on an average face."""
        if elapsed is None or confidence == 0 or elapsed >= _LONGEST_STEP:
            self._forget()
            return UNKNOWN
        self._time += elapsed
        if direction := self._stroke(gap, elapsed, math.hypot(_STROKE, _NOISE * pixel)):
            turned = direction != self._direction
            if self._freshness(gap) > 0.5 or (turned and self._time - self._began < _SYLLABLE):
                self._spoke = self._time
            if turned:
                self._direction, self._began = direction, self._time
        value = self._freshness(gap)
        if value <= 0.5:
            self._spoke = min(self._spoke, self._time - _PAUSES[1])  # parting the lips is no word
            if self._time < _FIRST_LOOK:
                return UNKNOWN
        return Signal(value, confidence, value > 0.5)

    def _stroke(self, gap: float, elapsed: float, least: float) -> int:
        """1 or -1 while the lips are parting or closing quickly, and otherwise 0."""
        gaps = self._gaps
        if gaps:
            gap = gaps[-1][1] + blend(elapsed, 0.025) * (gap - gaps[-1][1])
        while len(gaps) > 1 and gaps[0][0] < self._time - _STROKE_TIME:
            gaps.popleft()
        earlier = [each for _, each in gaps] or [gap]
        gaps.append((self._time, gap))
        speed = (gap - earlier[-1]) * _STROKE_TIME
        if speed > least * elapsed and gap - min(earlier) > least:
            return 1
        return -1 if -speed > least * elapsed and max(earlier) - gap > least else 0

    def _freshness(self, gap: float) -> float:
        """Falls from 1 at a spoken stroke to 0.5 when the pause has grown too long for speech."""
        return 1 - ramp(self._time - self._spoke, 0, 2 * _PAUSES[int(gap > _SHUT)])
