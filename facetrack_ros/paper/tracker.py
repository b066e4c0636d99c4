"""The tracker of the `paper` preset: which faces are followed, and under which ids."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from itertools import combinations, islice

from facetrack_ros.faces import FaceRegion
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.paper.detector import Detection, PaperDetector, same_place
from facetrack_ros.paper.track import PaperTrack
from facetrack_ros.tracking.identity import new_ids
from facetrack_ros.tracking.settings import TrackerSettings
from facetrack_ros.tracking.track import JUST_LOST
from facetrack_ros.tracking.tracker import Tracked

#: Seconds between sweeps: while nobody is held or somebody is missing, and otherwise.
_SEARCHING_PERIOD, _WATCHING_PERIOD = 0.2, 0.5
#: Seconds that a lost face is still reported, as lost.
_REPORTED = 0.2
#: How far from where it was lost a face may return, in eye distances.
_RETURN_REACH = 4.0


class PaperTracker:
    def __init__(self, models_folder: str = "") -> None:
        self._detector = PaperDetector(models_folder)
        self.reset(new_ids("", 0))

    def reset(self, ids: Iterator[str]) -> None:
        self._rejection = ""
        self._tracks: list[PaperTrack] = []
        self._ids, self._crowded = ids, False
        self._swept_at = -math.inf

    def track(
        self, frame: Frame, regions: tuple[FaceRegion, ...], settings: TrackerSettings
    ) -> Tracked:
        pyramid = frame.pyramid
        self._tracks = [
            each
            for each in self._tracks
            if not each.lost or frame.stamp - each.seen_at <= min(settings.id_memory, JUST_LOST)
        ]
        self._follow(pyramid, frame.stamp)
        held = self._held()
        labels = [each.triangle.labels for each in held]
        calm = held and len(held) == len(self._tracks)
        due = frame.stamp - self._swept_at >= (_WATCHING_PERIOD if calm else _SEARCHING_PERIOD)
        if due:
            self._swept_at = frame.stamp
            sweep = self._detector.sweep(
                frame.left, pyramid, regions, [t.triangle.eyes for t in held]
            )
            for found in islice(sweep, max(settings.max_faces - len(held), 0)):
                self._admit(found, pyramid, frame.stamp)
            self._crowded = next(sweep, None) is not None
            self._rejection = self._detector.rejection
        held = self._held()
        fading = [
            each
            for each in self._tracks
            if each.lost
            and frame.stamp - each.seen_at < _REPORTED
            and not any(same_place(each.triangle.eyes, other.triangle.eyes) for other in held)
        ]
        for each in held[settings.max_faces :]:
            self._tracks.remove(each)
        height, width = frame.left.shape[:2]
        faces = tuple(each.face(width, height) for each in (held + fading)[: settings.max_faces])
        return Tracked(faces, labels, self._rejection, self._crowded)

    def forget(self, stamp: float, span: float) -> None:
        since = stamp - max(span, JUST_LOST)
        self._tracks = [each for each in self._tracks if each.seen_at >= since]

    def drop(self, ids: Iterable[str]) -> None:
        """The papers know nobody again."""

    def catch_up(self) -> None:
        """The papers put nothing off."""

    def _held(self) -> list[PaperTrack]:
        return [each for each in self._tracks if not each.lost]

    def _follow(self, pyramid: Pyramid, stamp: float) -> None:
        for each in self._held():
            each.follow(pyramid, stamp)
            if each.lost:
                self._rejection = "quality measure: the eyes and nose no longer match"
        for pair in combinations(self._held(), 2):
            if same_place(pair[0].triangle.eyes, pair[1].triangle.eyes):
                min(pair, key=lambda each: each.likeness).lost = True

    def _admit(self, found: Detection, pyramid: Pyramid, stamp: float) -> None:
        """Gives a detected face the id of the lost one that was most like it in place and size."""

        def gap(track: PaperTrack) -> float:
            old, new = track.triangle.eyes, found.eyes
            size, old_size = abs(new[1] - new[0]), abs(old[1] - old[0])
            return abs(new.mean() - old.mean()) / size + 6 * abs(math.log(size / old_size))

        missing = [each for each in self._tracks if each.lost and gap(each) < _RETURN_REACH]
        if missing:
            min(missing, key=gap).restart(found, pyramid, stamp)
        else:
            self._tracks.append(PaperTrack(next(self._ids), self._detector, found, pyramid, stamp))
