"""What is drawn of a face, in the overlay and in rviz alike. Colours are BGR."""

from __future__ import annotations

import unicodedata

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face, PointState
from facetrack_ros.geometry.rotations import rotation_matrix

Colour = tuple[int, int, int]

WHITE: Colour = (255, 255, 255)
GAZE: Colour = (255, 80, 255)
CONTACT: Colour = (0, 255, 255)
#: x, y and z, as rviz colours them.
AXES: tuple[Colour, ...] = ((60, 60, 255), (60, 220, 60), (255, 130, 40))
STATES: dict[int, Colour] = {
    PointState.MEASURED: (130, 255, 90),
    PointState.PREDICTED: (0, 160, 255),
    PointState.LOST: (150, 150, 150),
}
#: Metres.
AXIS_LENGTH = 0.06
GAZE_LENGTH = 0.2


def _open(first: int, last: int) -> list[tuple[int, int]]:
    return [(point, point + 1) for point in range(first, last)]


def _closed(first: int, last: int) -> list[tuple[int, int]]:
    return [*_open(first, last), (last, first)]


#: (N, 2) the points that the contours join: jaw, brows, nose, eyes and lips.
SEGMENTS = np.array(
    [
        *(_open(0, 16) + _open(17, 21) + _open(22, 26) + _open(27, 30) + _open(31, 35)),
        *(_closed(36, 41) + _closed(42, 47) + _closed(48, 59) + _closed(60, 67)),
    ]
)


def segment_states(point_state: Array) -> Array:
    """Each segment is as uncertain as its worse end."""
    return point_state[SEGMENTS].max(axis=1)


def axis_tips(face: Face) -> Array:
    """(3, 3) the ends of the face frame's x, y and z axes."""
    return face.position + AXIS_LENGTH * rotation_matrix(face.orientation).T


def gaze_colour(face: Face) -> Colour:
    return CONTACT if face.eye_contact.active else GAZE


def distance(face: Face) -> str:
    """From the camera, with `~` before an estimate."""
    about = "~" if face.position_source == "estimated" else ""
    return f"{about}{np.linalg.norm(face.position):.2f} m"


def activities(face: Face) -> list[str]:
    """The expression, unless it is neutral, and the signals that say yes."""
    right, left = (eye.active for eye in face.eyes_closed)
    signals = {
        str(face.expression): face.expression not in (None, "neutral"),
        "eye contact": face.eye_contact.active,
        "eyes closed": right and left,
        "right eye closed": right and not left,
        "left eye closed": left and not right,
        "smile": face.smile.active,
        "talking": face.speaking,
        "mouth open": face.mouth_open.active,
        "brows raised": face.brow_raise.active,
        "frown": face.frown.active,
    }
    return [name for name, active in signals.items() if active]


def in_ascii(text: str) -> str:
    """The fonts of OpenCV and rviz lack most other letters."""
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return "".join(letters).encode("ascii", "replace").decode()
