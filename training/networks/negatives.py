"""Windows without a face, chosen to be the ones that the networks would be fooled by."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import PoseFitter, as_complex
from facetrack_ros.geometry.windows import Window
from facetrack_ros.models import mean_face
from facetrack_ros.networks.detector import Detector
from facetrack_ros.networks.parts import EYE, FACE, Part, face_window
from facetrack_ros.networks.sheets import Sheet
from training.networks.anchor_samples import part_window
from training.networks.clutter import Clutter, turned
from training.networks.photos import Photo


class Negative(NamedTuple):
    pyramid: Pyramid
    window: Window
    inverted: bool = False
    #: Whether the window may drift as a track would. Near a real face it must stay.
    free: bool = True


class Negatives:
    def __init__(self, part: Part, faces: list[Photo], clutter: Clutter, rng: Generator) -> None:
        self._part, self._faces, self._clutter, self._rng = part, faces, clutter, rng
        self._pose = PoseFitter(as_complex(mean_face()))
        self._hard: list[Negative] = []
        self._proposed = self._false_proposals() if part is FACE else []

    def draw(self) -> Negative:
        rng, kind = self._rng, self._rng.random()
        if kind < 0.35 and self._hard:
            return self._jolted(self._hard[-1 - rng.integers(min(len(self._hard), 8000))])
        if kind < 0.68 and self._proposed:
            return self._jolted(self._proposed[rng.integers(len(self._proposed))])
        if kind < 0.76:
            return Negative(*self._clutter.room_window())
        if kind < 0.84 and self._part is FACE:
            drawing = self._clutter.drawings[rng.integers(len(self._clutter.drawings))]
            return self._jolted(Negative(drawing, Window(48 + 48j, 96)))
        photo = self._faces[rng.integers(len(self._faces))]
        window, _ = part_window(self._part, photo, rng.random() < 0.5)
        if kind < 0.87:
            return Negative(photo.pyramid, window, inverted=True)
        if self._part is not FACE:  # the cheek for an eye, the forehead for a mouth
            centre = window.centre + photo.pose.axis * (0.75j if self._part is EYE else -1.2j)
            return Negative(photo.pyramid, Window(centre, window.span * turned(rng, 0.5)))
        if kind < 0.93:  # on its side or upside down
            leaning = window._replace(span=-window.span * np.exp(1j * rng.uniform(-1.75, 1.75)))
            return Negative(photo.pyramid, leaning, free=False)
        # A piece of the person: an ear, an eye, the neck or the collar.
        away = rng.uniform(0.1, 0.45) if photo.tight else rng.uniform(0.6, 1.1)
        zoom = rng.uniform(0.18, 0.42) if photo.tight else rng.uniform(0.3, 0.8)
        centre = window.centre + window.span * away * turned(rng, 3)
        piece = Window(centre, window.span * zoom * turned(rng, 0.5))
        return Negative(photo.pyramid, piece, free=False)

    def remember(self, drawn: list[Negative], outputs: Array) -> None:
        """Keeps those that fooled the network, centred on the face that it imagined there."""
        for negative, output in zip(drawn, outputs, strict=True):
            if output[-1] < -2:
                continue
            if self._part is FACE and negative.free:
                points = negative.window.to_image(as_complex(output[: 2 * lm.COUNT].reshape(-1, 2)))
                mirrored = negative.window.mirrored
                window = face_window(self._pose(points[lm.MIRROR] if mirrored else points))
                negative = negative._replace(window=window._replace(mirrored=mirrored))
            self._hard.append(negative)

    def _jolted(self, negative: Negative) -> Negative:
        rng, (centre, span, *_) = self._rng, negative.window
        centre += span * complex(*rng.normal(0, 0.03, 2))
        span *= np.exp(rng.normal(0, 0.07)) * turned(rng, 0.1)
        return negative._replace(window=Window(centre, span, rng.random() < 0.5))

    def _false_proposals(self) -> list[Negative]:
        detector, found = Detector(), []
        for room in self._clutter.rooms:
            for level in range(4):
                proposals = detector.in_sheet(Sheet(room, [(level, slice(0, 1 << 16))]), 0.02)
                for _, pose in sorted(proposals, key=lambda each: -each.score)[: 16 >> level]:
                    found.append(Negative(room, face_window(pose)))
        return found
