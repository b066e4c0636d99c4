"""The transforms in a bag, read a little ahead of its images."""

from __future__ import annotations

from bisect import bisect_left, insort
from collections.abc import Iterator
from operator import itemgetter
from typing import Any

import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.messages.readers import read_transform, seconds
from facetrack_ros.rotations import quaternion, rotation_matrix

#: Seconds: how much later than its image a transform may be recorded, and how long one is kept.
_AHEAD, _KEPT = 1.0, 10.0
#: Seconds between two transforms, beyond which what lay between them is unknown.
_LONGEST_GAP = 1.0
_STAMP = itemgetter(0)

#: A topic, a time in the bag in nanoseconds, and a message.
Messages = Iterator[tuple[str, int, Any]]


class Transforms:
    def __init__(self, static: Messages, moving: Messages) -> None:
        self._fixed = {
            link.child_frame_id.lstrip("/"): link
            for *_, message in static
            for link in message.transforms
        }
        self._moving, self._read_to = moving, 0
        self._links: dict[str, list[tuple[float, Any]]] = {}

    def read_ahead(self, received: int) -> None:
        while self._read_to < received + _AHEAD * 1e9 and (record := next(self._moving, None)):
            _, self._read_to, message = record
            for link in message.transforms:
                known, stamp = (
                    self._links.setdefault(link.child_frame_id.lstrip("/"), []),
                    seconds(link.header.stamp),
                )
                if known and stamp < known[-1][0] - _KEPT:  # time has jumped back
                    known.clear()
                insort(known, (stamp, link), key=_STAMP)
                del known[: max(bisect_left(known, stamp - _KEPT, key=_STAMP) - 1, 0)]

    def lookup(self, frame: str, source: str, *, stamp: float, exact: bool) -> Array | None:
        """The matrix from `source` to `frame`. Unless it must be `exact`, an older link will do."""
        above = dict(self._ancestors(frame, stamp, exact))
        for name, matrix in self._ancestors(source, stamp, exact):
            if name in above:
                return np.linalg.solve(above[name], matrix)
        return None

    def _ancestors(self, frame: str, stamp: float, exact: bool) -> Iterator[tuple[str, Array]]:
        """`frame` and those above it, each with the matrix that leads there."""
        matrix, seen = np.eye(4), set()
        while frame not in seen:
            yield frame, matrix
            seen.add(frame)
            if step := self._step(frame, stamp, exact):
                frame, matrix = step[0].header.frame_id.lstrip("/"), step[1] @ matrix

    def _step(self, frame: str, stamp: float, exact: bool) -> tuple[Any, Array] | None:
        if link := self._fixed.get(frame):
            return link, read_transform(link.transform)
        known = self._links.get(frame, [])
        index = bisect_left(known, stamp, key=_STAMP)
        around = known[max(index - 1, 0) : index + 1]
        if around and around[-1][0] == stamp:
            return around[-1][1], read_transform(around[-1][1].transform)
        if len(around) == 2 and around[1][0] - around[0][0] <= _LONGEST_GAP:
            (start, before), (end, after) = around
            ends = read_transform(before.transform), read_transform(after.transform)
            return before, _between(*ends, (stamp - start) / (end - start))
        return (
            None if exact or not index else (around[0][1], read_transform(around[0][1].transform))
        )


def _between(first: Array, second: Array, share: float) -> Array:
    matrix = first + share * (second - first)
    start, end = quaternion(first[:3, :3]), quaternion(second[:3, :3])
    matrix[:3, :3] = rotation_matrix(start + share * (end * (1 if start @ end > 0 else -1) - start))
    return matrix
