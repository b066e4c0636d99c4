"""When slow work is due. All else is done afresh in every frame."""

from __future__ import annotations

import math

#: Seconds between the runs of each job. Those of sweeps and stereo searches are settings.
PERIODS = {
    "identity": 1.0,
    "identity in doubt": 0.15,
    "identity while learning": 0.4,
    "recognition": 3.0,
    "gallery": 0.25,
    "view for an enrolment": 0.4,
    "expression": 0.1,
    "fine gaze": 0.5,
    "depth": 0.1,
    "stillness": 0.06,
    "small leaning faces": 0.9,
}
#: Sweeps are this many times rarer while everyone who is known is in sight, or nothing moves.
RARER = 3
#: Seconds between frames, beyond which anything may have happened between them.
GAP = 0.5
#: Seconds between frames, up to which work can be put off to the next one.
BRISK = 0.055
#: Seconds by which a frame may come early, since stamps are rounded and cameras unsteady.
_SLACK = 0.005


class Schedule:
    """The jobs of one person or one camera. Each is due at once the first time."""

    def __init__(self) -> None:
        self._last: dict[str, float] = {}

    def due(self, job: str, stamp: float, period: float | None = None) -> float:
        """How many runs have fallen due since the last call; these then count as done."""
        period = PERIODS[job] if period is None else period
        last = self._last.get(job)
        if last is None or not period:
            self._last[job] = stamp
            return math.inf
        runs = max((stamp - last + _SLACK) // period, 0)
        self._last[job] = last + runs * period
        return runs

    def done(self, job: str, stamp: float) -> None:
        """For a run out of turn."""
        self._last[job] = stamp
