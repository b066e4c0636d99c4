"""One person's observations over time, and the signals that they give."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from facetrack_ros.faces import EXPRESSIONS, Expression, Observation, Signal
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.networks.runtime import sigmoid
from facetrack_ros.shape.eyes import OPEN_GAP
from facetrack_ros.social import observing as rows
from facetrack_ros.social.blinks import Blinks, Lids
from facetrack_ros.social.calibration import Calibration
from facetrack_ros.social.gaze import GAZE_TOLERANCE, SMALLEST_EYES, Gaze
from facetrack_ros.social.levels import UNKNOWN, ramp, switched
from facetrack_ros.social.lips import Lips, Mouth
from facetrack_ros.social.observing import Glimpse, Measurement, Observer, Rest
from facetrack_ros.timing.filter import BRIEF, UNLIKELY, Filter

CLOSED = 0.25  #: openness under which an eye counts as closed
#: What the lashes of a closed eye typically leave of the lid gap.
_SHUT_GAP = 0.12
#: Metres between the lids of the average open eye.
_OPEN_EYE = OPEN_GAP * EYE_DISTANCE
#: Metres between the lips of an open mouth, more than at rest, on an average face.
_OPEN = 0.004
_LIDS = Rest(usual=1.0, least=0.65, most=1.6)
_LIPS = Rest(usual=0.0, least=-_OPEN / 4, most=_OPEN / 3)
#: Seconds over which a person's rest is learned,
REST_MEMORY = 20.0
#: and that weigh as much as the average person's.
_SETTLING = 0.5
#: Logits by which brows must move further while their rest is unknown than once it is known.
BROW_CAUTION = 2.8
#: How many times as likely another expression must be to replace the one that is shown.
_LEAD = 1.5


class Reading(NamedTuple):
    openness: tuple[float | None, float | None] = (None, None)
    closed: tuple[Signal, Signal] = (UNKNOWN, UNKNOWN)
    blink: Signal = UNKNOWN
    gaze: Gaze = Gaze("hidden")
    mouth_open: Signal = UNKNOWN
    lip_activity: Signal = UNKNOWN
    smile: Signal = UNKNOWN
    brow_raise: Signal = UNKNOWN
    frown: Signal = UNKNOWN
    expression: Expression | None = None
    speaking: bool = False


class Rests:
    """The table of what faces at rest measure. It is 0 in the rows that have no `Rest`."""

    def __init__(self, observer: Observer) -> None:
        given = {rows.LIP_GAP: _LIPS, rows.RIGHT_LID: _LIDS, rows.LEFT_LID: _LIDS}
        given |= {rows.PITCH: Rest(0, -1, 1)} | observer.rests
        table = [given.get(row, Rest(0, 0, 0)) for row in range(rows.ROWS)]
        self.usual, self.least, self.most = np.array(table, float).T.copy()
        #: How far people differ in each row. Their limits lie two deviations out.
        self.spread = np.where(self.most > self.least, (self.most - self.least) / 4, np.nan)
        self.brow_drift = observer.brow_drift


class Reader:
    def __init__(self, rests: Rests) -> None:
        self.last, self.calibration = Reading(), Calibration()
        self._rests, self._lips, self._blinks = rests, Lips(), Blinks()
        self._now = Filter(rows.ROWS, BRIEF, UNLIKELY)
        self._rest = Filter(rows.ROWS, REST_MEMORY, prior=(rests.usual, _SETTLING**-0.5))
        self._with_both: complex | None = None  # the gaze, if both eyes have just been open
        self._skew = self.sines = 0j  # the latter before any calibration

    def read(
        self, seen: Observation, glimpse: Glimpse, found: Measurement, elapsed: float | None
    ) -> Reading:
        """`elapsed` is the seconds since the last observation, and None for a still."""
        now = self._now.update(seen.values, seen.noise, elapsed or 0.0).tolist()
        rest, usual, last = self._rest.mean.tolist(), self._rests.usual.tolist(), self.last
        # Each value as the average person would show it.
        level = [value - own + mean for value, own, mean in zip(now, rest, usual, strict=True)]
        mouth, brows = glimpse.visible.mouth, glimpse.visible.brows

        openness, closed = _lids(now[rows.LIDS], rest[rows.LIDS], found.eyes, last.closed)
        parted = switched(last.mouth_open, ramp(level[rows.LIP_GAP], 0, 2 * _OPEN), mouth)
        raised, knit = self._brows(level, is_still=elapsed is None, gapes=bool(parted.active))
        smile = switched(last.smile, sigmoid(level[rows.SMILE]), mouth)
        values, noise, smear = seen.values.tolist(), seen.noise.tolist(), glimpse.smear
        lids = Lids(values[rows.LIDS], max(noise[rows.LIDS]), smear / _OPEN_EYE)
        skew = glimpse.sighting.head.mouth_skew
        lips = Mouth(values[rows.LIP_GAP], noise[rows.LIP_GAP], skew, smear)
        activity = self._lips.read(lips, mouth, elapsed)
        if self._lips.speak or activity.active:  # parted lips pass for surprise
            level[rows.SURPRISED] = -math.inf
        if found.fine_gaze and closed[0].active is closed[1].active is False:
            self.calibration.refine(found.fine_gaze, complex(*values[rows.GAZE]))
        self.sines = self._sines(complex(*now[rows.GAZE]), seen, closed)
        self.last = Reading(
            openness,
            closed,
            self._blinks.read(lids, found.eyes, elapsed),
            _gaze(self.calibration.corrected(self.sines), glimpse, found, closed),
            parted,
            activity,
            smile,
            switched(last.brow_raise, raised, brows),
            switched(last.frown, knit, brows),
            _expression(level[rows.CLASSES], smile, last.expression) if mouth else None,
            self._lips.speak,
        )
        if elapsed:
            self._learn_rest(elapsed)
        return self.last

    @property
    def is_clear(self) -> bool:
        """Whether the mouth is in sight and both eyes are open."""
        right, left = self.last.closed
        return self.last.expression is not None and right.active is left.active is False

    def _brows(self, level: list[float], *, is_still: bool, gapes: bool) -> tuple[float, float]:
        """How raised and how knit they are. A gape looks like surprise, and so lifts them a bit."""
        rested = self._rest.spread(rows.FROWN) ** -2  # seconds, with the average person's
        known = 0.5 if is_still else ramp(rested, _SETTLING, 4 * _SETTLING)
        shift = BROW_CAUTION * (known - 0.5)
        drift = self._rests.brow_drift * level[rows.PITCH] ** 2
        raised = level[rows.BROW_RAISE] + (min(shift, 0) if gapes else shift)
        return sigmoid(raised - drift), sigmoid(level[rows.FROWN] + shift - drift)

    def _learn_rest(self, elapsed: float) -> None:
        """Closed eyes, an open mouth and a smile are no rest, however long they last."""
        last, rests = self.last, self._rests
        values = np.minimum(np.maximum(self._now.mean, rests.least), rests.most)
        if not self.is_clear:
            values[rows.SMILE :] = np.nan
        signals = last.mouth_open, *last.closed, last.smile
        for row, signal in zip(_HELD, signals, strict=True):
            if signal.active is not False:
                values[row] = np.nan
        self._rest.update(values, np.full(rows.ROWS, elapsed**-0.5), elapsed)

    def _sines(self, sines: complex, seen: Observation, closed: tuple[Signal, Signal]) -> complex:
        """Each eye points a little beside what it sees, by an angle that cancels between the two.

        While one is read alone, that angle is the jump that the other's shutting made.
        """
        if closed[0].active is closed[1].active:
            self._with_both, self._skew = sines if closed[0].active is False else None, 0j
        elif self._with_both is not None:
            jump, self._with_both = self._with_both - complex(*seen.values[rows.GAZE]), None
            self._skew = jump if abs(jump) < 2 * GAZE_TOLERANCE else 0j
        return sines + self._skew


_HELD = rows.LIP_GAP, rows.RIGHT_LID, rows.LEFT_LID, rows.SMILE


def _lids(
    gaps: list[float],
    rests: list[float],
    confidences: tuple[float, ...],
    before: tuple[Signal, ...],
) -> tuple[tuple[float | None, float | None], tuple[Signal, Signal]]:
    """Each eye's openness, and whether it is closed."""
    openness, closed = [], []
    for gap, rest, confidence, last in zip(gaps, rests, confidences, before, strict=True):
        share = max(gap - _SHUT_GAP, 0.0) / (rest - _SHUT_GAP)
        openness.append(share if confidence else None)
        closed.append(switched(last, 1 - ramp(share, 0, 2 * CLOSED), confidence))
    return (openness[0], openness[1]), (closed[0], closed[1])


def _gaze(sines: complex, glimpse: Glimpse, found: Measurement, closed: tuple[Signal, ...]) -> Gaze:
    shut = [eye.active for eye in closed]
    if all(shut):
        return Gaze("eyes_closed")
    if glimpse.sighting.eye_pixels < SMALLEST_EYES:
        return Gaze("too_small")
    if False not in shut:
        return Gaze("eyes_closed" if any(shut) else "hidden")
    if math.isnan(found.values.item(rows.GAZE_X)):
        return Gaze("hidden")
    return Gaze.measured(sines, found.gaze_spread, found.roll)


def _expression(logits: list[float], smile: Signal, shown: Expression | None) -> Expression:
    """The likeliest, from each one's logit against `neutral`. Without those, a smile is happy."""
    if math.isnan(logits[0]):
        return "happy" if smile.active else "neutral"
    scores = dict(zip(EXPRESSIONS, [0.0, *logits], strict=True))
    if shown:
        scores[shown] += math.log(_LEAD)
    return max(scores, key=scores.__getitem__)
