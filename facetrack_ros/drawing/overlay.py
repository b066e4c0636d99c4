"""The camera's image with what was found in it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing import figure
from facetrack_ros.drawing.pen import Pen
from facetrack_ros.faces import Face, TrackedFace
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.camera import Rig

_PUPILS = (landmarks.RIGHT_PUPIL, landmarks.LEFT_PUPIL)


def marked_old(overlay: Array) -> Array:
    """A dim copy, which says that no newer image has come."""
    pen = Pen(overlay // 3)
    pen.caption(["old: the camera has stopped"], overlay.shape[1] / 2, overlay.shape[0] / 2)
    return pen.image


def draw_overlay(
    image: Array,
    faces: Iterable[TrackedFace],
    rig: Rig | None = None,
    names: Mapping[str, str] | None = None,
) -> Array:
    """A BGR copy of the left image, with each face's contours, pupils and name or id.

    Measured points are green, predicted ones orange and lost ones grey. A `Face`, whose 3D values
    must be in the rectified frame, also gets its distance, axes, gaze and signals.
    """
    pen = Pen(image)
    for face in faces:
        points = face.landmarks
        states = figure.segment_states(face.point_state)
        for state in sorted(set(states.tolist())):
            pen.lines(points[figure.SEGMENTS[states == state]], figure.STATES[state])
        if isinstance(face, Face):
            _draw_directions(pen, face, rig)
        for pupil in _PUPILS:
            pen.dots(points[[pupil]], figure.STATES[face.point_state[pupil]], 1.2)

        (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
        name = figure.in_ascii((names or {}).get(face.id, face.id))
        title = f"{name}  {figure.distance(face)}" if isinstance(face, Face) else name
        pen.caption([title], (left + right) / 2, top - 0.3 * (bottom - top), above=True)
        if isinstance(face, Face) and (activities := figure.activities(face)):
            pen.caption(activities, (left + right) / 2, bottom + 0.1 * (bottom - top))
    return pen.image


def _draw_directions(pen: Pen, face: Face, rig: Rig | None) -> None:
    origin, *tips = _project(np.vstack([face.position, figure.axis_tips(face)]), face, rig)
    for tip, colour in zip(tips[::-1], figure.AXES[::-1], strict=True):
        pen.lines(np.array([[origin, origin + 0.6 * (tip - origin)]]), colour, weight=2)
    if face.gaze is not None:
        pupils = face.points_3d[_PUPILS, :]
        reach = min(figure.GAZE_LENGTH / 2, face.position[2] / 2)
        starts, ends = _project(np.vstack([pupils, pupils + reach * face.gaze]), face, rig).reshape(
            2, 2, 2
        )
        seen = face.landmarks[_PUPILS, :]
        pen.lines(np.stack([seen, seen + ends - starts], axis=1), figure.gaze_colour(face))
        pen.dots(seen + ends - starts, figure.gaze_colour(face), 2.5, filled=False)


def _project(points: Array, face: Face, rig: Rig | None) -> Array:
    """Without a calibration, the face's own points tell which pinhole was assumed."""
    if rig is not None:
        return rig.project(points)
    rays = face.points_3d[:, :2] / face.points_3d[:, 2:]
    focal = np.sqrt(face.landmarks.var(axis=0).sum() / rays.var(axis=0).sum())
    return focal * (points[:, :2] / points[:, 2:] - rays.mean(axis=0)) + face.landmarks.mean(axis=0)
