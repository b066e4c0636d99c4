"""The `default` preset's tracker: relaxation carries each face, and the networks anchor it anew."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.detection.newcomers import CLEAR, SMALLEST, Newcomers, same_face
from facetrack_ros.faces import FaceRegion, PointState, TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.landmarks import outside
from facetrack_ros.networks.anchors import AnchorFinder, Anchors
from facetrack_ros.similarity import as_points
from facetrack_ros.tracking.motion import GOOD, Motion, find_motion
from facetrack_ros.tracking.settings import TrackerSettings
from facetrack_ros.tracking.track import Track, reunite
from facetrack_ros.tracking.tracker import Tracked
from facetrack_ros.windows import Pyramid

#: Once a face has shown the first evidence, the second lets its track go on.
_PROVEN, _KEEP = 6.0, -1.5
#: Seconds for which relaxation and the close looks carry a face without a look at all of it.
_CARRY = 0.25
#: In face sizes. A face that has moved further may have turned, which only a whole look shows.
_CARRY_REACH = 0.05
#: Sweeps are this many times rarer while everyone who is known is in sight.
_BUSY_SWEEP = 3


class LearnedTracker:
    def __init__(self, folder: str = "", *, stills: bool = False) -> None:
        self._anchors = AnchorFinder(folder)
        self._newcomers = Newcomers(self._anchors, folder, stills=stills)
        self._rejection = ""
        self.reset()

    def reset(self) -> None:
        self._tracks: list[Track] = []
        self._motions: list[Motion] = []
        self._count = 0
        self._newcomers.reset()

    def track(
        self, frame: Frame, regions: tuple[FaceRegion, ...], settings: TrackerSettings
    ) -> Tracked:
        pyramid, stamp = frame.pyramid, frame.stamp
        self._motions = []
        self._tracks = [
            each
            for each in self._tracks
            if not each.lost or stamp - each.stamp <= settings.id_memory
        ]
        seen: list[Track] = []
        missed = False
        # The nearer of two people hides the other, so the larger face has the first claim.
        for track in sorted(self._tracks, key=lambda each: -abs(each.face.a)):
            if track.lost:
                continue
            face = self._follow(track, stamp, pyramid)
            if face is None or any(same_face(face, other.face) for other in seen):
                track.lost = missed = True
            else:
                track.see(stamp, face)
                seen.append(track)

        period = settings.sweep_period * (_BUSY_SWEEP if 0 < len(seen) == len(self._tracks) else 1)
        known, most = [each.face for each in seen], settings.max_faces
        # With no room left, only a clearly nearer face takes a place.
        least = 1.3 * min(abs(face.a) for face in known) if len(known) >= most else 0.0
        faces = self._newcomers.find(
            frame,
            regions,
            known,
            [each.face for each in self._tracks if each.lost],
            period=0 if missed else period,
            most=most,
            least=least,
        )
        if not missed:  # why a track ended says more than why a proposal failed
            self._rejection = self._newcomers.rejection or self._rejection
        if self._newcomers.swept == stamp:
            for track in seen:
                track.remember(pyramid, regions)
        if faces:
            seen += self._start(faces, most, stamp, pyramid, regions)
        seen.sort(key=lambda each: -abs(each.face.a))
        for track in seen[most:]:
            track.lost = True
        found = tuple(_tracked_face(track, frame) for track in seen[:most])
        return Tracked(found, _candidates(self._motions), self._rejection)

    def catch_up(self) -> None:
        self._newcomers.catch_up()

    def motion(self, track: Track, stamp: float, pyramid: Pyramid) -> Motion:
        """How the face has moved since it was last anchored."""
        expected = track.face.t - track.anchored.t + track.expected_shift(stamp)
        return find_motion(pyramid, track.templates, expected)

    def _follow(self, track: Track, stamp: float, pyramid: Pyramid) -> Anchors | None:
        motion = self.motion(track, stamp, pyramid)
        self._motions.append(motion)
        anchored, reach = track.anchored, _CARRY_REACH * abs(track.anchored.a)
        still = stamp - track.anchored_at < _CARRY and abs(motion.shift) < 2 * reach
        if still and motion.quality > GOOD and anchored.visible[17:].min() > 0.5:
            face, change = self._anchors.carried(pyramid, anchored, motion.shift)
            if change > 0.12 or abs(face.t - anchored.t) > reach:  # the jaw may have moved too
                track.anchored_at = -math.inf
            if change < 0.3 and face.visible[17:].min() > 0.5:
                return face
        old, t = track.face, track.anchored.t + motion.shift
        face = self._anchors.settled(pyramid, old.a, t)
        if face.evidence < CLEAR and abs(t - old.t) > 0.25 * abs(old.a):  # a hand drew it off
            face = max(
                face, self._anchors.settled(pyramid, old.a, old.t), key=lambda each: each.evidence
            )
        proven = max(track.best_evidence, face.evidence) > _PROVEN
        if (
            face.evidence < (_KEEP if proven else CLEAR)
            or track.belief < 0
            or abs(face.a) < SMALLEST
        ):
            self._rejection = f"face network: {track.id} no longer looks like a face"
        elif abs(math.log(abs(face.a / old.a))) > 0.2 + stamp - track.stamp:
            self._rejection = f"tracking: {track.id} jumped to a face at another distance"
        else:
            track.anchor(stamp, self._anchors.refined(pyramid, face), pyramid)
            return track.anchored
        return None

    def _start(
        self,
        faces: list[Anchors],
        room: int,
        stamp: float,
        pyramid: Pyramid,
        regions: tuple[FaceRegion, ...],
    ) -> list[Track]:
        """Tracks for the largest new faces."""
        faces = sorted(faces, key=lambda face: -abs(face.a))[:room]
        lost = [each for each in self._tracks if each.lost]
        continued = reunite(faces, lost, stamp, pyramid, regions)
        started = []
        for index, face in enumerate(faces):
            if index in continued:
                self._tracks.remove(continued[index])
            else:
                self._count += 1
            name = continued[index].id if index in continued else f"f{self._count}"
            started.append(Track(name, stamp, face, pyramid))
            started[-1].remember(pyramid, regions)
        self._tracks += started
        return started


def _candidates(motions: list[Motion]) -> Array:
    places = np.array([each.candidates for each in motions], complex).ravel()
    chances = np.array([each.probabilities for each in motions]).ravel()
    return np.array([places.real, places.imag, chances]).T


def _tracked_face(track: Track, frame: Frame) -> TrackedFace:
    face, (height, width) = track.face, frame.left.shape[:2]
    confidence = 1 / (1 + math.exp(-face.evidence))
    points = as_points(face.points.copy())
    visible = face.visible.astype(np.float64)
    state = (visible < 0.5).astype(np.uint8)  # measured or predicted
    gone = outside(points, width, height)
    visible[gone], state[gone] = 0, PointState.LOST.value
    return TrackedFace(track.id, confidence, points, visible, state)
