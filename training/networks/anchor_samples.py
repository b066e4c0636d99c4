"""Training examples for the face, eye and mouth networks."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.windows import Window
from facetrack_ros.networks import parts
from facetrack_ros.networks.contrast import standardised
from facetrack_ros.networks.parts import EYE, FACE, Part
from training.networks.camera import Camera
from training.networks.clutter import Clutter, turned
from training.networks.photos import Photo


class Sample(NamedTuple):
    image: Array  #: (size, size) standardised
    points: Array  #: complex, in the window
    visible: Array  #: 0 to 1 for each point
    trust: float  #: the weight of the points; 0 when there is no face
    is_face: float


def _numbers(part: Part, mirrored: bool) -> Array:
    return lm.MIRROR[part.points] if mirrored else part.points


def part_window(part: Part, photo: Photo, mirrored: bool) -> tuple[Window, Array]:
    """The ideal window, and the part's points in the image. Mirrored, the eye is the left one."""
    points = photo.points[_numbers(part, mirrored)]
    if part is EYE:
        return parts.eye_window(photo.points, photo.pose.axis, left=mirrored), points
    if part is FACE:
        return parts.face_window(photo.pose, mirrored=mirrored), points
    return parts.mouth_window(photo.points, photo.pose.axis, mirrored=mirrored), points


class Sampler:
    def __init__(self, part: Part, clutter: Clutter, rng: Generator) -> None:
        self._part, self._clutter, self._rng = part, clutter, rng
        self._camera = Camera(part.size, rng)

    def face(self, photo: Photo) -> Sample:
        part, rng = self._part, self._rng
        mirrored = rng.random() < 0.5
        window, points = part_window(part, photo, mirrored)
        # A tracked face is nearly in place, and a newly detected one is not.
        slack = (2.6 if part is FACE else 1.6) if rng.random() < 0.3 else 1.0
        dx, dy, zoom = slack * rng.normal(0, (0.03, 0.03, 0.055))
        centre = window.centre + window.span * complex(dx, dy)
        window = Window(centre, window.span * np.exp(zoom) * turned(rng, 0.085 * slack), mirrored)
        image, u = self._reshaped(photo.pyramid, window, window.from_image(points), photo.tight)

        visible = np.ones(len(u), np.float32)
        if photo.hidden is not None:
            visible -= photo.hidden[_numbers(part, mirrored)]
        if part is EYE:  # the far one goes behind the nose
            visible *= np.interp(photo.turn * (1 if mirrored else -1), (0.7, 0.88), (1, 0))
        masked = visible.mean() < 0.7
        pixels = (u + 0.5 + 0.5j) * part.size - 0.5 - 0.5j
        if rng.random() < {"face": 0.3, "eye": 0.18, "mouth": 0.1}[part.network] / (1 + 4 * masked):
            eye_distance = abs(photo.pose.axis / window.span) * part.size
            where = rng.choice(pixels) + eye_distance * complex(*rng.normal(0, 0.4, 2))
            if part is FACE:  # more often from the side or from below than in the very middle
                where += rng.random() * (where - part.size * (0.5 + 0.45j))
            skin = float(np.median(image[part.size // 3 : -part.size // 3 : 2, 8:-8:2]))
            span = eye_distance * rng.uniform(1.2, 3.6)
            if part is FACE and rng.random() < 0.35:  # a book or a mask, mostly from below
                span = eye_distance * rng.uniform(3.5, 6)
                away = 1j * turned(rng, 0.25 if rng.random() < 0.6 else 3)
                where = pixels[lm.NOSE_TIP] + away * span * rng.uniform(0.2, 0.45)
            image, alpha = self._clutter.cover(image, where, span, skin)
            rows, columns = (
                np.clip([pixels.imag, pixels.real], 0, part.size - 1).round().astype(int)
            )
            visible *= 1 - alpha[rows, columns]
        seen = visible[17:].mean() if part is FACE else visible.mean()
        is_face = float(np.clip((seen - 0.08) / 0.17, 0, 1))
        resolution = self._resolution(abs(window.span / photo.pose.axis))
        image = standardised(self._camera.recorded(image, resolution))
        return Sample(image, u, visible, photo.trust * (0.2 + 0.8 * is_face), is_face)

    def other(self, pyramid: Pyramid, window: Window, *, inverted: bool = False) -> Sample:
        """Anything but a face, treated as a face would be, so that only the content differs."""
        part, rng = self._part, self._rng
        nothing = np.zeros(len(part.points))
        image, _ = self._reshaped(pyramid, window, nothing + 0j, tight=False, inverted=inverted)
        for _ in range(rng.choice([0] * 9 + [1, 1, 2])):
            where = part.size * complex(*rng.random(2))
            span = part.size * rng.uniform(0.6, 1.6)
            image, _ = self._clutter.cover(image, where, span, rng.uniform(50, 200))
        resolution = self._resolution({"face": 3.0, "eye": 1.0, "mouth": 1.4}[part.network])
        image = standardised(self._camera.recorded(image, resolution))
        return Sample(image, nothing + 0j, nothing.astype(np.float32), 0.0, 0.0)

    def _resolution(self, eye_distances: float) -> float:
        """Sensor pixels for each of the crop's, for a face whose eyes are 8 px apart or more."""
        small = self._part is FACE and self._rng.random() < 0.2
        apart = self._rng.uniform(7.5, 15) if small else 10 * 11 ** self._rng.random() ** 0.55
        return apart * eye_distances / self._part.size

    def _reshaped(
        self, pyramid: Pyramid, window: Window, u: Array, tight: bool, inverted: bool = False
    ) -> tuple[Array, Array]:
        """The lit crop, a little stretched and sheared, with something else beyond the photo."""
        rng, size = self._rng, self._part.size
        strain = complex(*rng.normal(0, 0.035, 2))
        index = max(0, int(np.log2(abs(window.span) / size) + rng.uniform(0.1, 0.5)))
        source = pyramid.level(index)
        corners = (np.array([0, 1, 1j]) + 0.5 + 0.5j) / size - 0.5 - 0.5j
        origin, right, down = window.to_image(corners + strain * corners.conj()) / 2**index
        steps = np.array([right - origin, down - origin, origin])
        matrix, flags = np.array([steps.real, steps.imag]), cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        beyond = rng.random()
        border = cv2.BORDER_REPLICATE if beyond < 0.75 else cv2.BORDER_REFLECT
        image = cv2.warpAffine(source, matrix, (size, size), flags=flags, borderMode=border)
        if self._part is FACE and beyond < 0.55:
            if tight:
                photo = np.ones(source.shape, np.float32)
                alpha = cv2.warpAffine(photo, matrix, (size, size), flags=flags)
            else:
                alpha = np.zeros((size, size), np.float32)
                left, top, width, height = rng.integers(8, size=4)
                alpha[top : size - height, left : size - width] = 1
            if beyond > 0.2:
                alpha = np.clip(2 * cv2.blur(alpha, (5, 5)) - 1, 0, 1)
            flat = np.full_like(image, rng.choice([0, rng.integers(256)]))
            backdrop = flat if beyond < 0.12 else self._clutter.backdrop(size)
            image = cv2.blendLinear(image, backdrop, alpha, 1 - alpha)
        u = (u - strain * u.conj()) / (1 - abs(strain) ** 2)
        return self._camera.lit(~image if inverted else image), u
