"""ICT FaceKit's head, bent onto a calm face in a photo, which then makes any of ARKit's shapes."""

from __future__ import annotations

import re
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from scipy.interpolate import RBFInterpolator

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import BLENDSHAPES
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import Similarity, as_complex, as_points
from facetrack_ros.geometry.windows import Window
from facetrack_ros.networks.blendshapes import face_window
from training import datasets
from training.classical.head_model import align
from training.edits import creases, shading
from training.networks.photos import pose

#: Where the parts' vertices begin, as the kit's README lists them.
_SKIN, _SKULL, _THROAT, _SOCKETS, _GUMS, _TEETH, _LEFT_BALL, _RIGHT_BALL, _LASHES = range(9)
_STARTS = (0, 9409, 11248, 13294, 14062, 17039, 21451, 23021, 24591)
#: The kit's shapes move only the lids. At a weight of 1, its pupils move by so many eye distances,
#: which is a turn of 30 degrees.
_GLANCE = 0.1
_LOOKS = np.array(
    [
        [BLENDSHAPES.index(f"eyeLook{way}{side}") for way in ("In", "Out", "Down", "Up")]
        for side in ("Right", "Left")
    ]
)
_WAYS = np.array([[1, -1, 1j, -1j], [-1, 1, 1j, -1j]])
_BLINKS = [BLENDSHAPES.index(f"eyeBlink{side}") for side in ("Right", "Left")]
#: The texture's side, and its texels to an eye distance.
_TEXTURE, _TEXELS = 192, 56
#: The landmarks that are laid on the photo's. Brows are only painted, so they lie where they will.
_PINNED = np.r_[2:15:2, 27, 30:60, 61:64]


class Kit(NamedTuple):
    """In cm, with x to the image's right, y down and z backward."""

    vertices: Array
    triangles: Array
    parts: Array  #: of each vertex
    landmarks: Array  #: the vertices of the 70 points
    identities: Array  #: (40, V, 3)
    shapes: Array  #: (52, V, 3) in the order of `BLENDSHAPES`. It has no tongueOut.


@cache
def kit() -> Kit:
    """Only what can be seen from the front."""
    folder, axes = datasets.folder("ict_facekit"), np.float32([1, -1, -1])
    lines = [*map(str.split, (folder / "generic_neutral_mesh.obj").read_text().splitlines())]
    vertices = np.float32([line[1:4] for line in lines if line[:1] == ["v"]]) * axes
    faces = [[int(w.split("/")[0]) - 1 for w in line[1:]] for line in lines if line[:1] == ["f"]]
    triangles = np.array([(f[0], f[i - 1], f[i]) for f in faces for i in range(2, len(f))])
    parts = np.searchsorted(_STARTS, np.arange(len(vertices)), "right") - 1
    front = np.select([parts == _SKIN, parts == _THROAT, parts >= _LEFT_BALL], [2, 0, 8.2], 8.5)
    shown = (vertices[:, 2] < -front) & ~np.isin(parts, (_SKULL, _SOCKETS, _LASHES))
    kept, triangles = np.unique(triangles[shown[triangles].all(axis=1)], return_inverse=True)

    listed = re.findall(r"^ +((?:\d+, ){67}\d+)", (folder / "README.md").read_text(), re.MULTILINE)
    pupils = [np.argmin(vertices[:, 2] * (parts == ball)) for ball in (_RIGHT_BALL, _LEFT_BALL)]
    landmarks = np.searchsorted(kept, [*map(int, listed[0].split(",")), *pupils])
    shapes = np.zeros((len(BLENDSHAPES), len(kept), 3), np.float32)
    with np.load(folder / "deltas.npz") as deltas:
        identities = [deltas[key][kept] * axes for key in sorted(deltas) if "identity" in key]
        for key in deltas:
            for name in {key.replace("_L", "Left").replace("_R", "Right"), key.split("_")[0]}:
                if name in BLENDSHAPES:
                    shapes[BLENDSHAPES.index(name)] += deltas[key][kept] * axes
    triangles = triangles.reshape(-1, 3)
    return Kit(vertices[kept], triangles, parts[kept], landmarks, np.array(identities), shapes)


def _lid_gaps(points: Array) -> Array:
    return abs(points[[[37, 38], [43, 44]]] - points[[[41, 40], [47, 46]]]).mean(axis=1)


def _eyeballs(photo: Array, points: Array, size: float, rng: Generator) -> Array:
    """The photo's eyes, with the white and the iris painted on where the lids hid them."""
    openings = np.zeros(photo.shape, np.uint8)
    cv2.fillPoly(openings, as_points(points[36:48]).round().astype(int).reshape(2, 6, 2), (1,))
    iris, white = np.percentile(photo[openings > 0], (rng.uniform(8, 30), rng.uniform(85, 100)))
    rows, columns = np.indices(photo.shape)
    away = abs((columns + 1j * rows)[..., None] - points[lm.PUPILS]).min(axis=2) / size
    radii = np.array([0.03, 0.045, 0.085, 0.105]) * rng.uniform(0.93, 1.07)
    painted = np.interp(away, radii, (0.5 * iris, iris, iris, white * rng.uniform(0.9, 1.3)))
    real = cv2.blur(cv2.erode(openings, np.ones((3, 3))).astype(np.float32), (3, 3))
    return (painted + rng.random() ** 0.5 * real * (photo - painted)).astype(np.float32)


