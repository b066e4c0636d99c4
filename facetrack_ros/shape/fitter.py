"""The third stage: fits the shape models to each tracked face."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from facetrack_ros.common.settings import StageSettings, setting
from facetrack_ros.faces import FittedFace, Shape, TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import PoseFitter, as_complex, as_points
from facetrack_ros.models import mean_face
from facetrack_ros.shape.methods import Fit, FittingMethod, Subject


@dataclass(frozen=True)
class FitterSettings(StageSettings):
    smoothing: float = setting(
        0.2,
        "How long the points of a still face are averaged. Motion is not delayed. 0 turns it off, "
        "and the `paper` preset has none.",
        unit="s",
        limits=(0.0, 2.0),
    )


class ShapeFitter:
    def __init__(
        self, settings: FitterSettings, method: FittingMethod, *, stills: bool = False
    ) -> None:
        self.settings = settings
        self.method = method
        self._stills = stills
        self._pose = PoseFitter(as_complex(mean_face(settings.models)))
        self._fits: dict[str, Fit] = {}

    def fit(self, frame: Frame, faces: tuple[TrackedFace, ...]) -> tuple[FittedFace, ...]:
        previous = {} if frame.restarts or self._stills else self._fits
        self._fits = {}
        for face in faces:
            points = as_complex(face.landmarks)
            pose = self._pose(points)
            seen = Subject(frame.stamp, frame.left, face, points, pose, previous.get(face.id))
            self._fits[face.id] = self.method.fit(seen, self.settings.smoothing)
        return tuple(_fitted_face(face, self._fits[face.id]) for face in faces)


def _fitted_face(face: TrackedFace, fit: Fit) -> FittedFace:
    model, (axes, origins, b, nodes) = fit.model, fit.shapes
    poses = np.array((origins.real, origins.imag, abs(axes), np.angle(axes))).T
    contours = as_points(nodes)
    shapes = {
        feature: Shape(
            model.names[i],
            poses[i],
            b[model.mode_slices[i]],
            contours[model.node_slices[i]],
            quality,
        )
        for i, (feature, quality) in enumerate(zip(lm.FEATURES, fit.quality.tolist(), strict=True))
    }
    right, left = fit.lid_gaps
    points = as_points(fit.points)
    return FittedFace(
        face.id,
        face.confidence,
        points,
        face.point_confidence,
        fit.point_state,
        shapes,
        (right, left),
    )
