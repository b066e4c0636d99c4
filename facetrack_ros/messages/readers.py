"""The package's messages back as the stages' values: the inverse of `results.Converter`."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import lru_cache
from typing import Any

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import (
    MEASURES,
    Face,
    FaceRegion,
    FittedFace,
    Observation,
    Shape,
    Signal,
    TrackedFace,
)
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.landmarks import FEATURES
from facetrack_ros.geometry.rotations import rotation_matrix
from facetrack_ros.messages.results import SIGNAL_STATES, SIGNALS, STATES
from facetrack_ros.messages.turning import rectifying_turn, turned


def nanoseconds(time: Any) -> int:
    return int(time.sec) * 1_000_000_000 + int(time.nanosec)


def seconds(time: Any) -> float:
    """A `Time` message as `Frame.stamp`."""
    return nanoseconds(time) / 1_000_000_000


def read_rig(capture: Any) -> Rig | None:
    """None for an uncalibrated camera. An unchanged calibration gives the same object again."""
    left = _key(capture.left)
    return _rig(left, _key(capture.right), bool(capture.rectified)) if left else None


def _key(info: Any) -> tuple[Any, ...]:
    if info.k[0] == 0:
        return ()
    numbers = (info.k.tobytes(), info.d.tobytes(), info.r.tobytes(), info.p.tobytes())
    return (info.width, info.height, info.distortion_model, *numbers)


@lru_cache(maxsize=4)
def _rig(left: tuple[Any, ...], right: tuple[Any, ...], rectified: bool) -> Rig:
    return Rig(_camera(*left), _camera(*right) if right else None, rectified)


def _camera(width: int, height: int, model: str, *numbers: bytes) -> Camera:
    k, d, r, p = (np.frombuffer(each).copy() for each in numbers)
    return Camera(width, height, k.reshape(3, 3), d, r.reshape(3, 3), p.reshape(3, 4), model)


def read_regions(msg: Any) -> tuple[FaceRegion, ...]:
    """A `FaceRegionArray`'s regions, in the rectified frame as the tracker takes them."""
    turn = rectifying_turn(msg.capture)
    return tuple(
        FaceRegion(
            stamp=region.stamp,
            box=np.array(region.box),
            position=read_vector(region.position)
            if turn is None
            else turn @ read_vector(region.position),
            score=region.score,
            frontal=np.array(region.frontal).reshape(3, 3),
        )
        for region in msg.regions
    )


def read_features(msg: Any) -> tuple[TrackedFace, ...]:
    return tuple(TrackedFace(**_tracked(face)) for face in msg.faces)


def read_shapes(msg: Any) -> tuple[FittedFace, ...]:
    return tuple(FittedFace(**_fitted(face)) for face in msg.faces)


def read_faces(msg: Any, *, rectified: bool = False) -> tuple[Face, ...]:
    """A `FaceArray`'s faces in its header's frame, or in the rectified one that a `Rig` takes."""
    turn = rectifying_turn(msg.capture) if rectified else None
    return tuple(_face(face) if turn is None else turned(_face(face), turn) for face in msg.faces)


def with_observations(faces: tuple[Face, ...], msg: Any) -> tuple[Face, ...]:
    """The faces of a `FaceArray`, with what its `ObservationArray` adds."""
    rows, added = [list(msg.names).index(name) for name in MEASURES], {}
    for each in msg.faces:
        seen = Observation(*(np.array(a)[rows] for a in (each.values, each.noise, each.steady)))
        added[each.id] = {"observation": seen, **{key: getattr(each, key) for key in STATES}}
    return tuple(replace(face, **added.get(face.id, {})) for face in faces)


def with_blendshapes(faces: tuple[Face, ...], msg: Any) -> tuple[Face, ...]:
    added = {e.id: dict(zip(msg.names, map(_known, e.values), strict=True)) for e in msg.faces}
    return tuple(replace(face, blendshapes=added.get(face.id)) for face in faces)


def read_vector(vector: Any) -> Array:
    return np.array([vector.x, vector.y, vector.z])


def _known(number: float) -> float | None:
    return None if math.isnan(number) else float(number)


def _tracked(face: Any) -> dict[str, Any]:
    points = face.landmarks
    return {
        "id": face.id,
        "confidence": face.confidence,
        "landmarks": np.column_stack((points.x, points.y)),
        "point_confidence": np.array(points.confidence),
        "point_state": np.array(points.state),
    }


def _fitted(face: Any) -> dict[str, Any]:
    shapes = {name: _shape(getattr(face.shapes, name)) for name in FEATURES}
    return {**_tracked(face), "shapes": shapes, "lid_gap": tuple(face.lid_gap.tolist())}


def _shape(shape: Any) -> Shape:
    return Shape(
        model=shape.model,
        pose=np.array([shape.x, shape.y, shape.scale, shape.angle]),
        b=np.array(shape.b),
        contour=np.array(shape.contour).reshape(-1, 2),
        quality=shape.quality,
    )


def _signal(signal: Any) -> Signal:
    return Signal(_known(signal.value), signal.confidence, SIGNAL_STATES[signal.state])


def _face(face: Any) -> Face:
    pose = face.pose.pose
    turn = pose.orientation
    right_lids, left_lids = face.eye_opening.tolist()
    signals: dict[str, Any] = {name: _signal(getattr(face, name)) for name in SIGNALS}
    return Face(
        **_fitted(face),
        position=read_vector(pose.position),
        position_source=face.position_source,
        orientation=np.array([turn.x, turn.y, turn.z, turn.w]),
        pose_covariance=np.array(face.pose.covariance).reshape(6, 6),
        points_3d=np.array(face.points_3d).reshape(-1, 3),
        gaze=None if math.isnan(face.gaze.x) else read_vector(face.gaze),
        gaze_state=face.gaze_state,
        gaze_confidence=face.gaze_confidence,
        pupil_distance=_known(face.pupil_distance),
        eye_opening=None if math.isnan(right_lids) else (right_lids, left_lids),
        mouth_opening=_known(face.mouth_opening),
        eye_openness=(_known(face.eye_openness[0]), _known(face.eye_openness[1])),
        eyes_closed=(_signal(face.eyes_closed[0]), _signal(face.eyes_closed[1])),
        **signals,
        expression=face.expression or None,
        # As near as this message tells.
        speaking=bool(signals["lip_activity"].active),
        attends=bool(signals["eye_contact"].active),
    )


def read_transform(transform: Any) -> Array:
    """A `Transform` as a 4x4 matrix."""
    turn, matrix = transform.rotation, np.eye(4)
    matrix[:3, :3] = rotation_matrix(np.array([turn.x, turn.y, turn.z, turn.w]))
    matrix[:3, 3] = read_vector(transform.translation)
    return matrix
