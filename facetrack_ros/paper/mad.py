"""Follows the anchors by block matching, with three plausibility tests (Panning et al. 2010, III).

Anchors are complex numbers x + iy in the face's upright view. Relaxation has already moved that
view with the head, so their displacements are what expression and turning add.
"""

from __future__ import annotations

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from facetrack_ros.common.arrays import Array
from facetrack_ros.paper.anchors import ANCHORS
from facetrack_ros.paper.triangle import refined_peak
from facetrack_ros.paper.view import View

_BLOCK, _REACH = 11, 5
#: The three motion groups, and how many view pixels a member may stray from its group's motion.
_GROUPS = tuple(
    (np.flatnonzero(np.isin(ANCHORS, members)), tolerance)
    for members, tolerance in (
        ((36, 39, 17, 21), 2.0),
        ((42, 45, 22, 26), 2.0),
        ((48, 54, 8), 4.0),
    )
)
#: Limits on a block's MAD, and on its rise in one frame, in shares of the block's own contrast.
_MAX_MAD, _MAX_RISE = 0.8, 0.45
#: Grey levels of sensor noise, which a flat block's contrast is never taken to be below.
_NOISE = 2.0
#: The share of its way back to its place at detection that a rejected anchor goes in a frame.
_RETURN = 0.3


def _zero_mean(blocks: Array) -> Array:
    return blocks - blocks.mean(axis=(-2, -1), keepdims=True)


def mad(areas: Array, blocks: Array) -> Array:
    """The zero-mean mean absolute difference of (N, B, B) blocks at each place in their areas."""
    windows = _zero_mean(sliding_window_view(areas, (1, *blocks.shape[1:]))[:, :, :, 0])
    return np.abs(windows - _zero_mean(blocks)[:, None, None]).mean(axis=(-2, -1))


def matches_well(errors: Array) -> Array:
    """Plausibility test 1: the absolute quality of the extremum."""
    return errors < _MAX_MAD


def matches_as_before(errors: Array, last_errors: Array) -> Array:
    """Plausibility test 2: the similarity of this matching to the last accepted one."""
    return errors - last_errors < _MAX_RISE


def homogeneous(shifts: Array, trusted: Array) -> tuple[Array, Array]:
    """Plausibility test 3: the shifts, and which agree with their group. Others get its motion."""
    shifts, trusted = shifts.copy(), trusted.copy()
    for members, tolerance in _GROUPS:
        votes = np.append(shifts[members][trusted[members]], 0)  # the head's own motion has a vote
        motion = complex(np.median(votes.real), np.median(votes.imag))
        trusted[members] &= abs(shifts[members] - motion) < tolerance
        trusted[members] &= trusted[members].mean() >= 0.5  # or else the group is covered
        shifts[members] = np.where(trusted[members], shifts[members], motion)
    return shifts, trusted


class BlockMatcher:
    """Starts from the points `ANCHORS` in `view`. Those not `seen` there are never matched."""

    def __init__(self, view: View, points: Array, seen: Array) -> None:
        self.points = self._home = points
        self.trusted = self._seen = seen
        self._errors = np.zeros(len(points))
        self._last = self._detected = view.patches(points, _BLOCK)

    @property
    def match(self) -> Array:
        """How well each anchor matched: 1 for perfectly, 0.5 at the limit, 0 for rejected."""
        return np.where(self.trusted, 1 - 0.5 * self._errors / _MAX_MAD, 0)

    def follow(self, view: View) -> None:
        blocks = (self._last + self._detected) / 2  # the older half holds off drift
        maps = mad(view.patches(self.points, _BLOCK + 2 * _REACH), blocks)
        contrast = np.abs(_zero_mean(blocks)).mean(axis=(1, 2)) + _NOISE
        errors = maps.min(axis=(1, 2)) / contrast
        ys, xs = np.unravel_index(maps.reshape(len(maps), -1).argmin(axis=1), maps.shape[1:])
        # Squared, the MAD's sharp minimum is a parabola.
        places = np.array([refined_peak(*each) for each in zip(maps**2, xs, ys, strict=True)])
        passed = self._seen & matches_well(errors) & matches_as_before(errors, self._errors)
        shifts, self.trusted = homogeneous(places - _REACH * (1 + 1j), passed)
        moved = self.points + shifts
        self.points = np.where(self.trusted, moved, moved + _RETURN * (self._home - moved))
        self._errors = np.where(self.trusted, errors, self._errors)
        self._last = np.where(
            self.trusted[:, None, None], view.patches(self.points, _BLOCK), self._last
        )
