"""How far the thing that bears a face departs from a plane, in a depth image.

A print is flat to its edges, while a head curves away toward its ears and neck. Noise, smoothing
and a misalignment do not make it flatter, since it is not compared with any particular relief.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.stereo.depth_patch import WIDTH, places
from facetrack_ros.stereo.face_surface import EYE_PIXELS, Surface
from facetrack_ros.stereo.pictures import FLAT

#: Eye distances from the face's middle: wider than a head, and within a sheet of A4.
_RADIUS = 1.6
#: Further than a head reaches, even once a matcher has spread it over its background.
_FAR_RADIUS = 2.7
#: Eye distances behind the face's plane, beyond which lies the background.
_BEHIND = 1.6
#: Eye distances by which a head departs from its best plane, as a root mean square.
_CURVE = 0.33
#: Metres: the largest step in depth that could not hide a head. It is larger where the depth varies
#: over the face, so is no single step, and larger again where the plane goes on beyond a head.
_PLATEAU_STEP = 0.042
_VARIED_STEP = 0.07
_WIDE_STEP = 0.12
#: Metres within which the depths of one step lie.
_SAME = 0.0007
#: The share of a region that a surface must cover.
_MOST = 0.75
#: One sample in this many is enough.
_SPARSE = 5

_Y, _X = (np.indices((WIDTH, WIDTH)).reshape(2, -1) - (WIDTH - 1) / 2) / EYE_PIXELS
_PLANE = np.column_stack([np.ones_like(_X), _X, _Y]).astype(np.float32)
_AROUND = np.flatnonzero(np.hypot(_X, _Y) < _RADIUS)[::_SPARSE]
_RING = np.flatnonzero(np.abs(np.hypot(_X, _Y) - _FAR_RADIUS) < 1 / EYE_PIXELS)[::_SPARSE]


class Flatness(NamedTuple):
    whole: bool = False  #: whether the depth shows one surface over the face
    relief: float = 1.0  #: 0 for a plane, up to 1 for a head
    step: float = 0.0  #: metres: steps in depth up to this could not have hidden a head here

    @property
    def planar(self) -> bool:
        return self.relief < FLAT


def flatness(cut: Array, surface: Surface, shrink: float) -> Flatness:
    """Of the face in the middle of `cut`. `shrink` is its eye distance over its depth."""
    parts = places(surface)[::_SPARSE], _AROUND, _RING
    at, part = np.concatenate(parts), np.repeat(range(3), [len(each) for each in parts])
    z, plane, face, ring = cut.take(at), _PLANE.take(at, axis=0), part == 0, part == 2
    if np.isnan(z[face]).all():
        return Flatness()
    middle = np.median(z[face & np.isfinite(z)])
    relief = (1 - middle / z) / shrink  # a plane is linear in inverse depth
    covered = face & (np.abs(relief) < _BEHIND)
    if covered.sum() < _MOST * face.sum():
        return Flatness()

    def behind_plane(fitted: Array) -> Array:
        terms, values = plane.compress(fitted, axis=0), relief[fitted, None]
        return relief - plane @ cv2.solve(terms, values, flags=cv2.DECOMP_NORMAL)[1][:, 0]

    thing = ~ring & (covered | (behind_plane(covered) < _BEHIND))
    behind = behind_plane(thing)
    departure = float(np.sqrt(np.mean(behind[thing] ** 2)))
    step = _VARIED_STEP if np.median(np.abs(z[covered] - middle)) > _SAME else _PLATEAU_STEP
    is_wide = np.mean(np.abs(behind[ring]) < _CURVE) > _MOST
    return Flatness(True, min(departure / _CURVE, 1), _WIDE_STEP if is_wide else step)
