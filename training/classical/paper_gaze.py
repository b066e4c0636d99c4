"""Learns the `paper` preset's map from an eye's points to its gaze."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.paper import gaze
from facetrack_ros.social.head import HeadFit
from training.classical.social_photos import Photos, Renders


def eyeball_map(
    photos: Photos, heads: list[HeadFit], renders: Renders, rendered: list[HeadFit]
) -> Array:
    """The map from an eye's features to its gaze.

    Real people who look at the lens fix its zero at every turn of the head. The renders and
    Pointing'04, where the gaze is known, fix its gain.
    """
    features, rolls = map(np.array, zip(*map(gaze.eye_features, heads + rendered), strict=True))
    directions = photos.pointing_directions()
    pointing = np.isfinite(directions[:, 0])
    at_lens = _looking_at_lens(features[: len(heads)], ~pointing)
    studio = photos.among("london")
    groups = [(0.8, at_lens), (0.2, studio), (0.05, pointing)]
    weights = sum(share * members / members.sum() for share, members in groups)
    weights = np.r_[weights, np.full(len(rendered), 1 / len(rendered))]
    known = np.vstack([np.nan_to_num(directions), renders.gazes[:, :2]])
    across, down = np.einsum("nij,nj->in", rolls, known)

    # Both eyes are read together, and a term that one eye alone needs cancels between them.
    right, left = features[:, 0], features[:, 1]
    eyeball = np.zeros((features.shape[2], 2))
    sideways = [gaze.PUPIL_X, gaze.TURN_X]
    upright = [gaze.PUPIL_Y, gaze.UPPER_LID, gaze.LOWER_LID, gaze.TURN_Y, gaze.CONSTANT]
    eyeball[sideways, 0] = _regress((right - left)[:, sideways] / 2, across, weights)
    eyeball[upright, 1] = _regress((right + left)[:, upright] / 2, down, weights)
    eyeball[gaze.CONSTANT, 0] = -np.average(right @ eyeball[:, 0] - across, weights=weights)
    return eyeball


def _regress(inputs: Array, targets: Array, weights: Array) -> Array:
    root = np.sqrt(weights)
    return np.linalg.lstsq(inputs * root[:, None], targets * root, rcond=None)[0]


def _looking_at_lens(features: Array, candidates: Array) -> Array:
    """0 to 1 for each face. Pupil against turn, those who look at the lens form a narrow ridge."""
    pupils, turns = features[..., : gaze.UPPER_LID], features[..., gaze.TURN_X :]
    gaps = features[..., gaze.LOWER_LID] - features[..., gaze.UPPER_LID]
    candidates = candidates & (gaps.min(axis=1) > 0.004)
    # Climb to the ridge from the anatomy: the eyeball's centre lies 8 mm behind the corners.
    centre = np.array([[0.008, 0], [0, 0.002], np.median(pupils[candidates, 0], axis=0)])
    for width in np.geomspace(0.002, 0.0006, 15):
        off = pupils - turns @ centre
        both = (off[:, 0] + off[:, 1] * (-1, 1)) / 2
        weights = candidates * np.exp(-0.5 * (both**2).sum(axis=1) / width**2)
        centre = np.array([_regress(turns[:, 0], axis, weights) for axis in pupils[:, 0].T]).T
    return weights