class KitHead:
    """`points` are the (70, 3) of the grey `photo`, whose face is at rest with its lips closed."""

    def __init__(self, photo: Array, points: Array, rng: Generator) -> None:
        seen = pose(as_complex(points[:, :2]))
        window = Window(seen(0.45j), _TEXTURE / _TEXELS * seen.axis)
        photo, zoom = Pyramid(photo).cut(window, _TEXTURE), _TEXELS / seen.size
        level = (window.from_image(as_complex(points[:, :2])) + 0.5 + 0.5j) * _TEXTURE - 0.5 - 0.5j
        points = np.c_[as_points(level), zoom * points[:, 2]]
        model, self._photo = kit(), photo.astype(np.float32)
        rest = model.vertices + np.tensordot(rng.normal(0, 0.7, 40), model.identities, 1)
        self._rotation, self._scale = align(rest[model.landmarks[17:]], points[17:])
        to_photo = self._scale * self._rotation.T
        rest = (rest - rest[model.landmarks[17:]].mean(axis=0)) @ to_photo + points[17:].mean(0)
        wanted, own = points[:, :2].copy(), rest[model.landmarks, :2]
        wanted[61:64] = (wanted[61:64] + wanted[67:64:-1] + own[61:64] - own[67:64:-1]) / 2
        bend = RBFInterpolator(own[_PINNED], (wanted - own)[_PINNED], smoothing=self._scale**2 / 10)
        rest[:, :2] += bend(rest[:, :2])
        self._rest, self._flat = rest.astype(np.float32), as_complex(rest[:, :2])
        self._shapes = model.shapes @ to_photo.astype(np.float32)
        flat = self._flat[model.landmarks]
        self._shapes[_BLINKS] *= (_lid_gaps(flat) / _lid_gaps(as_complex(own)))[:, None, None]
        self._normals = shading.normals(self._rest, model.triangles)

        seen = as_complex(points[:, :2])
        self._axis = pose(seen).axis
        self._pupils = seen[lm.PUPILS] - flat[lm.PUPILS]
        self._eyeballs = _eyeballs(self._photo, seen, abs(self._axis), rng)
        self._creases = creases.drawn(photo.shape, seen, self._axis, rng)
        skin = np.percentile(photo[64:128, 64:128], 80)
        self._albedo = np.zeros(len(_STARTS), np.float32)
        self._albedo[[_THROAT, _GUMS, _TEETH]] = skin * rng.uniform(
            (0.1, 0.2, 0.7), (0.9, 0.7, 1.25)
        )
        self._parts = [np.flatnonzero(model.parts == each) for each in (_RIGHT_BALL, _LEFT_BALL)]
        self._inside = np.flatnonzero(self._albedo[model.parts])
        self._light = rng.normal((0, -0.5, -0.8), (0.45, 0.25, 0.1)).astype(np.float32)
        self._light *= rng.uniform(0.3, 0.8) / np.linalg.norm(self._light)

    def smooth(self) -> None:
        """From now on, its skin moves without creasing."""
        self._creases = []

    def picture(self, weights: Array, turn: Array, backdrop: Array, wider: float) -> Array:
        """The head after the (3, 3) `turn`, in a square `wider` times the network's window."""
        model, side, vertices = kit(), 2 * len(backdrop), self._rest.copy()
        for shape in np.flatnonzero(weights):
            vertices += np.float32(weights[shape]) * self._shapes[shape]
        values = np.array([*self._texels(weights), self._brightness(vertices)], np.float32).T
        vertices = vertices @ turn.T.astype(np.float32)
        window = face_window(pose(as_complex(vertices[model.landmarks, :2])))
        zoom = side / wider / window.span
        to_picture = Similarity(zoom, (side - 1) / 2 * (1 + 1j) - zoom * window.centre)
        vertices[:, :2] = as_points(to_picture(as_complex(vertices[:, :2])))
        u, v, light = shading.rasterised(vertices, model.triangles, values, side)
        skin = creases.applied(self._photo, self._creases, weights)
        texture = np.vstack([skin, self._eyeballs, np.ones_like(skin[:4])])
        image = cv2.remap(texture, u, v, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE) * light
        image = np.where(light > 0, image, cv2.resize(backdrop, (side, side)))
        return cv2.convertScaleAbs(cv2.resize(image, backdrop.shape, None, 0, 0, cv2.INTER_AREA))

    def _texels(self, weights: Array) -> tuple[Array, Array]:
        """Each vertex's place in a texture of the skin, then the eyeballs, then a plain strip."""
        flat, height = self._flat.copy(), len(self._photo)
        np.clip(flat.imag, 0, height - 1, out=flat.imag)
        glances = _GLANCE * self._axis * (weights[_LOOKS] * _WAYS).sum(axis=1)
        for ball, shift in zip(self._parts, self._pupils - glances, strict=True):
            flat[ball] += shift + 1j * height
        flat[self._inside] = 1j * (2 * height + 2)
        return flat.real, flat.imag

    def _brightness(self, vertices: Array) -> Array:
        """The photo has the light of the face at rest, so only its change is added."""
        model = kit()
        now, before = (
            np.maximum(each @ self._light, 0) + 0.3
            for each in (shading.normals(vertices, model.triangles), self._normals)
        )
        brightness = np.minimum(now / before, 1.35)
        for ball in self._parts:
            brightness[ball] = 1
        inside, lips = self._inside, vertices[model.landmarks[62]]
        depth = ((vertices[inside] - lips) @ self._rotation[:, 2] / self._scale).clip(0)
        shadow = np.exp(-((depth / 2.2) ** 2)) * now[inside] / now.max() + 0.25
        brightness[inside] = self._albedo[model.parts[inside]] * shadow
        return brightness
