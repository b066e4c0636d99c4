"""One face of the paper preset, from frame to frame."""

from __future__ import annotations

import numpy as np

from facetrack_ros.faces import PointState, TrackedFace
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.paper.anchors import ANCHORS
from facetrack_ros.paper.corners import CORNERS
from facetrack_ros.paper.detector import Detection, PaperDetector
from facetrack_ros.paper.mad import BlockMatcher
from facetrack_ros.paper.triangle import Triangle

#: Seconds between two looks by the detector at a face that is well held.
_CHECK_PERIOD = 0.5
#: A corner this many view pixels from where the detector finds it has drifted.
_DRIFT = 2.5
#: A detection with less than this share of the last one's votes may rest on a hand.
_AS_CLEAR = 0.8
#: Seconds that a face is followed while it is neither detected nor much like its detection.
_UNCONFIRMED, _CONFIRMING_LIKENESS = 1.5, 0.7
#: Confidence of a point that the mean face places: beside matched anchors, and without any.
_PLACED, _GUESSED = 0.7, 0.15


class PaperTrack:
    def __init__(
        self, name: str, detector: PaperDetector, found: Detection, pyramid: Pyramid, stamp: float
    ) -> None:
        self.id = name
        self._detector = detector
        self.restart(found, pyramid, stamp)
        self.likeness = 1.0  #: to the last detection, before any reinitialisation in this frame

    def restart(self, found: Detection, pyramid: Pyramid, stamp: float) -> None:
        self.triangle = Triangle(pyramid, np.r_[found.eyes, found.points[landmarks.NOSE_TIP]])
        view = self.triangle.view
        seen = ~np.isin(ANCHORS, found.unseen)
        self._anchors = BlockMatcher(view, view.from_image(found.points[ANCHORS]), seen)
        self._turn = self._detector.mean_face.turn(view)
        self._votes = found.votes
        self._confidence = self._detected_confidence = found.confidence
        self.lost = False
        self.seen_at = self._checked_at = self._confirmed_at = stamp

    def follow(self, pyramid: Pyramid, stamp: float) -> None:
        """Relaxation, then MAD, then self-reinitialisation if their quality asks for it."""
        quality = self.triangle.follow(pyramid)
        self.likeness = quality.likeness
        if not quality.is_lost:
            self._anchors.follow(self.triangle.view)
            self._turn = (self._turn + self._detector.mean_face.turn(self.triangle.view)) / 2
        if quality.needs_reinitialisation or stamp - self._checked_at >= _CHECK_PERIOD:
            self._checked_at = stamp
            found = self._detector.around(pyramid, self.triangle.eyes)
            if found is not None:
                self._confirmed_at = stamp
                if quality.needs_reinitialisation or quality.is_lost or self._has_drifted(found):
                    self.restart(found, pyramid, stamp)
                    return
        if quality.likeness > _CONFIRMING_LIKENESS:
            self._confirmed_at = stamp
        self.lost = quality.is_lost or stamp - self._confirmed_at > _UNCONFIRMED
        self._confidence = self._detected_confidence * min(1.0, 0.2 + quality.likeness)
        if not self.lost:
            self.seen_at = stamp

    def _has_drifted(self, found: Detection) -> bool:
        if found.votes < _AS_CLEAR * self._votes:
            return False
        seen = np.isin(ANCHORS, CORNERS) & ~np.isin(ANCHORS, found.unseen)
        gaps = abs(self.triangle.view.from_image(found.points[ANCHORS]) - self._anchors.points)
        return bool(((gaps > _DRIFT) | ~self._anchors.trusted)[seen].any())

    def face(self, width: int, height: int) -> TrackedFace:
        mean_face = self._detector.mean_face
        anchors = self.triangle.view.to_image(self._anchors.points)
        points = as_points(mean_face.through(self._turn, anchors, self.triangle.points[2]))
        match = self._anchors.match
        confidence = _GUESSED + (_PLACED - _GUESSED) * mean_face.shares @ match
        confidence[landmarks.NOSE] = _PLACED
        state = np.full(landmarks.COUNT, PointState.PREDICTED, np.uint8)
        state[ANCHORS[self._anchors.trusted]] = PointState.MEASURED
        detected = np.isin(ANCHORS, CORNERS) & self._anchors.trusted
        confidence[ANCHORS[detected]] = match[detected]
        gone = self.lost | landmarks.outside(points, width, height)
        state[gone], confidence[gone] = PointState.LOST, 0
        whole = 0.0 if self.lost else self._confidence
        return TrackedFace(self.id, whole, points, confidence, state)
