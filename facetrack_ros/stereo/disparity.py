"""Dense disparity between two small grey views.

Both matchers take views that are `count` columns wider on the left than their result. They return
float32 pixels from 0 to `count`, and 0 where they found no match.
"""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.arrays import Array

#: Pixels by which a near surface spreads over a far one, since whole windows are matched.
HALO = 2
_WINDOW = (7, 7)
_LEAST_CORRELATION = 0.6
#: Grey levels per pixel. Below this mean slope a patch holds only noise.
_LEAST_TEXTURE = 0.6


def correlate(left: Array, right: Array, count: int) -> Array:
    """The peak of the normalised cross-correlation along each row (Panning et al. 2010, II.A)."""
    left, right = left.astype(np.float32) - 128, right.astype(np.float32) - 128
    (left_mean, left_spread), (right_mean, right_spread) = _moments(left), _moments(right)
    height, width = left.shape[0], left.shape[1] - count
    scores = np.empty((count, height, width), np.float32)
    for shift, score in enumerate(scores):
        there = np.s_[:, count - shift : count - shift + width]
        product = cv2.blur(left[:, count:] * right[there], _WINDOW)
        score[:] = (product - left_mean[:, count:] * right_mean[there]) / right_spread[there]
    # Windows that overhang the side would mix the views' columns unevenly.
    scores[:, :, : _WINDOW[0] // 2] = scores[:, :, -(_WINDOW[0] // 2) :] = 0
    best = np.clip(scores.argmax(axis=0), 1, count - 2)
    before, peak, after = np.take_along_axis(scores, best + np.array([[[-1]], [[0]], [[1]]]), 0)
    found = (peak > _LEAST_CORRELATION * left_spread[:, count:]) & (
        peak > np.maximum(before, after)
    )
    vertex = (after - before) / np.maximum(4 * peak - 2 * (before + after), 1e-6)
    return cv2.medianBlur(np.where(found, best + vertex, 0).astype(np.float32), 3)


def _moments(image: Array) -> tuple[Array, Array]:
    """Each window's mean and standard deviation. Flat windows count as having some noise."""
    mean = cv2.blur(image, _WINDOW)
    return mean, np.sqrt(np.maximum(cv2.blur(np.square(image), _WINDOW) - mean * mean, 1))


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
