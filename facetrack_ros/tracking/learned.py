"""The `default` preset's tracker: relaxation carries each face, and the networks anchor it anew."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import compress

import numpy as np

from facetrack_ros.detection.newcomers import CLEAR, SMALLEST, Newcomers, same_face
from facetrack_ros.detection.stillness import Stillness
from facetrack_ros.faces import FaceRegion, PointState, TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.landmarks import outside
from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.geometry.windows import Pyramid
from facetrack_ros.networks.anchors import AnchorFinder, Anchors
from facetrack_ros.networks.identity import IdentityNetwork
from facetrack_ros.networks.runtime import chance
from facetrack_ros.stereo.gauge import Views
from facetrack_ros.stereo.screening import Screen
from facetrack_ros.tracking.carrying import Carrier
from facetrack_ros.tracking.identity import View, new_ids
from facetrack_ros.tracking.motion import Motion, find_motion
from facetrack_ros.tracking.settings import TrackerSettings
from facetrack_ros.tracking.track import JUST_LOST, Track, reunite
from facetrack_ros.tracking.tracker import Tracked

#: Once a face has shown the first evidence, the second lets its track go on.
_PROVEN, _KEEP = 6.0, -1.5
#: In face sizes: a shift that may be a passing hand's.
_DRAWN_OFF = 0.25
#: In face sizes: how far from its middle a head can cover part of another.
_HEAD = 2.2
#: The log of the most that a face grows at once. Each second adds 1.
_GROWTH = 0.2
#: A face this many times as large takes another's place, and that is told for so many seconds.
_NEARER, _CROWDED = 1.3, 2.0
#: Sweeps are this many times rarer while everyone who is known is in sight, or nothing moves.
_RARER = 3
#: The share of the image's area above which the faces' squared sizes make a crowd.
_CROWD = 0.02


class LearnedTracker:
    def __init__(self, folder: str = "", *, stills: bool = False) -> None:
        self._anchors, self._identity = AnchorFinder(folder), IdentityNetwork(folder)
        self._newcomers = Newcomers(self._anchors, folder, stills=stills)
        self._screen = Screen(folder)
        self._rejection = ""
        self.reset(new_ids("", 0))

    def reset(self, ids: Iterator[str]) -> None:
        self._ids = ids
        self._tracks: list[Track] = []
        self._lost: list[Track] = []
        self._motions: list[Motion] = []
        self._crowded_at = -math.inf
        self._stillness = Stillness()
        self._newcomers.reset()

    def track(
        self, frame: Frame, regions: tuple[FaceRegion, ...], settings: TrackerSettings
    ) -> Tracked:
        stamp, memory = frame.stamp, settings.id_memory
        self._lost = [each for each in self._lost if stamp - each.stamp <= memory]
        self._tracks = [t for t in self._tracks if stamp - t.stamp <= max(memory, JUST_LOST)]
        known, sizes = len(self._lost), [abs(each.face.a) ** 2 for each in self._tracks]
        if len(sizes) > 1 and sum(sizes) > _CROWD * len(frame.left) * frame.left.shape[1]:
            frame.pyramid.level(2)  # whole, which is then quicker than face by face
        unnamed, strangers = self._follow_all(stamp, frame.pyramid)
        missed = len(self._lost) > known + len(strangers)
        faces = self._search(frame, regions, settings, strangers, at_once=missed)
        for face in self._admitted(strangers + faces, settings.max_faces, frame):
            view = self._view(frame.pyramid, face)
            carrier = Carrier(self._anchors, frame.pyramid, stamp, face, refine=False)
            self._tracks.append(Track("", stamp, carrier, view, frame.pyramid))
            unnamed.append((self._tracks[-1], view))
        for taken in reunite(unnamed, self._lost) if unnamed else ():
            self._lost.remove(taken)
        if any(stamp - each.stamp <= JUST_LOST for each in self._lost):  # it may be coming out
            self._tracks = [t for t in self._tracks if t.id or not self._is_behind_another(t.face)]
        for track in self._tracks:
            track.id = track.id or next(self._ids)
        found = tuple(_tracked_face(track, frame) for track in self._tracks)
        crowded = stamp - self._crowded_at < _CROWDED
        labels = [(each.candidates, each.probabilities) for each in self._motions]
        return Tracked(found, labels, self._rejection, crowded)

    def catch_up(self) -> None:
        self._newcomers.catch_up()

    def motion(self, track: Track, stamp: float, pyramid: Pyramid) -> Motion:
        """How the face has moved since it was last anchored."""
        expected = track.face.t - track.carrier.anchored.t + track.expected_shift(stamp)
        return find_motion(pyramid, track.carrier.templates, expected)

    def _follow_all(
        self, stamp: float, pyramid: Pyramid
    ) -> tuple[list[tuple[Track, View]], list[Anchors]]:
        """The young tracks that have a new view, and the faces that have become someone else's."""
        young, strangers = [], []
        # The nearer of two people hides the other, so the larger face has the first claim.
        tracks = sorted(self._tracks, key=lambda each: -abs(each.face.a))
        self._tracks, self._motions = [], []
        for track in tracks:
            face = self._follow(track, stamp, pyramid)
            if face is None or any(same_face(face, other.face) for other in self._tracks):
                self._lost.append(track)
                continue
            unsure = track.is_young and bool(self._lost)
            if track.needs_check(stamp, face, pyramid, unsure=unsure):
                view = self._view(pyramid, face)
                told = view.plain or not self._is_behind_another(face)
                if told and not track.accepts(stamp, view):
                    self._lost.append(track)
                    strangers.append(self._anchors.verified(pyramid, face))
                    continue
                young += [(track, view)] if unsure and view.plain else []
            track.see(stamp, face)
            self._tracks.append(track)
        return young, strangers

    def _is_behind_another(self, face: Anchors) -> bool:
        """Then its descriptor shows some of each."""
        others = (each.face for each in self._tracks if abs(each.face.a) > abs(face.a))
        return any(abs(face.t - other.t) < _HEAD * abs(other.a) for other in others)

    def _follow(self, track: Track, stamp: float, pyramid: Pyramid) -> Anchors | None:
        motion = self.motion(track, stamp, pyramid)
        self._motions.append(motion)
        if carried := track.carrier.carried(pyramid, stamp, motion):
            return carried
        face = self._looked_for(track, motion, pyramid)
        if rejection := _rejection(track, face, stamp):
            self._rejection = rejection
            return None
        track.carrier = Carrier(self._anchors, pyramid, stamp, face, refine=True)
        return track.carrier.anchored

    def _looked_for(self, track: Track, motion: Motion, pyramid: Pyramid) -> Anchors:
        """Where relaxation puts the face, or where it was if a hand has drawn relaxation off."""
        old, t = track.face, track.carrier.anchored.t + motion.shift
        face = self._anchors.settled(pyramid, old.a, t)
        if face.evidence >= CLEAR or abs(t - old.t) <= _DRAWN_OFF * abs(old.a):
            return face
        return max(face, self._anchors.settled(pyramid, old.a, old.t), key=lambda f: f.evidence)

    def _search(
        self,
        frame: Frame,
        regions: tuple[FaceRegion, ...],
        settings: TrackerSettings,
        strangers: list[Anchors],
        *,
        at_once: bool,
    ) -> list[Anchors]:
        known = [each.face for each in self._tracks] + strangers
        missing = [each.face for each in self._lost if frame.stamp - each.stamp <= JUST_LOST]
        calm = not missing and (bool(known) or self._stillness.read(frame.left, frame.stamp))
        period = settings.sweep_period * (_RARER if calm else 1)
        faces = self._newcomers.find(
            frame, regions, known, missing, period=0 if at_once else period, most=settings.max_faces
        )
        if not at_once:  # why a track ended says more than why a proposal failed
            self._rejection = self._newcomers.rejection or self._rejection
        return faces

    def _admitted(self, faces: list[Anchors], most: int, frame: Frame) -> list[Anchors]:
        """The new faces that get a place. With no room left, only a clearly nearer one does."""
        if len(self._tracks) + len(faces) > most:
            sizes = [_NEARER * self._claim(each.face, frame, new=False) for each in self._tracks]
            claims = sizes + [self._claim(face, frame, new=True) for face in faces]
            if np.count_nonzero(claims) > most:
                self._crowded_at = frame.stamp
            ranks = np.argsort(np.argsort(np.negative(claims), kind="stable"))
            faces = list(compress(faces, ranks[len(sizes) :] < most))
            self._lost += compress(self._tracks, ranks >= most)
            self._tracks = list(compress(self._tracks, ranks < most))
        return sorted(faces, key=lambda face: -abs(face.a))

    def _claim(self, face: Anchors, frame: Frame, *, new: bool) -> float:
        """A face's size, or 0 if depth shows it to be a picture."""
        if frame.rig is None or (frame.right is None and frame.depth is None):
            return abs(face.a)
        views = Views(frame.stamp, frame.rig, frame.pyramid, frame.right, frame.depth)
        picture = self._screen.is_picture(views, as_points(face.points), face.visible, suspect=new)
        return 0.0 if picture else abs(face.a)

    def _view(self, pyramid: Pyramid, face: Anchors) -> View:
        return View.of(face, self._identity(pyramid, face.a, face.t))


def _rejection(track: Track, face: Anchors, stamp: float) -> str:
    """Why `face` cannot continue the track, or nothing."""
    needed = _KEEP if max(track.best_evidence, face.evidence) > _PROVEN else CLEAR
    if face.evidence < needed or track.belief < 0 or abs(face.a) < SMALLEST:
        return f"face network: {track.id} no longer looks like a face"
    if abs(math.log(abs(face.a / track.face.a))) > _GROWTH + stamp - track.stamp:
        return f"tracking: {track.id} jumped to a face at another distance"
    return ""


def _tracked_face(track: Track, frame: Frame) -> TrackedFace:
    face, (height, width) = track.face, frame.left.shape[:2]
    confidence = chance(face.evidence)
    points = as_points(face.points.copy())
    visible = face.visible.copy()
    state = (visible < 0.5).view(np.uint8)  # measured or predicted
    gone = outside(points, width, height)
    if np.count_nonzero(gone):
        visible[gone], state[gone] = 0, PointState.LOST
    return TrackedFace(track.id, confidence, points, visible, state)
