"""The second stage: finds faces, and follows their features from frame to frame."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType
from typing import NamedTuple, Protocol

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import FaceRegion, TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.tracking.identity import new_ids
from facetrack_ros.tracking.recognising import Embedding
from facetrack_ros.tracking.settings import TrackerSettings


class Tracked(NamedTuple):
    faces: tuple[TrackedFace, ...]
    #: For each face, relaxation's candidates as complex pixels, and their final probabilities.
    labels: list[tuple[Array, Array]]
    rejection: str = ""  #: the step that last turned a face down, and why
    crowded: bool = False  #: whether `max_faces` leaves someone out
    #: The recogniser's, by id, that are new in this frame.
    embeddings: Mapping[str, Embedding] = MappingProxyType({})

    @property
    def candidates(self) -> Array:
        """(N, 3) x, y and probability of all the labels."""
        rows = [np.array([z.real, z.imag, chances]).reshape(3, -1) for z, chances in self.labels]
        return np.concatenate([np.empty((3, 0)), *rows], axis=1).T


def crowding(settings: TrackerSettings) -> str:
    return f"more faces are in view than max_faces, {settings.max_faces}: some are left out"


class TrackingMethod(Protocol):
    """One preset's way to track."""

    def reset(self, ids: Iterator[str]) -> None:
        """Forgets every face, and names new ones from `ids`."""

    def track(
        self, frame: Frame, regions: tuple[FaceRegion, ...], settings: TrackerSettings
    ) -> Tracked: ...

    def forget(self, stamp: float, span: float) -> None:
        """Drops whoever has not been seen for `span` seconds."""

    def drop(self, ids: Iterable[str]) -> None:
        """Forgets how these have looked."""

    def catch_up(self) -> None:
        """Searches for new faces. Call it once the frame's result is out."""


class FeatureTracker:
    def __init__(
        self, settings: TrackerSettings, method: TrackingMethod, *, stills: bool = False
    ) -> None:
        self.settings = settings
        self.method = method
        self._stills = stills
        self._runs, self._stamp = 0, 0.0

    def wait(self, idle: float) -> None:
        """No frame has come for `idle` seconds."""
        self.method.forget(self._stamp + idle, self.settings.id_memory)

    def track(self, frame: Frame, regions: tuple[FaceRegion, ...] = ()) -> Tracked:
        """The faces in `frame`, largest first."""
        if frame.restarts or self._stills:
            self._start(frame)
        self._stamp = frame.stamp
        found = self.method.track(frame, regions, self.settings)
        if len(found.faces) < 2:
            return found
        ranked = sorted(found.faces, key=lambda face: -_extent(face))
        return found._replace(faces=tuple(ranked))

    def _start(self, frame: Frame) -> None:
        """A camera that restarts may give the same stamps again, so its runs are numbered."""
        run = f"{frame.frame_id} {self._runs}" if self._runs else frame.frame_id
        self.method.reset(new_ids(run, frame.stamp))
        self._runs += 1


def _extent(face: TrackedFace) -> float:
    points = as_complex(face.landmarks)
    return float(np.vdot(points, points).real - abs(points.sum()) ** 2 / len(points))
