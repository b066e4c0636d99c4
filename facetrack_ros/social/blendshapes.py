"""One person's blendshapes: read as a stranger's at first, and then against their own rest."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import BLENDSHAPES
from facetrack_ros.networks.blendshapes import LEVELS, WEIGHTS
from facetrack_ros.social.observing import Glimpse, Measurement
from facetrack_ros.social.reading import REST_MEMORY, Reading
from facetrack_ros.timing.filter import Filter

_BROWS, _RIGHT_EYE, _LEFT_EYE, _MOUTH, _TONGUE = range(5)


def _part(name: str) -> int:
    """The part of the face that must be in sight. Jaw, cheeks and nose go with the mouth."""
    if name.startswith("eye"):
        return _RIGHT_EYE if name.endswith("Right") else _LEFT_EYE
    return _BROWS if name.startswith("brow") else _TONGUE if name == "tongueOut" else _MOUTH


_PARTS = np.array([_part(name) for name in BLENDSHAPES])
#: These are movements on anyone's face, however slight they are and however long they last.
_NEVER_REST = np.array([n.startswith(("eyeLook", "jawOpen", "mouthSmile")) for n in BLENDSHAPES])
#: A weight that no build of a face explains.
_PLAIN = 0.5
#: Seconds at rest after which a person's own levels count as much as a stranger's weights.
_SETTLING = 0.25


class Blendshapes:
    def __init__(self) -> None:
        self._offsets = Filter(len(BLENDSHAPES), REST_MEMORY)
        self._rested = np.zeros(len(BLENDSHAPES))  # seconds

    def read(
        self, glimpse: Glimpse, found: Measurement, reading: Reading, elapsed: float | None
    ) -> dict[str, float | None]:
        """`elapsed` is the seconds since the last frame, and None for a still."""
        if found.blendshapes is None:
            return dict.fromkeys(BLENDSHAPES)
        # No picture to learn from shows the tongue.
        seen = np.array([glimpse.visible.brows, *found.eyes, glimpse.visible.mouth, 0])[_PARTS] > 0
        outputs = found.blendshapes.astype(float)
        weights, levels = 0.5 + 0.5 * np.tanh(0.5 * outputs[WEIGHTS]), outputs[LEVELS]
        if elapsed:
            resting = seen & ~_moving(reading, weights)
            offsets = np.where(resting, levels - _NEVER_REST * weights, np.nan)
            self._offsets.update(offsets, np.ones(len(offsets)), elapsed)
            self._rested += elapsed * resting
        own = np.fmin(np.fmax(levels - self._offsets.mean, 0), 1)
        weights += self._rested / (self._rested + _SETTLING) * (own - weights)
        values = np.where(seen, weights, np.nan).tolist()
        return {n: None if math.isnan(v) else v for n, v in zip(BLENDSHAPES, values, strict=True)}


def _moving(reading: Reading, weights: Array) -> Array:
    """Whether each shape's part of the face is away from its rest. A smile narrows the eyes too."""
    smiles, (right, left) = reading.smile.active, reading.closed
    brows = reading.frown.active or reading.brow_raise.active
    mouth = smiles or reading.mouth_open.active or reading.speaking
    parts = np.array([brows, smiles or right.active, smiles or left.active, mouth, False], bool)
    parts[_PARTS[weights > _PLAIN]] = True
    return parts[_PARTS]
