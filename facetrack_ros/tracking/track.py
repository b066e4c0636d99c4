"""One person's track."""

from __future__ import annotations

import math
from copy import copy

from facetrack_ros.networks.anchors import Anchors
from facetrack_ros.timing.filter import BRIEF, UNLIKELY, Filter
from facetrack_ros.timing.schedule import GAP, Schedule
from facetrack_ros.tracking.descriptions import Description
from facetrack_ros.tracking.identity import Appearance, Samples

#: Seconds for which a lost face may be near where it was, and a new one may yet be someone known.
JUST_LOST = 2.0
#: Seconds for which an unseen face is expected to keep its speed.
_COASTING = 0.7
#: Face sizes a second by which it may stray from that course, as a standard deviation.
_WANDER = 2.5
#: The same for the log of its size, at once and again with each second.
GROWTH = 0.11
#: The change, as 1 less the correlation, that noise and speech make between two frames.
_LEAST_CHANGE = 0.01
#: The evidence by which a poor view of a face falls short of its best.
_WEAKER = 2.5
#: A return must be this much liker one absent person than the next.
RETURN_LEAD = 0.04


class Track:
    """It holds no pixels, so it can be kept after its person has gone."""

    def __init__(self, stamp: float, face: Anchors, seen: Description) -> None:
        self.id = ""  #: none until it is known to be no one else
        self.face, self.appearance = face, Appearance(seen)
        self.embeddings: Samples | None = None  #: a recogniser's vectors
        self.asked: Description | None = None  #: of the last view that it was shown
        self.confirmed = stamp  #: when it last agreed that this is the same person
        self.stamp = self.began = stamp  #: when it was last seen, and first
        self.best_evidence = -math.inf  #: since it was first found
        self.clearest = face.evidence  #: of this person ever
        self.schedule = Schedule()
        self.schedule.done("identity", stamp)
        #: Pixels a second along x and y, and the change of its pixels from frame to frame.
        self._motion = Filter(3, BRIEF, prior=(0, 1))
        self._velocity, self._usual_change = 0j, 0.0
        #: The evidence of about the last second.
        self.belief, self._evidence = face.evidence, Filter(1, memory=1)

    @property
    def is_young(self) -> bool:
        return self.stamp - self.began < JUST_LOST

    def expected_shift(self, stamp: float) -> complex:
        return self._velocity * _COASTING * -math.expm1((self.stamp - stamp) / _COASTING)

    def is_sudden(self, stamp: float, change: float) -> bool:
        """Whether its pixels have changed so that this may be someone else."""
        usual = min(self._usual_change, UNLIKELY * _LEAST_CHANGE) + _LEAST_CHANGE
        return bool(change > UNLIKELY * usual or stamp - self.stamp > GAP)

    def see(self, stamp: float, face: Anchors, change: float) -> None:
        elapsed = stamp - self.stamp
        # A speed over a gap says little about the next one.
        speed = (
            (face.pose.origin - self.face.pose.origin) / elapsed if 0 < elapsed < GAP / 2 else 0j
        )
        x, y, self._usual_change = self._motion.average((speed.real, speed.imag, change), elapsed)
        self._velocity = complex(x, y)
        self.belief = self._evidence.weigh(face.evidence, 1, elapsed)
        self.best_evidence = max(self.best_evidence, face.evidence)
        self.clearest = max(self.clearest, face.evidence)
        self.face, self.stamp = face, stamp

    def take_over(self, lost: Track) -> None:
        """Becomes the person whose track was `lost`."""
        lost.appearance.add(self.appearance.last)
        self.id, self.appearance, self.began = lost.id, lost.appearance, lost.began
        self.clearest = max(self.clearest, lost.clearest)
        self.embeddings, self.confirmed = lost.embeddings or self.embeddings, lost.confirmed

    def part(self) -> Track:
        """Begins anew, as someone else. Gives the track of the person whom it has followed."""
        before = copy(self)
        before.stamp = self.confirmed
        self.id, self.began, self.embeddings = "", self.stamp, None
        self.appearance, self.asked = Appearance(self.appearance.last), None
        return before

    def continuity(self, new: Track) -> float:
        """By how much a new track near this lost one exceeds the likeness that it needs."""
        off = (self._deviations(new) / UNLIKELY) ** 2
        return (
            self.appearance.continuity(new.appearance.last) - 2 * RETURN_LEAD * off
            if off < 1
            else -1
        )

    def may_be_poorly_seen_as(self, new: Track) -> bool:
        """Whether a face that is not like this lost one may yet be it, blurred by its movement."""
        step = new.face.pose.origin - self.face.pose.origin
        moves = abs(step) + abs(self.expected_shift(new.stamp)) > self.face.pose.size / 2
        is_blurred = moves and new.appearance.last.blur(self.appearance.kept) < 1
        is_weak = new.face.evidence < self.clearest - _WEAKER
        recent = new.stamp - self.stamp < GAP
        return is_weak and (is_blurred or recent) and self._deviations(new) < 2 * UNLIKELY

    def _deviations(self, new: Track) -> float:
        """How far a face is from this one's expected place and size."""
        elapsed, old, shift = new.stamp - self.stamp, self.face.pose, self.expected_shift(new.stamp)
        if elapsed > JUST_LOST:
            return math.inf
        spread = old.size * (1 + _WANDER * elapsed) + abs(shift) / 2
        growth = math.log(new.face.pose.size / old.size) / (GROWTH * (1 + elapsed))
        return math.hypot(abs(new.face.pose.origin - old.origin - shift) / spread, growth)
