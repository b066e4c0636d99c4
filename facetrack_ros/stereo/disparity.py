"""Dense disparity between two small grey views.

A matcher takes views that are `count` columns wider on the left than its result. It returns float32
pixels from 0 to `count`, and 0 where it found no match.
"""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array

#: Pixels by which a near surface spreads over a far one, since whole windows are matched.
HALO = 2
#: Grey levels per pixel. Below this mean slope a patch holds only noise.
_LEAST_TEXTURE = 0.6


def match_semi_globally(left: Array, right: Array, count: int) -> Array:
    """Block matching that prefers smooth surfaces, and so also covers cheeks and foreheads."""
    block = 5
    matcher = cv2.StereoSGBM.create(
        numDisparities=count,
        blockSize=block,
        P1=6 * block**2,
        P2=32 * block**2,
        disp12MaxDiff=1,
        preFilterCap=31,
        uniquenessRatio=8,
        mode=cv2.STEREO_SGBM_MODE_SGBM_3WAY,
    )
    sixteenths = matcher.compute(left, right)[:, count:]
    # Smoothness would spread a head's disparity over a blank wall behind it.
    slope = cv2.blur(cv2.convertScaleAbs(cv2.Sobel(left[:, count:], cv2.CV_16S, 1, 0)), (5, 5))
    return (sixteenths * ((sixteenths > 0) & (slope >= 8 * _LEAST_TEXTURE))) / np.float32(16)
