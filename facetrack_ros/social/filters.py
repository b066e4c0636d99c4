"""What turns a noisy measure into a steady signal: hysteresis, and a learned resting value."""

from __future__ import annotations

import math

from facetrack_ros.faces import Signal

UNKNOWN = Signal(None, 0.0, None)


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low`, 1 from `high` on, and straight in between."""
    return 0.0 if value <= low else 1.0 if value >= high else (value - low) / (high - low)


def blend(elapsed: float, time_constant: float) -> float:
    """The share of a new sample in an exponential average, after `elapsed` seconds."""
    return -math.expm1(-elapsed / time_constant)


class Switch:
    """Hysteresis: on above 0.6 and off below 0.4. The first value is judged against 0.5."""

    def __init__(self) -> None:
        self._threshold = 0.5

    def read(self, value: float, confidence: float) -> Signal:
        active = value >= self._threshold
        self._threshold = 0.4 if active else 0.6
        return Signal(value, confidence, active)


class Neutral:
    """A person's resting value of one measure. It starts at the average person's.

    It follows the median of the samples, quickly at first, and never leaves the range `limits`
    in which people's resting values lie.
    """

    _SETTLING = 0.5  # seconds of samples that weigh as much as the average person
    _MEMORY = 20.0  # seconds

    def __init__(self, average: float, limits: tuple[float, float], stride: float) -> None:
        self.value = average
        self.watched = 0.0  #: seconds of samples so far
        self._limits = limits
        self._stride = stride  # a sample further off than this pulls no harder

    def learn(self, sample: float, elapsed: float) -> None:
        self.watched += elapsed
        pull = min(max(sample - self.value, -self._stride), self._stride)
        value = self.value + pull * elapsed / min(self._SETTLING + self.watched, self._MEMORY)
        self.value = min(max(value, self._limits[0]), self._limits[1])
