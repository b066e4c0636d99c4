"""Tells pictures from people by one frame, for a tracker that has more faces than places."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.models import load_arrays
from facetrack_ros.stereo.face_surface import FaceGuess
from facetrack_ros.stereo.gauge import DepthGauge, History
from facetrack_ros.stereo.pictures import PictureTest

#: Radians by which a head's turn may be out, when it comes from a plain affine fit.
_SLOPE_SIGMA = 0.2


class Screen:
    def __init__(self, folder: str = "") -> None:
        shape = load_arrays("social.npz", folder)["shape"]
        self._shape = (shape - shape[landmarks.RIGHT_PUPIL]) / EYE_DISTANCE

    def is_picture(self, frame: Frame, points: Array, visible: Array, *, suspect: bool) -> bool:
        """Of the face at (70, 2) `points`. A `suspect` one that is nearly flat counts as flat."""
        if frame.rig is None or not frame.has_depth:
            return False
        past = History(picture=PictureTest(flat=suspect))
        guess = self._guess(frame.rig.to_rectified(points), visible * (visible >= 0.5))
        DepthGauge().measure(frame, [(guess, past)])
        return bool(past.picture.verdict)

    def _guess(self, pixels: Array, trust: Array) -> FaceGuess:
        """The average head under the scaled rotation that is nearest to the best affine camera."""
        centred = self._shape - self._shape.mean(axis=0)
        camera = np.linalg.lstsq(centred, pixels, rcond=None)[0].T
        turn, scales, axes = np.linalg.svd(camera, full_matrices=False)
        relief = self._shape @ np.cross(*turn @ axes)
        return FaceGuess(pixels, relief, trust, float(scales[0]), (_SLOPE_SIGMA, _SLOPE_SIGMA))
