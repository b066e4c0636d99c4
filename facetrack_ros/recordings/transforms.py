"""The transforms in a bag, read ahead of its images."""

from __future__ import annotations

from bisect import bisect_left, bisect_right, insort
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, pairwise
from operator import attrgetter
from statistics import median

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.rotations import quaternion, rotation_matrix
from facetrack_ros.messages.readers import read_transform, seconds
from facetrack_ros.recordings.losses import PASSED_OVER, Losses
from facetrack_ros.recordings.storage import Message

#: Seconds between two transforms within which what lay between them is always known.
_SHORT_GAP = 1.0
#: A slow link is known across so many of its usual periods, so that one may be missed.
_PERIODS = 2.5
#: Seconds beyond which it never is, as in tf2.
_LONGEST_GAP = 10.0
#: Nanoseconds of the bag that are held before and after an image.
_HELD = (_LONGEST_GAP + _SHORT_GAP) * 1e9
_STAMP, _RECEIVED = attrgetter("stamp"), attrgetter("received")


@dataclass(frozen=True, eq=False)
class _Link:
    parent: str
    matrix: Array  #: (4, 4) into the parent's frame
    stamp: float  #: seconds
    received: int  #: nanoseconds in the bag


class _Static:
    """A link that holds from when it is sent until it is sent again, whatever its stamp."""

    def __init__(self) -> None:
        self._links: list[_Link] = []

    def add(self, link: _Link) -> None:
        self._links.append(link)

    def at(self, stamp: float, received: int, exact: bool) -> _Link | None:
        return self._links[max(bisect_right(self._links, received, key=_RECEIVED) - 1, 0)]


class _Moving:
    """A link's recent values. They expire by the bag's time, so a stray stamp displaces none."""

    def __init__(self) -> None:
        self._by_stamp: list[_Link] = []
        self._by_receipt: deque[_Link] = deque()

    def add(self, link: _Link) -> None:
        insort(self._by_stamp, link, key=_STAMP)
        self._by_receipt.append(link)

    def expire(self, before: float) -> None:
        while len(self._by_receipt) > 1 and self._by_receipt[1].received < before:
            self._by_stamp.remove(self._by_receipt.popleft())

    def at(self, stamp: float, received: int, exact: bool) -> _Link | None:
        index = bisect_left(self._by_stamp, stamp, key=_STAMP)
        around = self._by_stamp[max(index - 1, 0) : index + 1]
        if around[-1].stamp == stamp:
            return around[-1]
        if len(around) == 2 and self._bridges(around[1].stamp - around[0].stamp):
            before, after = around
            share = (stamp - before.stamp) / (after.stamp - before.stamp)
            matrix = _between(before.matrix, after.matrix, share)
            return _Link(before.parent, matrix, stamp, received)
        return None if exact or not index else around[0]

    def _bridges(self, gap: float) -> bool:
        if gap <= _SHORT_GAP:
            return True
        stamps = sorted({link.stamp for link in self._by_stamp})
        period = median(later - earlier for earlier, later in pairwise(stamps))
        return gap <= min(_PERIODS * period, _LONGEST_GAP)


class Transforms:
    """Where several of the `topics` give one frame a parent, the first of them counts."""

    def __init__(
        self,
        topics: Sequence[str],
        static: Iterator[Message],
        moving: Iterator[Message],
        losses: Losses,
    ) -> None:
        self._losses, self._moving = losses, moving
        self._trees: dict[str, dict[str, _Static | _Moving]] = {topic: {} for topic in topics}
        self._read_to = self._now = 0
        for message in static:
            self._add(message, _Static)

    def read_ahead(self, received: int) -> None:
        """Moves on to an image's time in the bag."""
        self._now = received
        while self._read_to < received + _HELD and (message := next(self._moving, None)):
            self._read_to = message.received
            self._add(message, _Moving)
        for history in chain.from_iterable(tree.values() for tree in self._trees.values()):
            if isinstance(history, _Moving):
                history.expire(received - _HELD)

    def lookup(self, frame: str, source: str, *, stamp: float, exact: bool) -> Array | None:
        """The matrix from `source` to `frame`. Unless it must be `exact`, an older link will do."""
        above = dict(self._ancestors(frame, stamp, exact))
        for name, matrix in self._ancestors(source, stamp, exact):
            if name in above:
                return np.linalg.solve(above[name], matrix)
        return None

    def _add(self, message: Message, kind: type[_Static | _Moving]) -> None:
        tree = self._trees[message.topic]
        for each in message.content.transforms:
            child, matrix = each.child_frame_id.lstrip("/"), read_transform(each.transform)
            if not np.isfinite(matrix).all():
                self._losses.add(PASSED_OVER, message.place, f"the pose of {child} is no number")
                continue
            if child not in tree:
                tree[child] = kind()
            parent, stamp = each.header.frame_id.lstrip("/"), seconds(each.header.stamp)
            tree[child].add(_Link(parent, matrix, stamp, message.received))

    def _ancestors(self, frame: str, stamp: float, exact: bool) -> Iterator[tuple[str, Array]]:
        """`frame` and those above it, each with the matrix that leads there."""
        matrix, seen = np.eye(4), set()
        while frame not in seen:
            yield frame, matrix
            seen.add(frame)
            history = next((tree[frame] for tree in self._trees.values() if frame in tree), None)
            if history and (link := history.at(stamp, self._now, exact)):
                frame, matrix = link.parent, link.matrix @ matrix


def _between(first: Array, second: Array, share: float) -> Array:
    matrix = first + share * (second - first)
    start, end = quaternion(first[:3, :3]), quaternion(second[:3, :3])
    matrix[:3, :3] = rotation_matrix(start + share * (end * (1 if start @ end > 0 else -1) - start))
    return matrix
