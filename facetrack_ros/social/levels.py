"""From a measure to a signal: a value from 0 to 1, and a yes or no that does not flicker."""

from __future__ import annotations

from facetrack_ros.faces import Signal

UNKNOWN = Signal(None, 0.0, None)
#: How far past 0.5 a value must go to change a signal that is known.
HYSTERESIS = 0.1


def ramp(value: float, low: float, high: float) -> float:
    """0 up to `low`, 1 from `high` on, and straight in between."""
    return 0.0 if value <= low else 1.0 if value >= high else (value - low) / (high - low)


def switched(before: Signal, value: float, confidence: float) -> Signal:
    """The signal after `before`. With no confidence it is unknown."""
    if not confidence:
        return UNKNOWN
    margin = 0.0 if before.active is None else -HYSTERESIS if before.active else HYSTERESIS
    return Signal(value, confidence, value >= 0.5 + margin)
