"""The camera's recent poses, and how late they are stamped against its images."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.timing.recent import Recent
from facetrack_ros.timing.schedule import GAP

#: Seconds of offset that are worth naming.
_NAMED = 0.01
#: Frames of movement over which it is learned.
_MEMORY = 300
#: The share of the camera's turn that a still person can seem to follow, as the lens swings.
_PARALLAX = 0.3


class _Step(NamedTuple):
    """The way to one face, halfway between two frames, in the fixed frame."""

    time: float
    way: Array
    rate: Array  #: at which the camera's turn would carry it along
    carried: Array  #: the sum of that so far


class Joints:
    """With a pose that is late, a still person seems to swing ahead by that times the turn's rate.

    One whom the camera follows moves with the turn itself, and shows nothing.
    """

    def __init__(self) -> None:
        self.offset = 0.0  #: seconds by which the poses are stamped late
        self._poses: Recent[tuple[float, Array]] = Recent(GAP)
        self._last: tuple[str, Array] | None = None
        self._steps: Recent[_Step] = Recent(GAP / 2)
        self._products, self._count = np.zeros((3, 3)), 0.0

    @property
    def earlier(self) -> Array:
        """The pose of half a second ago."""
        return self._poses[0][1]

    @property
    def fault(self) -> str:
        if not self.offset:
            return ""
        return (
            f"the camera's pose is stamped {1000 * abs(self.offset):.0f} ms too "
            f"{'late' if self.offset > 0 else 'early'} for its images: this is allowed for, but "
            "stamp both at the moment of measuring"
        )

    def corrected(self, time: float, pose: Array, faces: Sequence[Face]) -> Array:
        """The pose at the image's own moment."""
        poses = self._poses
        if poses and time <= poses[-1][0]:
            poses.clear()
        poses.add((time, pose))
        if len(poses) < 2 or poses[0][1] is pose or (poses[0][1] == pose).all():
            self._last = None
            return pose
        then, before = poses[-2]
        self._learn(faces, time, time - then, before[:3, :3], pose[:3, :3])
        if not self.offset:
            return pose
        share, ahead = self.offset / (time - then), pose.copy()
        turn = cv2.Rodrigues(pose[:3, :3] @ before[:3, :3].T)[0]
        ahead[:3, :3] = cv2.Rodrigues(share * turn)[0] @ pose[:3, :3]
        ahead[:3, 3] += share * (pose - before)[:3, 3]
        return ahead

    def _learn(
        self, faces: Sequence[Face], time: float, elapsed: float, before: Array, now: Array
    ) -> None:
        last, steps = self._last, self._steps
        self._last = next(((f.id, f.position / np.linalg.norm(f.position)) for f in faces), None)
        if not (last and self._last and last[0] == self._last[0]):
            steps.clear()
            return
        old, new = last[1], self._last[1]
        moved = (now - before) @ (old + new) / 2
        carried = moved + (steps[-1].carried if steps else 0)
        steps.add(_Step(time, (before @ old + now @ new) / 2, moved / elapsed, carried))
        first, latest = steps[0], steps[-1]
        halves = (moved - first.rate * elapsed) / 2
        terms = np.array(
            [first.rate - latest.rate, carried - first.carried - halves, latest.way - first.way]
        )
        self._products += terms @ terms.T - self._products / _MEMORY
        self._count += 1 - self._count / _MEMORY
        self._estimate()

    def _estimate(self) -> None:
        """By least squares. The swing must be most of what the person seems to do."""
        causes, effects = self._products[:2, :2], self._products[:2, 2]
        offset, following = found = np.linalg.solve(causes + 1e-9 * np.eye(2), effects)
        unexplained = self._products[2, 2] - found @ effects
        if self._count > _MEMORY / 10 and abs(following) < _PARALLAX:
            # One frame's error in the way is much like the next one's, so few of them count.
            spread = np.sqrt(abs(unexplained) / (causes[0, 0] + 1e-9) / (self._count / 10))
            if spread < _NAMED / 2:
                self.offset = float(offset) if abs(offset) > _NAMED else 0.0
