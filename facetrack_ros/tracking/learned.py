"""The `default` preset's tracker: relaxation carries each face, and the networks anchor it anew."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.detection.anchor_networks import AnchorFinder, Anchors
from facetrack_ros.detection.detector import Proposal
from facetrack_ros.detection.search import Search
from facetrack_ros.detection.windows import Pyramid
from facetrack_ros.faces import FaceRegion, PointState, TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.similarity import as_points
from facetrack_ros.tracking.motion import Motion, find_motion
from facetrack_ros.tracking.settings import TrackerSettings
from facetrack_ros.tracking.track import Track, overlap, reunite

#: The face network's logit that starts a track, and the one that lets it go on.
_ACCEPT, _KEEP = 3.0, -1.5
#: The least face size in pixels. Such a face is about 20 px wide.
_SMALLEST = 9.0
#: How many proposals are verified in one frame of a stream, and in a still or a first frame.
_TRIES, _TRIES_AT_FIRST = 3, 16
#: Seconds for which relaxation and the close looks carry a face without a look at all of it.
_CARRY = 0.15
#: Sweeps are this many times rarer while everyone who is known is in sight.
_BUSY_SWEEP = 3
#: Seconds for which a rejection counts against proposals in the same place.
_DOUBT = 1.0


class LearnedTracker:
    def __init__(self, folder: str = "") -> None:
        self._anchors = AnchorFinder(folder)
        self._search = Search(folder)
        self.rejection = ""
        self.reset()

    def reset(self) -> None:
        self._tracks: list[Track] = []
        self._motions: list[Motion] = []
        self._rejected: list[tuple[float, Proposal]] = []
        self._count = self._search.turn = 0
        self._swept = self._region_stamp = -math.inf

    @property
    def candidates(self) -> Array:
        rows = [
            np.c_[as_points(m.candidates.ravel()), m.probabilities.ravel()] for m in self._motions
        ]
        return np.vstack([np.zeros((0, 3)), *rows])

    def track(
        self, frame: Frame, regions: tuple[FaceRegion, ...], settings: TrackerSettings
    ) -> list[TrackedFace]:
        pyramid, stamp = Pyramid(frame.left), frame.stamp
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
            if face is None or any(_same(face, other.face) for other in seen):
                track.lost = missed = True
            else:
                track.see(stamp, face)
                seen.append(track)

        proposals = []
        if regions and regions[0].stamp > self._region_stamp:
            self._region_stamp = regions[0].stamp
            proposals = [
                p for each in regions for p in self._search.in_region(frame, pyramid, each)
            ]
        first = self._swept == -math.inf
        period = settings.sweep_period * (
            _BUSY_SWEEP if seen and len(seen) == len(self._tracks) else 1
        )
        if missed or stamp - self._swept > period - 0.005:
            self._swept = stamp
            proposals += self._search.sweep(frame, pyramid, whole=first)
            for track in seen:
                track.remember(pyramid, regions)
        if proposals:
            tries = max(_TRIES_AT_FIRST, 2 * settings.max_faces) if first else _TRIES
            faces = self._verified(proposals, [each.face for each in seen], tries, frame, pyramid)
            seen += self._start(faces, seen, settings.max_faces, stamp, pyramid, regions)
        seen.sort(key=lambda each: -abs(each.face.a))
        for track in seen[settings.max_faces :]:
            track.lost = True
        return [_tracked_face(track, frame) for track in seen[: settings.max_faces]]

    def motion(self, track: Track, stamp: float, pyramid: Pyramid) -> Motion:
        """How the face has moved since it was last anchored."""
        expected = track.face.t - track.anchored.t + track.expected_shift(stamp)
        return find_motion(pyramid, track.templates, expected)

    def _follow(self, track: Track, stamp: float, pyramid: Pyramid) -> Anchors | None:
        motion = self.motion(track, stamp, pyramid)
        self._motions.append(motion)
        recent = stamp - track.anchored_at < _CARRY
        if recent and motion.quality > 0.8 and track.anchored.visible[17:].min() > 0.5:
            face, change = self._anchors.carried(pyramid, track.anchored, motion.shift)
            if change > 0.08:  # the jaw may have moved too
                track.anchored_at = -math.inf
            if change < 0.2 and face.visible[17:].min() > 0.5:
                return face
        old, t = track.face, track.anchored.t + motion.shift
        face = self._settled(pyramid, old.a, t)
        if face.evidence < _ACCEPT and abs(t - old.t) > 0.25 * abs(old.a):  # a hand drew it off
            face = max(face, self._settled(pyramid, old.a, old.t), key=lambda each: each.evidence)
        if face.evidence < _KEEP or track.belief < 0 or abs(face.a) < _SMALLEST:
            self.rejection = f"face network: {track.id} no longer looks like a face"
        elif abs(math.log(abs(face.a / old.a))) > 0.2 + stamp - track.stamp:
            self.rejection = f"tracking: {track.id} jumped to a face at another distance"
        else:
            track.anchor(stamp, self._anchors.refined(pyramid, face), pyramid)
            return track.anchored
        return None

    def _settled(self, pyramid: Pyramid, a: complex, t: complex) -> Anchors:
        """Looks again, twice at most, while the face turns out to be off the window's centre."""
        for _ in range(3):
            face = self._anchors.whole(pyramid, a, t)
            off = abs(face.t + 0.6j * face.a - t - 0.6j * a) + abs(face.a - a)
            if off < 0.2 * abs(a) or face.evidence < -4:
                break
            a, t = face.a, face.t
        return face

    def _verified(
        self,
        proposals: list[Proposal],
        known: list[Anchors],
        tries: int,
        frame: Frame,
        pyramid: Pyramid,
    ) -> list[Anchors]:
        """The new faces among the most promising proposals."""
        self._rejected = [each for each in self._rejected if frame.stamp - each[0] < _DOUBT]

        def promise(proposal: Proposal) -> float:
            doubts = sum(_same(proposal, place) for _, place in self._rejected)
            return proposal.score - 0.4 * doubts

        found: list[Anchors] = []
        ranked = sorted(((promise(each), each) for each in proposals), key=lambda pair: -pair[0])
        for promised, (score, a, t) in ranked:
            if tries == 0 or promised < 0:
                break
            if any(overlap(a, t, other) for other in known + found):
                continue
            tries -= 1
            face = self._settled(pyramid, a, t)
            if face.evidence > 0:
                face = self._anchors.verified(pyramid, face)
            if face.evidence < _ACCEPT or abs(face.a) < _SMALLEST:
                self.rejection = (
                    f"face network: the proposal at ({t.real:.0f}, {t.imag:.0f}) "
                    f"with detector score {score:.2f} is not a face"
                )
                self._rejected.append((frame.stamp, Proposal(score, a, t)))
            elif not any(overlap(face.a, face.t, other) for other in known + found):
                found.append(face)
        return found

    def _start(
        self,
        faces: list[Anchors],
        seen: list[Track],
        room: int,
        stamp: float,
        pyramid: Pyramid,
        regions: tuple[FaceRegion, ...],
    ) -> list[Track]:
        """Tracks for new faces. With no room left, only a clearly nearer face takes a place."""
        if len(seen) >= room:
            smallest = min(abs(each.face.a) for each in seen)
            faces = [face for face in faces if abs(face.a) > 1.3 * smallest]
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


def _same(face: Anchors | Proposal, other: Anchors | Proposal) -> bool:
    return abs(face.t - other.t) < 0.7 * abs(other.a) and 0.6 < abs(face.a / other.a) < 1.6


def _tracked_face(track: Track, frame: Frame) -> TrackedFace:
    face, (height, width) = track.face, frame.left.shape[:2]
    confidence = 1 / (1 + math.exp(-face.evidence))
    points = as_points(face.points.copy())
    inside = ((points > -0.5) & (points < (width - 0.5, height - 0.5))).all(axis=1)
    visible = face.visible.astype(np.float64) * inside
    state = np.where(inside, visible < 0.5, PointState.LOST).astype(np.uint8)
    return TrackedFace(track.id, confidence, points, visible, state)
