"""A 3D head, made from one frontal photo and its model-labelled mesh."""

from __future__ import annotations

from functools import cache

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.models import load_arrays
from facetrack_ros.simulation import expression, mesh, portraits, props, texture

#: Of a head of size 1 that looks into the distance, in mm.
PUPIL_DISTANCE = 63.0
#: The mesh's lower face recedes by this slope against a scanned head's.
_RECESSION = 0.1
#: For the rings from the face's edge to the back of the skull: how far each has got from that
#: edge to the head's outline, how far back it lies in mm at least, and its share of the width.
_RINGS = ((0.55, 42, 1), (0.9, 70, 1), (1, 100, 1), (1, 145, 0.86), (1, 185, 0.45), (1, 195, 0.01))


@cache
def _model() -> dict[str, Array]:
    return load_arrays(portraits.MODEL)


class Head:
    """A neutral head in mm: the sellion at 0, x to the image's right, y down, z backward.

    `photo` is BGR and looks at the lens. `vertices` is MediaPipe's (478, 3) mesh of it in pixels.
    The lips are closed, and a `smiling` photo is made neutral.
    """

    def __init__(
        self,
        photo: Array,
        vertices: Array,
        *,
        smiling: bool = False,
        shirt: tuple[int, int, int] = (110, 85, 50),
    ) -> None:
        right, left = vertices[mesh.PUPILS]
        mm_per_pixel = PUPIL_DISTANCE / float(np.linalg.norm(left - right))
        self.texture = texture.HeadTexture(photo, vertices[:, :2], mm_per_pixel, smiling)
        self.body = props.body(self.texture.skin, shirt)
        axes = _level_axes(vertices)
        face = (vertices - vertices[mesh.SELLION]) @ axes.T * mm_per_pixel
        face[:, 2] -= _RECESSION * np.maximum(face[:, 1], 0)
        #: (2, 3) the pupils of eyes that look straight ahead.
        self.pupils = face[mesh.PUPILS]
        lids = np.c_[mesh.UPPER_LIDS[:, 3:6], mesh.LOWER_LIDS[:, 3:6]]
        self.pupils[:, 2] = face[lids, 2].mean() + 0.5

        skull, skull_shift = _skull(face[mesh.OVAL])
        skull_uv = self.texture.uv[mesh.OVAL] + texture.TEXELS_PER_MM * skull_shift @ axes[:2, :2]
        rest = np.vstack([face[: mesh.SKIN_COUNT], skull.reshape(-1, 3)])
        rest = expression.close_lips(rest)
        self._rest = expression.undo_smile(rest) if smiling else rest
        self._rest[mesh.SELLION] = 0
        moves = (expression.jaw_drop, expression.smile, expression.brow_raise, expression.frown)
        self._moves = np.stack([move(self._rest) for move in moves], axis=-1)
        self._moves[mesh.SELLION] = 0

        rings = np.vstack(
            [mesh.OVAL, np.arange(mesh.SKIN_COUNT, len(rest)).reshape(len(skull), -1)]
        )
        rings = np.c_[rings, rings[:, 0]]
        skin = np.vstack([_model()["triangles"], *map(mesh.strip, rings[:-1], rings[1:])])
        eyes = list(map(mesh.strip, mesh.UPPER_LIDS, mesh.LOWER_LIDS))
        self._mouth = mesh.strip(mesh.UPPER_LIP[0], mesh.LOWER_LIP[0])
        #: (T, 3) vertex numbers: the right eye's opening, the left's, the skin, the open mouth.
        self.triangles = np.vstack([*eyes, skin, self._mouth])
        self.triangles_per_eye = len(eyes[0])
        white = mesh.strip(*(np.c_[texture.WHITE_COLUMNS, [row] * 9] for row in texture.WHITE_ROWS))
        uv = np.vstack([self.texture.uv[: mesh.SKIN_COUNT], skull_uv.reshape(-1, 2)])
        self._fixed_uv = np.concatenate([white, white, uv[skin]])

    def vertices(
        self, mouth_opening: float, smile: float, brow_raise: float, frown: float
    ) -> Array:
        """(V, 3) with open eyes. `mouth_opening` is in mm, and the others run from 0 to 1."""
        return self._rest + self._moves @ (mouth_opening, smile, brow_raise, frown)

    def uv(self, vertices: Array) -> Array:
        """(T, 3, 2) the triangles' corners in the texture."""
        from_lips = vertices[self._mouth, :2] - self._rest[mesh.UPPER_LIP[0, 5], :2]
        mouth = texture.MOUTH_ORIGIN + texture.TEXELS_PER_MM * np.clip(from_lips, -50, 40)
        return np.concatenate([self._fixed_uv, mouth])


def skin_landmarks(vertices: Array) -> Array:
    """Points 0 to 67 of a head's vertices."""
    return _model()["landmarks"] @ vertices[: mesh.SKIN_COUNT]


@cache
def portrait_head(name: str) -> Head:
    """The head of `astronaut` or `hopper`."""
    photo = portraits.read_portrait(name)
    if name == "astronaut":
        return Head(photo, _model()[name], smiling=True, shirt=(150, 105, 45))
    return Head(photo, _model()[name], shirt=(75, 95, 60))


def _level_axes(vertices: Array) -> Array:
    """The rotation that takes the photo's roll and yaw out of a mesh. Its pitch counts as level."""
    pairs = np.c_[mesh.UPPER_LIDS, mesh.CHEEKS, [mesh.OVAL[:18:-1], mesh.OVAL[1:18]]]
    x = (vertices[pairs[1]] - vertices[pairs[0]]).sum(axis=0)
    x /= np.linalg.norm(x)
    y = np.cross((0, 0, 1), x)
    y /= np.linalg.norm(y)
    return np.array([x, y, np.cross(x, y)])


def _skull(oval: Array) -> tuple[Array, Array]:
    """(rings, 36, 3) vertices behind the face's edge, and their (rings, 36, 2) mm in the photo."""
    centre = np.array([oval[:, 0].mean(), 10.0])
    outward = oval[:, :2] - centre
    outward /= np.linalg.norm(outward, axis=1, keepdims=True)
    # Hair stands 50 mm above the forehead, and the underside of the jaw is hidden from the front.
    margin = np.interp(outward[:, 1], (-1, -0.75, -0.3, 0.2, 0.5, 1), (54, 38, 13, 4, -3, -8))
    rings, shifts = [], []
    for reach, depth, width in _RINGS:
        edge = oval[:, :2] + (reach * margin)[:, None] * outward
        behind = np.maximum(depth, oval[:, 2] + 0.2 * depth)
        rings.append(np.c_[centre + width * (edge - centre), behind])
        # The photo ends at the outline, so the back of the head repeats what lies inside it.
        shifts.append(
            np.where(margin > 0, reach * width * margin, -0.06 * depth)[:, None] * outward
        )
    return np.array(rings), np.array(shifts)
