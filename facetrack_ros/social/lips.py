"""Whether a person's lips move as in speech."""

from __future__ import annotations

import math
from collections import deque

from facetrack_ros.faces import Signal
from facetrack_ros.social.levels import UNKNOWN, ramp
from facetrack_ros.timing.filter import UNLIKELY

#: Metres that a stroke of the lips covers on an average face, besides the noise at its clearer end.
_STROKE = 0.0012
#: Seconds that it takes at the most. Syllables cannot be seen at a lower frame rate.
_STROKE_TIME = 0.25
#: Seconds from one stroke's start to the opposite one's, at the most.
_SYLLABLE = 0.8
#: Seconds without a stroke that end the speech. It is twice that while the lips stay apart.
_PAUSE = 0.23


class LipActivity:
    """Lips that open and close in turn, as in speech. One smile or yawn is not enough."""

    def __init__(self) -> None:
        self._forget()

    def _forget(self) -> None:
        self._time = 0.0  # seconds for which the lips have been watched
        self._gaps: deque[tuple[float, float, float]] = deque()  # recent times, gaps and noise
        self._direction = 0  # of the last stroke: 1 apart, -1 together
        self._began = self._spoke = -math.inf

    def read(self, gap: float, noise: float, confidence: float, elapsed: float | None) -> Signal:
        """`gap` and its `noise` are in metres on an average face."""
        if elapsed is None or confidence == 0 or elapsed >= _STROKE_TIME:
            self._forget()
            return UNKNOWN
        self._time += elapsed
        pause = _PAUSE if gap < 2 * _STROKE else 2 * _PAUSE
        if direction := self._stroke(gap, noise, elapsed):
            turned = direction != self._direction
            if self._time - self._spoke < pause or (
                turned and self._time - self._began < _SYLLABLE
            ):
                self._spoke = self._time
            if turned:
                self._direction, self._began = direction, self._time
        value = 1 - ramp(self._time - self._spoke, 0, 2 * pause)
        if value <= 0.5:
            self._spoke = min(self._spoke, self._time - 2 * _PAUSE)  # parting the lips is no word
            if self._time < _STROKE_TIME:
                return UNKNOWN
        return Signal(value, confidence, value > 0.5)

    def _stroke(self, gap: float, noise: float, elapsed: float) -> int:
        """1 or -1 while the lips are parting or closing quickly, and otherwise 0."""
        gaps = self._gaps
        while len(gaps) > 1 and gaps[0][0] < self._time - _STROKE_TIME:
            gaps.popleft()
        earlier = [each for _, each, _ in gaps] or [gap]
        gaps.append((self._time, gap, noise))
        least = math.hypot(_STROKE, UNLIKELY * min([each for _, _, each in gaps]))
        speed = (gap - earlier[-1]) * _STROKE_TIME
        if speed > least * elapsed and gap - min(earlier) > least:
            return 1
        return -1 if -speed > least * elapsed and max(earlier) - gap > least else 0
