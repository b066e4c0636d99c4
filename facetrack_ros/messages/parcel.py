"""One frame on its way through the nodes, with what each has added."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face, FaceRegion, FittedFace, TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.messages import readers
from facetrack_ros.messages.turning import rectifying_turn, turned


@dataclass(frozen=True, eq=False)
class Parcel:
    header: Any  #: the left image's
    capture: Any  #: the `Capture` message
    images: Frame | None = None  #: None for a node that has no use for them just now
    regions: tuple[FaceRegion, ...] = ()
    features: tuple[TrackedFace, ...] = ()
    candidates: Array = field(default_factory=lambda: np.empty((0, 3)))
    fitted: tuple[FittedFace, ...] = ()
    faces: tuple[Face, ...] = ()  #: in the rectified frame
    look_at: str | None = None

    @property
    def frame(self) -> Frame:
        assert self.images, "the images were not asked for"
        return self.images

    @property
    def faces_as_published(self) -> tuple[Face, ...]:
        """In the header's frame."""
        turn = rectifying_turn(self.capture)
        return self.faces if turn is None else tuple(turned(face, turn.T) for face in self.faces)

    @property
    def regions_as_published(self) -> tuple[FaceRegion, ...]:
        turn = rectifying_turn(self.capture)
        if turn is None:
            return self.regions
        return tuple(replace(each, position=each.position @ turn) for each in self.regions)


def contents(message: Any) -> dict[str, Any]:
    """The fields of a `Parcel` that one of the stages' messages holds."""
    match type(message).__name__:
        case "FaceRegionArray":
            return {"regions": readers.read_regions(message)}
        case "FeatureArray":
            labels = np.reshape(message.candidates, (-1, 3))
            return {"features": readers.read_features(message), "candidates": labels}
        case "ShapeParams":
            return {"fitted": readers.read_shapes(message)}
    return {
        "faces": readers.read_faces(message, rectified=True),
        "look_at": message.look_at_id or None,
    }
