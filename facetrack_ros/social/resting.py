"""What one person's face looks like at rest, so that high brows or low lids are no expression."""

from __future__ import annotations

import math

from facetrack_ros.networks.expression import Look, softmax
from facetrack_ros.networks.runtime import chance
from facetrack_ros.social.filters import Neutral, ramp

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
        neutral, happy, *others = (math.log(each + 1e-9) for each in look.classes)
        smile, *brows = look.movements
        logits = [each - neutral for each in others]
        logits += [math.log((each + 1e-9) / (1 - each + 1e-9)) for each in brows]
        for rest, logit in zip(self._rests, logits, strict=True):
            rest.learn(logit, watched)
        above = [logit - rest.value for rest, logit in zip(self._rests, logits, strict=True)]
        first, last = _MARGINS
        margin = first + (last - first) * ramp(self._rests[-1].watched, 0, _KNOWN)
        classes = softmax([0.0, happy - neutral, *(each + _CLASS for each in above[:3])])
        return Look(classes, [smile, *(chance(each - margin) for each in above[3:])], look.heads)
