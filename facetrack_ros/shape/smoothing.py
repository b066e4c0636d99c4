"""Smoothing that removes jitter from a still face and does not delay a moving one."""

from __future__ import annotations

import math

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm

#: Points that move together. The lids and the pupils move on their own, and fast.
_GROUPS = (
    *(lm.JAW, lm.RIGHT_BROW, lm.LEFT_BROW, lm.NOSE, lm.MOUTH, lm.RIGHT_EYE, lm.LEFT_EYE),
    np.array([lm.RIGHT_PUPIL, lm.LEFT_PUPIL]),
)
_MEMBERS = np.array([np.isin(np.arange(lm.COUNT), group) for group in _GROUPS], float)
#: A change of each group that is as likely noise as motion, in face sizes. The nose's is small,
#: because a nose that lags makes the head seem turned.
_NOISE = np.array([0.028, 0.02, 0.02, 0.009, 0.016, 0.012, 0.012, 0.01])
#: From the squares of the points' changes in x and y to each group's mean, against its noise.
_MOTION = (_MEMBERS / (_MEMBERS.sum(axis=1) * _NOISE**2)[:, None]).repeat(2, axis=1)
_GROUP = _MEMBERS.argmax(axis=0).repeat(2)
_INNER_MEAN = (np.arange(lm.COUNT) >= 17).astype(complex) / 53


def smoothed(previous: Array, points: Array, size: float, elapsed: float, memory: float) -> Array:
    """(70,) complex points, averaged over about `memory` seconds while they change by noise only.

    The whole face's shift is judged first, since 70 points show a slow drift long before one does.
    """
    kept = math.exp(-elapsed / memory)
    change = points - previous
    scale = size + 15  # a small face is noisier, for its size
    shift = complex(_INNER_MEAN.dot(change))
    held_back = shift * math.exp(-((abs(shift) / (0.007 * scale)) ** 2))
    own = (change - shift).view(np.float64)
    stillness = kept * np.exp(_MOTION.dot(own * own) / -(scale**2))
    return points - kept * held_back - (own * stillness[_GROUP]).view(np.complex128)
