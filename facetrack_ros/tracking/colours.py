"""The colours of someone's hair or scarf, skin and clothes. Within a minute they stay the same."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.similarity import Similarity, as_points
from facetrack_ros.geometry.windows import sampled

#: On the mean face: the crown, the hair beside it, the cheeks, the collar and the chest.
_PATCHES = np.array(
    [-1.25j, -0.65 - 1.05j, 0.65 - 1.05j, -0.6 + 0.6j, 0.6 + 0.6j, -0.9 + 2.6j, 0.9 + 2.6j]
)
_STEPS = np.linspace(-0.2, 0.2, 5)
_PLACES = _PATCHES[:, None] + (_STEPS + 1j * _STEPS[:, None]).ravel()
#: Grey levels that are added, so that the noise of a dark patch is no colour.
_BLACK = 25
#: By the channels, the weight of lightness. Shadows change it more than the hue, if there is one.
_LIGHTNESS = {3: 0.3, 1: 1.4}


def colours(image: Array, pose: Similarity) -> Array:
    """(patches, channels) logarithms, with NaN outside the image."""
    places = as_points(pose(_PLACES)).astype(np.float32)
    pixels = sampled(image, places).reshape(*_PLACES.shape, -1)
    found = np.log(np.median(pixels, axis=1) + _BLACK)
    middles = as_points(pose(_PATCHES))
    found[((middles < 0) | (middles > image.shape[1::-1])).any(axis=1)] = np.nan
    return found


def unlikeness(one: Array, other: Array) -> float:
    """The mean difference of the patches that both show, whatever the strength of the light.

    The worst is left out: it may have slipped off the person.
    """
    change = one - other
    change = change[np.isfinite(change[:, 0])]
    if len(change) < 2:
        return 0.0
    light = change.mean(axis=1)
    hue = np.abs(change - light[:, None]).sum(axis=1)
    each = hue + np.abs(light - np.median(light)) * _LIGHTNESS[change.shape[1]]
    return float(np.sort(each)[:-1].mean())
