"""A full face-recognition network, which the user brings: Intel's, or OpenCV's SFace."""

from __future__ import annotations

import hashlib
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import fit_similarity
from facetrack_ros.geometry.windows import Window, warp_smoothly
from facetrack_ros.models import load_arrays
from facetrack_ros.networks.runtime import session_of

MODEL = "likeness.npz"


class Kind(NamedTuple):
    name: str
    #: Where its maker puts the eyes, the nose's tip and the mouth's corners, in sides of the input.
    places: Array
    rgb: bool
    chance: float  #: the likeness that one pair of strangers in a thousand reaches


_INTEL = np.array([316 + 462j, 683 + 462j, 500 + 641j, 349 + 825j, 653 + 825j]) / 1000
_SFACE = np.array([38.8 + 52.2j, 74 + 52j, 56.5 + 72.2j, 42 + 92.9j, 71.2 + 92.7j]) / 112
#: By the input's side and the output's length. Both take values from 0 to 255.
_KINDS = {
    (128, 256): Kind("intel", _INTEL, False, 0.37),
    (112, 128): Kind("sface", _SFACE, True, 0.363),
}


class Recogniser:
    def __init__(self, file: str, folder: str = "") -> None:
        path = Path(file).expanduser()
        try:
            model = path.read_bytes()
        except OSError as error:
            raise InputError(f"the recogniser {path} cannot be read: {error.strerror}") from None
        self._session = session_of(model, path)
        image, output = self._session.get_inputs()[0], self._session.get_outputs()[0]
        self._input, self._side = image.name, image.shape[-1]
        kind = _KINDS.get((self._side, output.shape[1] if len(output.shape) > 1 else 0))
        if kind is None or image.shape[1:] != [3, self._side, self._side]:
            raise InputError(
                f"the recogniser {path} is neither face-reidentification-retail-0095 nor SFace: "
                f"it turns {image.shape} into {output.shape}"
            )
        self._kind, self.chance = kind, kind.chance
        self._shared = load_arrays(MODEL, folder).get(
            kind.name, np.zeros((1, output.shape[1]), "f4")
        )
        #: It differs if the vectors may.
        self.digest = hashlib.sha256(model + self._shared.tobytes()).hexdigest()

    def crop(self, image: Array, points: Array) -> Array:
        """The face with these (70,) complex points, as the network was trained to see it."""
        five = np.r_[lm.eye_centres(points), points[[lm.NOSE_TIP, lm.MOUTH_RIGHT, lm.MOUTH_LEFT]]]
        placing = fit_similarity(five, self._kind.places)
        window = Window(placing.inverse(0.5 + 0.5j), 1 / placing.axis)
        crop = warp_smoothly(image, window, self._side)
        return crop if crop.ndim == 3 else cv2.cvtColor(crop, cv2.COLOR_GRAY2BGR)

    def __call__(self, crop: Array) -> Array:
        """A unit vector. The product of two is their likeness."""
        return damped(self.raw(crop), self._shared)

    def raw(self, crop: Array) -> Array:
        planes = (crop[..., ::-1] if self._kind.rgb else crop).transpose(2, 0, 1)[None]
        vector = self._session.run(None, {self._input: planes.astype(np.float32)})[0].ravel()
        return vector / np.linalg.norm(vector)


def damped(vector: Array, shared: Array) -> Array:
    """With less of the directions that strangers share, such as that of being a child."""
    rest = vector - (shared @ vector) @ shared
    return rest / np.linalg.norm(rest)
