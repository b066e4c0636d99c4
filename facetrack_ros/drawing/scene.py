"""The 3D picture of the faces, as plain values that the visualizer turns into messages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing import figure
from facetrack_ros.faces import Face

#: One point of the cloud, as `PointCloud2` lays it out. `rgb` holds blue, green, red and 0.
CLOUD_POINT = np.dtype([("xyz", "<f4", 3), ("rgb", "u1", 4)])
_TEXT_HEIGHT = 0.026


@dataclass(frozen=True, eq=False)
class Mark:
    group: str  #: what it shows
    number: int  #: the face's place in the list, so that a group never outgrows the faces in view
    kind: Literal["lines", "arrow", "text"]
    points: Array  #: (N, 3) metres: pairs of ends, an arrow's tail and tip, or where text stands
    colours: Sequence[figure.Colour]  #: one for each point of `lines`, or else just one
    size: float  #: a line's width or the text's height, in metres
    text: str = ""


def marks(faces: Sequence[Face]) -> list[Mark]:
    """Each face's contours, axes and label, and its gaze where that is known."""
    found = []
    for number, face in enumerate(faces):
        ends = face.points_3d[figure.SEGMENTS.ravel()]
        states = np.repeat(figure.segment_states(face.point_state), 2).tolist()
        colours = [figure.STATES[state] for state in states]
        found.append(Mark("contours", number, "lines", ends, colours, 0.0012))

        ends = np.array([end for tip in figure.axis_tips(face) for end in (face.position, tip)])
        colours = [colour for colour in figure.AXES for _ in range(2)]
        found.append(Mark("axes", number, "lines", ends, colours, 0.003))

        # rviz draws a space far too wide for text of this size.
        rows = [face.id, figure.distance(face).replace(" ", "")]
        rows += [activity.replace(" ", "_") for activity in figure.activities(face)]
        above = face.position[None] - (0, 0.07 + _TEXT_HEIGHT * len(rows) / 2, 0)
        text = "\n".join(rows)
        found.append(Mark("label", number, "text", above, [figure.WHITE], _TEXT_HEIGHT, text))

        if face.gaze is not None:
            ends = np.array([face.position, face.position + figure.GAZE_LENGTH * face.gaze])
            found.append(Mark("gaze", number, "arrow", ends, [figure.gaze_colour(face)], 0.003))
    return found


def cloud(faces: Sequence[Face]) -> Array:
    """The 70 points of every face as `CLOUD_POINT`s, coloured by their state."""
    points = [
        (point, (*figure.STATES[state], 0))
        for face in faces
        for point, state in zip(face.points_3d, face.point_state.tolist(), strict=True)
    ]
    return np.array(points, CLOUD_POINT)
