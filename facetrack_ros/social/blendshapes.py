"""One person's blendshapes: the network's weights, less those of their own face at rest."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.faces import BLENDSHAPES
from facetrack_ros.social.observing import Glimpse, Measurement
from facetrack_ros.social.reading import REST_MEMORY, Reading
from facetrack_ros.timing.filter import Filter

_BROWS, _RIGHT_EYE, _LEFT_EYE, _MOUTH = range(4)


def _part(name: str) -> int:
    """The part of the face that must be in sight. Cheeks and nose go with the mouth."""
    if name.startswith("eye"):
        return _RIGHT_EYE if name.endswith("Right") else _LEFT_EYE
    return _BROWS if name.startswith("brow") else _MOUTH


_PARTS = np.array([_part(name) for name in BLENDSHAPES])
#: What the network reads on the average face at rest,
_USUAL = 0.02
#: and on nearly anyone's at most. No rest is learned beyond it.
_MOST = 0.3
#: Seconds of a person's own rest that weigh as much as the average person's.
_SETTLING = 0.25
#: No picture to learn from shows the tongue.
_TONGUE = BLENDSHAPES.index("tongueOut")


class Blendshapes:
    def __init__(self) -> None:
        self._rest = Filter(len(BLENDSHAPES), REST_MEMORY, prior=(_USUAL, _SETTLING**-0.5))

    def read(
        self, glimpse: Glimpse, found: Measurement, reading: Reading, elapsed: float | None
    ) -> dict[str, float | None] | None:
        """`elapsed` is the seconds since the last frame, and None for a still."""
        if not glimpse.wants_blendshapes:
            return None
        if found.blendshapes is None:
            return dict.fromkeys(BLENDSHAPES)
        seen = np.array([glimpse.visible.brows, *found.eyes, glimpse.visible.mouth])[_PARTS] > 0
        seen[_TONGUE] = False
        weights = np.where(seen, 0.5 + 0.5 * np.tanh(0.5 * found.blendshapes, dtype=float), np.nan)
        rest = self._rest.mean
        moved = np.maximum((weights - rest) / (1 - rest), 0).tolist()
        if elapsed:
            resting = _resting(reading)[_PARTS] & (weights < 2 * _MOST)
            values = np.where(resting, np.minimum(weights, _MOST), np.nan)
            self._rest.update(values, np.full(len(values), elapsed**-0.5), elapsed)
        return {n: None if math.isnan(v) else v for n, v in zip(BLENDSHAPES, moved, strict=True)}


def _resting(reading: Reading) -> np.ndarray:
    """For each part. A smile moves the eyes too, and is no rest however long it lasts."""
    smiles, (right, left) = reading.smile.active, reading.closed
    brows = reading.frown.active or reading.brow_raise.active
    mouth = smiles or reading.mouth_open.active or reading.speaking
    return np.array(
        [not brows, not (smiles or right.active), not (smiles or left.active), not mouth]
    )
