"""One person's track, and the choice of which lost track a new face continues."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.windows import Pyramid, Window
from facetrack_ros.networks.anchors import Anchors
from facetrack_ros.tracking import identity
from facetrack_ros.tracking.carrying import Carrier
from facetrack_ros.tracking.identity import Gallery, View
from facetrack_ros.tracking.motion import SCALE

#: Seconds for which a face is expected to keep its speed, and to be found near where it was lost.
_COASTING, JUST_LOST = 0.7, 2.0
#: A face is where a lost one should be while its `mismatch` is below this.
_MOST_MISMATCH = 8.0
#: The likeness that being in just that place is worth.
_NEARNESS = 0.08
#: Seconds between looks at who it is: usually, and while that is in doubt.
_CHECK_PERIOD, _DOUBT_PERIOD = 1.0, 0.15
#: Seconds for which a new track may yet turn out to be someone known.
_YOUNG = 1.5
#: A change, which is 1 less the correlation of two thumbnails in a row, is sudden above the first
#: value. Above the second it is if it is also so many times the mean of so many before it.
_SUDDEN, _SLIGHT, _UNUSUAL, _CHANGES = 0.14, 0.03, 4, 8
#: Seconds between frames in which anything may have happened.
_LONG_GAP = 0.5
_THUMBNAIL = 28
_MEAN = np.full(_THUMBNAIL**2, 1 / _THUMBNAIL**2)


def _thumbnail(pyramid: Pyramid, face: Anchors) -> Array:
    """With zero mean and unit length."""
    # At the scale of the motion's view, whose level of the pyramid is already made.
    window = Window(face.t + 0.3j * face.a, face.a * _THUMBNAIL / SCALE)
    pixels = pyramid.cut(window, _THUMBNAIL).ravel().astype(float)
    pixels -= _MEAN.dot(pixels)
    return pixels / math.sqrt(pixels.dot(pixels) + 1e-6)


class Track:
    def __init__(
        self, name: str, stamp: float, carrier: Carrier, view: View, pyramid: Pyramid
    ) -> None:
        self.id = name
        self.carrier, face = carrier, carrier.anchored  #: since the last look at the whole face
        self.gallery = Gallery(view)
        self.face = face
        self.stamp = self.began = stamp  #: when it was last seen, and first
        self.velocity = 0j  #: pixels a second
        self.belief = face.evidence  #: the evidence of about the last second
        self.best_evidence = -math.inf  #: since it was first found
        self._thumbnail = _thumbnail(pyramid, face)
        self._checked = stamp
        self._jolted = False  # whether the face has just changed suddenly
        self._usual_change = 0.0

    @property
    def is_young(self) -> bool:
        return self.stamp - self.began < _YOUNG

    def expected_shift(self, stamp: float) -> complex:
        return self.velocity * _COASTING * -math.expm1((self.stamp - stamp) / _COASTING)

    def needs_check(self, stamp: float, face: Anchors, pyramid: Pyramid, *, unsure: bool) -> bool:
        """Whether to look at who `face` is, before it continues this track."""
        before, self._thumbnail = self._thumbnail, _thumbnail(pyramid, face)
        change, usual = 1 - float(before.dot(self._thumbnail)), self._usual_change
        self._usual_change += (change - usual) / _CHANGES
        sudden = change > min(_SUDDEN, max(_SLIGHT, _UNUSUAL * usual))
        self._jolted = sudden or stamp - self.stamp > _LONG_GAP
        return self._jolted or stamp - self._checked >= (_DOUBT_PERIOD if unsure else _CHECK_PERIOD)

    def accepts(self, stamp: float, view: View) -> bool:
        self._checked = stamp
        if self.gallery.continuity(view) < (0 if self._jolted else -identity.FOLLOWED):
            return False
        self.gallery.add(view)
        return True

    def see(self, stamp: float, face: Anchors) -> None:
        elapsed = stamp - self.stamp
        if elapsed > 0.25:  # a speed over a long gap says little about the next one
            self.velocity = 0j
        elif elapsed > 0:
            speed = (face.t - self.face.t) / elapsed
            self.velocity += (speed - self.velocity) * -math.expm1(-elapsed / 0.1)
        self.belief += (min(face.evidence, 5) - self.belief) * -math.expm1(-elapsed)
        self.best_evidence = max(self.best_evidence, face.evidence)
        self.face, self.stamp = face, stamp

    def take_over(self, lost: Track, view: View) -> None:
        """Becomes the person whose track was `lost`."""
        self.id, self.gallery, self.began = lost.id, lost.gallery, lost.began
        self.gallery.add(view)

    def claim(self, stamp: float, face: Anchors, view: View) -> float:
        """By how much a face exceeds the likeness that it needs to continue this lost track."""
        claim = self.gallery.likeness(view) - identity.RETURNS
        off = self._mismatch(stamp, face) / _MOST_MISMATCH
        return claim if off > 1 else max(claim, self.gallery.continuity(view)) - _NEARNESS * off

    def _mismatch(self, stamp: float, face: Anchors) -> float:
        """How far a face is from this one's expected place and size, in squared deviations."""
        elapsed, size, shift = stamp - self.stamp, abs(self.face.a), self.expected_shift(stamp)
        if elapsed > JUST_LOST:
            return math.inf
        reach = size * (1 + 2.5 * elapsed) + 0.5 * abs(shift)
        growth = math.log(abs(face.a) / size) / (0.1 + 0.12 * elapsed)
        return (abs(face.t - self.face.t - shift) / reach) ** 2 + growth**2


def reunite(new: list[tuple[Track, View]], lost: list[Track]) -> list[Track]:
    """Lets each new track take over the lost one that it surely continues, and lists those.

    Two people who were in view together are never joined. The best pairs go first.
    """
    claims = [
        (old.claim(track.stamp, track.face, view), track, view, old)
        for track, view in new
        for old in lost
        if old.stamp < track.began
    ]
    claims = sorted((each for each in claims if each[0] > 0), key=lambda each: -each[0])
    taken = []
    while claims:
        (claim, track, view, old), *others = claims
        rivals = [each for each in others if each[1] is track and each[0] > claim - identity.LEAD]
        # Two ids of one person look alike too. Then the later one goes on.
        if not any(rival.began <= old.stamp and old.began <= rival.stamp for *_, rival in rivals):
            old = max([old, *(each[3] for each in rivals)], key=lambda each: each.stamp)
            track.take_over(old, view)
            taken.append(old)
        claims = [each for each in others if each[1] is not track and each[3] not in taken]
    return taken
