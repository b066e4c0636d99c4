"""The second stage: finds faces, and follows their features from frame to frame."""

from __future__ import annotations

from typing import Protocol

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.faces import FaceRegion, TrackedFace
from facetrack_ros.frame import Frame, Timeline
from facetrack_ros.paper.tracker import PaperTracker
from facetrack_ros.tracking.learned import LearnedTracker
from facetrack_ros.tracking.settings import TrackerSettings

__all__ = ["FeatureTracker", "TrackerSettings"]


class Method(Protocol):
    """One preset's way to track."""

    rejection: str  #: the step that last turned a face down, and why; empty if none has

    @property
    def candidates(self) -> Array:
        """(N, 3) x, y and final probability of the last frame's relaxation labels."""

    def reset(self) -> None:
        """Forgets every face. Ids start again, so that a replay gives the same ones."""

    def track(
        self, frame: Frame, regions: tuple[FaceRegion, ...], settings: TrackerSettings
    ) -> list[TrackedFace]: ...


class FeatureTracker:
    def __init__(self, settings: TrackerSettings, *, stills: bool = False) -> None:
        self.settings = settings
        self._stills = stills
        self._timeline = Timeline()
        self.method: Method = (
            PaperTracker(settings.models)
            if settings.preset == "paper"
            else LearnedTracker(settings.models, stills=stills)
        )

    def track(self, frame: Frame, regions: tuple[FaceRegion, ...] = ()) -> tuple[TrackedFace, ...]:
        """The faces in `frame`, largest first."""
        if self._timeline.restarts(frame) or self._stills:
            self.method.reset()
        faces = self.method.track(frame, regions, self.settings)
        if len(faces) > 1:
            faces.sort(key=lambda face: -np.var(face.landmarks, axis=0).sum())
        return tuple(faces)

    def catch_up(self) -> None:
        """Does the sweep that `track` put off, so that the frame's result need not wait."""
        if isinstance(self.method, LearnedTracker):
            self.method.catch_up()
