"""Nods and shakes: quick strokes of the head, to and fro about one of its own axes."""

from __future__ import annotations

import math
from collections import deque
from operator import attrgetter
from typing import Literal, NamedTuple

from facetrack_ros.common.arrays import Array

Gesture = Literal["nod", "shake"]

#: Degrees by which a head must turn back to end a stroke.
_REVERSAL = 1.5
#: Seconds that a stroke takes at the most, with any rest before it. Then a gesture is over.
_LONGEST = 0.65
#: Seconds without progress that end a stroke. At a lower frame rate, strokes cannot be seen.
_PAUSE = 0.2
#: Degrees of a full stroke.
_STROKE = 4.2
#: Those of each stroke in turn. A look aside and back has two, so a shake needs three.
_STROKES: dict[Gesture, tuple[float, ...]] = {
    "nod": (_STROKE, _STROKE),
    "shake": (_STROKE / 2, _STROKE, _STROKE / 2),
}
#: A gesture's strokes are at least so many times the turn about the other axis.
_DOMINANCE = 1.5


class _Sample(NamedTuple):
    time: float
    angle: float
    across: float  #: about the other axis


_ANGLE = attrgetter("angle")


class _Axis:
    def __init__(self, least: tuple[float, ...]) -> None:
        self._least = least
        self._recent: deque[_Sample] = deque()
        self._strokes: deque[tuple[_Sample, _Sample]] = deque(maxlen=len(least))
        self._direction = 0
        self._told_until = -math.inf

    def read(self, now: _Sample) -> bool:
        """True once in each gesture, as soon as it has had its strokes."""
        recent, strokes = self._recent, self._strokes
        recent.append(now)
        while recent[0].time < now.time - _LONGEST:
            recent.popleft()
        onward = self._direction * (now.angle - strokes[-1][1].angle) if strokes else 0.0
        if onward > _REVERSAL / 5 and now.time - strokes[-1][1].time < _PAUSE:
            strokes[-1] = strokes[-1][0], now
        elif onward > _REVERSAL:  # it goes on the same way after a rest
            strokes.clear()
            self._turned(now)
        elif onward > 0 or not self._turned(now):
            return False
        if not self._is_gesture():
            return False
        told, self._told_until = now.time < self._told_until, now.time + 2 * _LONGEST
        return not told

    def _turned(self, now: _Sample) -> bool:
        """Begins a stroke, if the head has come far enough from where it last turned or rested."""
        strokes = self._strokes
        if strokes and now.time - strokes[-1][1].time > _LONGEST:
            strokes.clear()
        start = strokes[-1][1] if strokes else self._rest(now)
        if abs(now.angle - start.angle) < _REVERSAL:
            return False
        if strokes and abs(start.angle - strokes[-1][0].angle) < self._least[0]:
            start = self._leaving(start)  # what went before was a drift, not a stroke
        self._direction = 1 if now.angle > start.angle else -1
        strokes.append((start, now))
        return True

    def _rest(self, now: _Sample) -> _Sample:
        """The recent sample that is furthest from this one."""
        low, high = min(self._recent, key=_ANGLE), max(self._recent, key=_ANGLE)
        return self._leaving(low if now.angle - low.angle > high.angle - now.angle else high)

    def _leaving(self, place: _Sample) -> _Sample:
        """That sample, timed as the head's leaving it."""
        near = (s for s in reversed(self._recent) if abs(s.angle - place.angle) < _REVERSAL / 2)
        left = next(near, place)
        return place._replace(time=left.time, across=left.across)

    def _is_gesture(self) -> bool:
        sizes = [abs(end.angle - start.angle) for start, end in self._strokes]
        across = sum(abs(end.across - start.across) for start, end in self._strokes)
        return (
            len(sizes) == len(self._least)
            and all(size >= least for size, least in zip(sizes, self._least, strict=True))
            and all(end.time - start.time <= _LONGEST for start, end in self._strokes)
            and sum(sizes) > _DOMINANCE * across
        )


class Gestures:
    """One person's."""

    def __init__(self) -> None:
        self._last: tuple[float, Array] | None = None

    def read(self, rotation: Array, time: float) -> list[Gesture]:
        """`rotation` has the face frame's axes in the fixed frame as its columns."""
        last, self._last = self._last, (time, rotation)
        if last is None or time - last[0] > _PAUSE:
            self._axes = {kind: _Axis(least) for kind, least in _STROKES.items()}
            self._pitch = self._yaw = 0.0
        else:
            (_, b, c), (d, _, _), (g, _, _) = last[1].T.dot(rotation).tolist()
            self._pitch += math.degrees(c - g) / 2
            self._yaw += math.degrees(d - b) / 2
        samples = _Sample(time, self._pitch, self._yaw), _Sample(time, self._yaw, self._pitch)
        return [
            kind
            for (kind, axis), now in zip(self._axes.items(), samples, strict=True)
            if axis.read(now)
        ]
