"""Holding a face by its forehead and hair, while hands or a book cover all of its features."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.networks.anchors import Anchors
from facetrack_ros.windows import Pyramid, Window

_SIZE = 14
#: Seconds after the face was last seen clearly.
_LONGEST = 1.5
_LEAST_CORRELATION = 0.8


class Crown:
    def __init__(self, stamp: float, face: Anchors, pyramid: Pyramid) -> None:
        self._stamp, self._face = stamp, face
        self._window = Window(face.t - 1.1j * face.a, 1.4 * face.a)
        self._pixels = pyramid.cut(self._window, _SIZE)

    def hidden_face(self, stamp: float, pyramid: Pyramid) -> Anchors | None:
        """The face, with no point visible, if the top of the head is still about where it was."""
        if stamp - self._stamp > _LONGEST or self._pixels.std() < 3:
            return None
        view = pyramid.cut(self._window._replace(span=2 * self._window.span), 2 * _SIZE)
        scores = cv2.matchTemplate(view, self._pixels, cv2.TM_CCOEFF_NORMED)
        _, best, _, place = cv2.minMaxLoc(scores)
        if best < _LEAST_CORRELATION:
            return None
        face, shift = self._face, self._window.span * (complex(*place) / _SIZE - 0.5 - 0.5j)
        return Anchors(
            face.points + shift, np.zeros_like(face.visible), -0.5, face.a, face.t + shift
        )
