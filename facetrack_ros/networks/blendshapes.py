"""The blendshape network: how far each of ARKit's movements of the face has gone."""

from __future__ import annotations

from facetrack_ros.faces import BLENDSHAPES
from facetrack_ros.geometry.similarity import Similarity
from facetrack_ros.geometry.windows import Window

NAME = "blendshapes"
ROWS, COLUMNS = 80, 64
#: The network's first outputs are logits: of the weight of each of `BLENDSHAPES` on a stranger, and
#: of worried brows, whose inner ends are both raised and drawn together.
WEIGHTS, WORRY = slice(0, len(BLENDSHAPES)), len(BLENDSHAPES)
#: The others are each weight plus an offset that is steady for one person. They show slight
#: movements, which on a stranger could as well be the build of the face.
LEVELS = slice(WORRY + 1, WORRY + 1 + len(BLENDSHAPES))


def face_window(pose: Similarity) -> Window:
    """From cheek to cheek. Its rows reach from the forehead's creases to the chin."""
    return Window(pose(0.52j), 2 * pose.axis)
