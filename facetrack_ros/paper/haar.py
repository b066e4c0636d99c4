"""Boosted cascades of Haar-like features (Viola and Jones 2004), for windows of one size."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from facetrack_ros.common.arrays import Array

WINDOW = 23
BINS = 12
#: The kinds of feature: weights of the equal rectangles that make one up.
KINDS = (
    ((1, -1),),
    ((1,), (-1,)),
    ((1, -2, 1),),
    ((1,), (-2,), (1,)),
    ((1, -1), (-1, 1)),
    ((1, 1, 1), (1, -8, 1), (1, 1, 1)),
)


def masks(features: Array) -> Array:
    """(F, 5) features (kind, x, y, and one rectangle's width and height) as (F, pixels) weights."""
    result = np.zeros((len(features), WINDOW, WINDOW), np.float32)
    for mask, (kind, x, y, width, height) in zip(result, features, strict=True):
        weights = np.repeat(np.repeat(KINDS[kind], height, axis=0), width, axis=1)
        mask[y : y + weights.shape[0], x : x + weights.shape[1]] = weights
    return result.reshape(len(features), -1)


def normalised(windows: Array) -> Array:
    """(..., WINDOW, WINDOW) grey values as (N, pixels) of unit variance, unless nearly flat."""
    rows = windows.reshape(-1, WINDOW * WINDOW).astype(np.float32)
    centred = rows - rows.mean(axis=1, keepdims=True)
    rows /= np.sqrt(np.einsum("ij,ij->i", centred, centred) / WINDOW**2)[:, None] + 1
    return rows


def binned(responses: Array, spans: Array) -> Array:
    """The bin of each of (N, F) responses, where (F, 2) `spans` are divided into `BINS`."""
    share = (responses - spans[:, 0]) / (spans[:, 1] - spans[:, 0])
    return np.clip(share * BINS, 0, BINS - 1).astype(np.uint8)


@dataclass(frozen=True, eq=False)
class Cascade:
    """A weak classifier votes by the bin of its feature's response. Votes add up over stages."""

    masks: Array  #: (F, pixels)
    spans: Array  #: (F, 2)
    votes: Array  #: (F, BINS)
    stage_ends: Array  #: (stages,) how many weak classifiers have voted at the end of each
    stage_thresholds: Array  #: (stages,) a window whose sum is lower goes no further

    def mirrored(self) -> Cascade:
        """The cascade for the same corner on the other side of the face."""
        flipped = self.masks.reshape(-1, WINDOW, WINDOW)[:, :, ::-1]
        return replace(self, masks=flipped.reshape(self.masks.shape))

    def scores(self, windows: Array) -> Array:
        """Each `normalised` window's sum of votes, or -inf where a stage rejects it."""
        alive, sums, start = np.arange(len(windows)), np.zeros(len(windows)), 0
        for end, threshold in zip(self.stage_ends, self.stage_thresholds, strict=True):
            bins = binned(windows[alive] @ self.masks[start:end].T, self.spans[start:end])
            sums = sums + self.votes[np.arange(start, end), bins].sum(axis=1)
            passed = sums >= threshold
            alive, sums, start = alive[passed], sums[passed], end
        scores = np.full(len(windows), -np.inf)
        scores[alive] = sums
        return scores
