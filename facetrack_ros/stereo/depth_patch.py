"""A depth image around one face, on the grid of that face's `Surface`."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.stereo.face_surface import SIDE, Surface

#: Patch pixels around the surface's own patch: 10 cm beside an adult.
MARGIN = 33
WIDTH = SIDE + 2 * MARGIN
#: Focal length times baseline, in pixel metres, of the coarsest depth camera that is allowed for.
_COARSEST_CAMERA = 25.0
#: Metres. A greater depth is a driver's way to say that it has none.
_FARTHEST = 60.0


def coarsest_step(distance: float) -> float:
    """Metres between two depths that a camera without subpixel disparity may have here.

    The steps cannot be read from the image, since drivers smooth and resample it.
    """
    return distance**2 / _COARSEST_CAMERA


def cut_depth(depth: Array, rig: Rig, surface: Surface, shift: Array) -> Array:
    """(WIDTH, WIDTH) z in the rectified frame, or NaN, centred `shift` patch pixels from the face.

    Each value is the mean of the known ones among its neighbours, which fills small holes.
    """
    middle = (WIDTH - 1) / 2
    # Lens distortion is taken as affine across the face, which is ample for looking up depth.
    corners = surface.origin + surface.step * ((SIDE - 1) / 2 + shift + np.eye(3, 2, -1))
    centre, right, below = rig.from_rectified(corners)
    axes = np.column_stack([right - centre, below - centre])
    z: Array = cv2.warpAffine(
        depth.astype(np.float32, copy=False),
        np.column_stack([axes, centre - middle * axes.sum(axis=1)]),
        (WIDTH, WIDTH),
        flags=cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP,
    )
    if not rig.rectified:  # the image holds z of the raw frame
        at_centre, at_right, at_below = rig.left.rays(corners) @ rig.left.r[:, 2]
        steps = np.arange(WIDTH) - middle
        z /= at_centre + (at_right - at_centre) * steps + (at_below - at_centre) * steps[:, None]
    known = (z > 0) & (z < _FARTHEST)
    total = cv2.blur(np.where(known, z, np.float32(0)), (3, 3))
    share = cv2.blur(known.astype(np.float32), (3, 3))
    return total / np.where(share > 0.1, share, np.float32(np.nan))


def places(surface: Surface) -> Array:
    """The index of each of the surface's samples in a flattened cut."""
    return ((surface.rows + MARGIN) * WIDTH + surface.columns + MARGIN).astype(np.intp)
