"""What one person's face looks like at rest, so that high brows or low lids are no expression."""

from __future__ import annotations

import numpy as np

from facetrack_ros.networks.expression import Look, softmax
from facetrack_ros.networks.runtime import sigmoid
from facetrack_ros.social.filters import Neutral

#: The average person's logits at rest, and the limits of anyone's: for `surprised`, `sad` and
#: `angry` against `neutral`, and for each movement of the brows. A plain look lies above them.
_CLASS, _CLASS_LIMITS = -1.0, (-1.0, 1.5)
_BROW, _BROW_LIMITS = -3.0, (-4.0, -1.0)
#: How far the brows must be above their rest: at first, and from so many seconds on.
_MARGINS, _KNOWN = (4.5, 1.8), 1.5


class RestingFace:
    """Smiles are not learned, so someone who arrives smiling goes on being `happy`."""

    def __init__(self) -> None:
        self._rests = [Neutral(_CLASS, _CLASS_LIMITS, 3.0) for _ in range(3)]
        self._rests += [Neutral(_BROW, _BROW_LIMITS, 3.0) for _ in range(2)]

    def discounted(self, look: Look, watched: float) -> Look:
        """`look` against this person's rest, of which it counts as `watched` seconds."""
        classes, brows = np.log(look.classes + 1e-9), look.movements[1:].clip(1e-9, 1 - 1e-9)
        brows = np.log(brows / (1 - brows))
        for rest, logit in zip(self._rests, [*(classes[2:] - classes[0]), *brows], strict=True):
            rest.learn(logit, watched)
        rests = np.array([rest.value for rest in self._rests])
        classes[2:] -= rests[:3] - _CLASS
        margin = np.interp(self._rests[-1].watched, (0, _KNOWN), _MARGINS)
        movements = np.r_[look.movements[0], sigmoid(brows - rests[3:] - margin)]
        return Look(softmax(classes), movements, look.heads)
