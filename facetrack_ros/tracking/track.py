"""One person's track, and the choice of which lost track a new face continues."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.faces import FaceRegion
from facetrack_ros.networks.anchors import Anchors
from facetrack_ros.tracking.motion import Templates, templates
from facetrack_ros.windows import Pyramid, Window

#: Seconds. A face is expected to keep its speed for about this long.
_COASTING = 0.7
#: A new face continues a lost track whose `mismatch` is below this.
_MOST_MISMATCH = 12.0


def appearance(pyramid: Pyramid, face: Anchors) -> Array:
    """A thumbnail of the head, with zero mean and unit length."""
    pixels = pyramid.cut(Window(face.t + 0.2j * face.a, 2.6 * face.a), 16).ravel().astype(float)
    pixels -= pixels.mean()
    return pixels / (np.linalg.norm(pixels) + 1)


def depth_of(face: Anchors, regions: tuple[FaceRegion, ...]) -> float | None:
    """The depth of the one stereo region that holds the face's middle, if just one does."""
    middle = face.t + 0.5j * face.a
    depths = [
        float(region.position[2])
        for region in regions
        if 0 <= middle.real - region.box[0] <= region.box[2]
        and 0 <= middle.imag - region.box[1] <= region.box[3]
    ]
    return depths[0] if len(depths) == 1 else None


class Track:
    def __init__(self, name: str, stamp: float, face: Anchors, pyramid: Pyramid) -> None:
        self.id = name
        self.face = face
        self.stamp = stamp  #: when it was last seen
        self.lost = False
        self.velocity = 0j  #: pixels a second
        self.belief = face.evidence  #: the evidence of about the last second
        self.best_evidence = -math.inf  #: since it was first found
        self.anchor(stamp, face, pyramid)
        self._appearance = appearance(pyramid, face)
        #: Depth times size in pixels, which stays the same for a person at any distance.
        self._stature: float | None = None

    def expected_shift(self, stamp: float) -> complex:
        return self.velocity * _COASTING * -math.expm1((self.stamp - stamp) / _COASTING)

    def anchor(self, stamp: float, face: Anchors, pyramid: Pyramid) -> None:
        """Keeps a look at the whole face, from which relaxation carries it through later frames."""
        self.anchored, self.anchored_at = face, stamp
        self.templates: Templates = templates(pyramid, face.points, face.a, face.t)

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

    def remember(self, pyramid: Pyramid, regions: tuple[FaceRegion, ...]) -> None:
        """Notes what will identify this person after an occlusion, while nothing covers them."""
        if self.face.visible.mean() > 0.85:
            self._appearance = 0.6 * self._appearance + 0.4 * appearance(pyramid, self.face)
            if depth := depth_of(self.face, regions):
                self._stature = depth * abs(self.face.a)

    def mismatch(self, stamp: float, face: Anchors, looks: Array, depth: float | None) -> float:
        """How unlike this track's continuation a face is, as a sum of squared deviations."""
        elapsed, size, shift = stamp - self.stamp, abs(self.face.a), self.expected_shift(stamp)
        reach = size * (1 + 2.5 * elapsed) + 0.5 * abs(shift)
        total = (abs(face.t - self.face.t - shift) / reach) ** 2
        drift = 0.1 + 0.12 * elapsed
        total += (math.log(abs(face.a) / size) / drift) ** 2
        if depth and self._stature:
            total += min(math.log(depth * size / self._stature) / drift, 2.5, key=abs) ** 2
        likeness = looks @ self._appearance / (np.linalg.norm(self._appearance) + 1e-9)
        return total + ((1 - float(likeness)) / 0.3) ** 2


def reunite(
    faces: list[Anchors],
    lost: list[Track],
    stamp: float,
    pyramid: Pyramid,
    regions: tuple[FaceRegion, ...],
) -> dict[int, Track]:
    """The lost track that each new face continues, by the face's index. The best pairs go first."""
    pairs = []
    for index, face in enumerate(faces if lost else []):
        looks, depth = appearance(pyramid, face), depth_of(face, regions)
        pairs += [(track.mismatch(stamp, face, looks, depth), index, track) for track in lost]
    matches: dict[int, Track] = {}
    for mismatch, index, track in sorted(pairs, key=lambda pair: pair[0]):
        if mismatch < _MOST_MISMATCH and index not in matches and track not in matches.values():
            matches[index] = track
    return matches
