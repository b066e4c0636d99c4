"""How far the thing that bears a face departs from a plane, in a depth image.

A print is flat to its edges, while a head curves away toward its ears and neck. Noise, smoothing
and a misalignment do not make it flatter, since it is not compared with any particular relief.
"""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.stereo.depth_patch import WIDTH, places
from facetrack_ros.stereo.face_surface import EYE, Surface
from facetrack_ros.stereo.pictures import FLAT

#: Eye distances from the face's middle: wider than a head, and within a sheet of A4.
_RADIUS = 1.6
#: Eye distances behind the face's plane, beyond which lies the background.
_BEHIND = 1.6
#: Eye distances by which a head departs from its best plane, as a root mean square.
_CURVE = 0.33
#: Metres of depth that a head is sure to span by itself, and with whatever lies around it.
_HEAD_SPAN = 0.045
_WIDE_SPAN = 0.12
#: The share of the face that one surface must cover.
_MOST = 0.75
#: The share of the surroundings that is more than a head could cover.
_NEARLY_ALL = 0.88
#: One sample in this many is enough.
_SPARSE = 5

_Y, _X = (np.indices((WIDTH, WIDTH)).reshape(2, -1) - (WIDTH - 1) / 2) / EYE
_PLANE = np.column_stack([np.ones_like(_X), _X, _Y]).astype(np.float32)
_AROUND = np.flatnonzero(np.hypot(_X, _Y) < _RADIUS)[::_SPARSE]


class Flatness(NamedTuple):
    whole: bool = False  #: whether the depth shows one surface over the face
    relief: float = 1.0  #: 0 for a plane, up to 1 for a head
    span: float = 0.0  #: metres of depth that a head in this surface's place would span

    @property
    def planar(self) -> bool:
        return self.relief < FLAT


def flatness(cut: Array, surface: Surface, shrink: float) -> Flatness:
    """Of the face in the middle of `cut`. `shrink` is its eye distance over its depth."""
    at = np.r_[places(surface)[::_SPARSE], _AROUND]
    z, plane, face = (
        cut.take(at),
        _PLANE.take(at, axis=0),
        np.arange(len(at)) < len(at) - len(_AROUND),
    )
    if np.isnan(z[face]).all():
        return Flatness()
    # A plane is linear in inverse depth.
    relief = (1 - np.median(z[face & np.isfinite(z)]) / z) / shrink
    covered = face & (np.abs(relief) < _BEHIND)
    if covered.sum() < _MOST * face.sum():
        return Flatness()

    def behind_plane(fitted: Array) -> Array:
        terms, values = plane.compress(fitted, axis=0), relief[fitted, None]
        return relief - plane @ cv2.solve(terms, values, flags=cv2.DECOMP_NORMAL)[1][:, 0]

    thing = covered | (behind_plane(covered) < _BEHIND)
    departure = float(np.sqrt(np.mean(behind_plane(thing)[thing] ** 2)))
    is_wide = thing[~face].mean() > _NEARLY_ALL
    return Flatness(True, min(departure / _CURVE, 1), _WIDE_SPAN if is_wide else _HEAD_SPAN)
