"""Nods and shakes: quick strokes of the head, to and fro about one of its own axes.

A stroke must show both toward the camera and in the fixed frame. The first is blind to the camera's
turns, however late its joints are stamped, and the second to anyone's moving past.
"""

from __future__ import annotations

import math
from collections import deque
from operator import attrgetter
from typing import Literal, NamedTuple

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.timing.recent import Recent

Gesture = Literal["nod", "shake"]

#: Degrees by which a head must turn back to end a stroke.
_REVERSAL = 1.5
#: Seconds that a stroke takes at the most, with any rest before it. Then a gesture is over.
_LONGEST = 0.65
#: Seconds without progress that end a stroke. At a lower frame rate, strokes cannot be seen.
_PAUSE = 0.2
#: The strokes of a gesture in silence, in `gesture_size`. A look aside and back has two.
_SILENT: dict[Gesture, tuple[float, ...]] = {"nod": (1, 1), "shake": (0.5, 1.2, 0.5)}
#: Heads beat time to speech. So while the lips move, it takes equal strokes of this sum,
_SPOKEN = 8
#: and at most so many.
_MOST = 4
#: A gesture's strokes are at least so many times the turn about the other axis.
_DOMINANCE = 1.5
#: Degrees of the stated noise that last from frame to frame, and so make no stroke.
_LASTING = 0.7
#: A stroke is so many times any noise. Covers give large errors more often than chance would.
_SIGNIFICANT = 4
#: A gesture's largest stroke is so many times the jitter before it.
_STEADY = 6


class HeadTurn(NamedTuple):
    """One frame's."""

    to_camera: Array  #: (3,) in the face frame
    rotation: Array  #: (3, 3) whose columns are the face frame's axes in the fixed frame
    noise: tuple[float, float]  #: radians, of pitch and yaw
    talks: bool

    @staticmethod
    def of(face: Face, rotation: Array, camera: Array) -> HeadTurn:
        """`rotation` is the face's in the camera's frame, and `camera` that in the fixed one."""
        pitch, yaw = face.observation.noise[:2].tolist() if face.observation else (0.0, 0.0)
        about_to = face.mouth_open.active and not face.smile.active
        talks = bool(face.speaking or face.lip_activity.active or about_to)
        return HeadTurn(-face.position.dot(rotation), camera.dot(rotation), (pitch, yaw), talks)


class _Sample(NamedTuple):
    time: float
    angle: float  #: degrees from the line to the camera
    across: float  #: the same about the other axis
    fixed: float  #: degrees turned in the fixed frame
    noise: float  #: as it is stated
    jitter: float  #: the mean change of the angle's steps, of late


class _Stroke(NamedTuple):
    start: _Sample
    end: _Sample

    @property
    def size(self) -> float:
        """0 if it is too slow, or may be noise, which is quicker than a head."""
        start, end = self
        turn, took = end.angle - start.angle, end.time - start.time
        size = min(abs(turn), math.copysign(1, turn) * (end.fixed - start.fixed))
        noise = max(start.noise, end.noise, _LASTING) - _LASTING
        noise *= math.hypot(1, _PAUSE / 2 / took)
        return size if took <= _LONGEST and size > _SIGNIFICANT * noise else 0.0


_ANGLE = attrgetter("angle")


class _Axis:
    def __init__(self, kind: Gesture) -> None:
        self.kind = kind
        self._recent: Recent[_Sample] = Recent(_LONGEST)
        self._strokes: deque[_Stroke] = deque(maxlen=_MOST)
        self._direction = 0
        self._told_until = -math.inf

    def sample(self, time: float, angle: float, across: float, turn: float, noise: float) -> None:
        """All in degrees. `turn` is that in the fixed frame since the last sample."""
        recent, fixed, jitter = self._recent, 0.0, 0.0
        if recent:
            fixed, jitter = recent[-1].fixed + turn, recent[-1].jitter
            # What a cover has bent comes back over a few frames.
            noise = max(noise, recent[-1].noise * math.exp((recent[-1].time - time) / _PAUSE))
        if len(recent) > 1:
            change = abs(angle - 2 * recent[-1].angle + recent[-2].angle)
            jitter += (change - jitter) * (time - recent[-1].time) / _LONGEST
        recent.add(_Sample(time, angle, across, fixed, noise, jitter))

    def has_gestured(self, size: float, talked: float) -> bool:
        """True once in each gesture, as soon as it has had its strokes."""
        now, strokes = self._recent[-1], self._strokes
        onward = self._direction * (now.angle - strokes[-1].end.angle) if strokes else 0.0
        if onward > _REVERSAL / 5 and now.time - strokes[-1].end.time < _PAUSE:
            strokes[-1] = _Stroke(strokes[-1].start, now)
        elif onward > _REVERSAL:  # it goes on the same way after a rest
            strokes.clear()
            self._turned(now)
        elif onward > 0 or not self._turned(now):
            return False
        silent = _SILENT[self.kind]
        spoken = ((_SPOKEN / count,) * count for count in range(len(silent), _MOST + 1))
        if not (self._shows(silent, size, talked) or any(self._shows(s, size) for s in spoken)):
            return False
        told, self._told_until = now.time < self._told_until, now.time + 2 * _LONGEST
        return not told

    def _turned(self, now: _Sample) -> bool:
        """Begins a stroke, if the head has come far enough from where it last turned or rested."""
        strokes = self._strokes
        if strokes and now.time - strokes[-1].end.time > _LONGEST:
            strokes.clear()
        start = strokes[-1].end if strokes else self._rest(now)
        if abs(now.angle - start.angle) < _REVERSAL:
            return False
        if strokes and strokes[-1].size < 2 * _REVERSAL:
            start = self._leaving(start)  # what went before was a drift, not a stroke
        self._direction = 1 if now.angle > start.angle else -1
        strokes.append(_Stroke(start, now))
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

    def _shows(self, pattern: tuple[float, ...], size: float, after: float = -math.inf) -> bool:
        """Whether the last strokes are at least these, and began `after` that time."""
        strokes = list(self._strokes)[-len(pattern) :]
        return (
            len(strokes) == len(pattern)
            and strokes[0].start.time > after
            and (len(pattern) > 2 or self._direction < 0)  # one toss of the head is no nod
            and all(each.size >= least * size for each, least in zip(strokes, pattern, strict=True))
            and max(each.size for each in strokes) > _STEADY * strokes[0].start.jitter
            and sum(s.size - _DOMINANCE * abs(s.end.across - s.start.across) for s in strokes) > 0
        )


class Gestures:
    """One person's."""

    def __init__(self) -> None:
        self._last: tuple[float, Array] | None = None
        self._talked = -math.inf

    def read(self, head: HeadTurn, time: float, size: float) -> list[Gesture]:
        """`size` is the degrees of a stroke in silence."""
        last, self._last = self._last, (time, head.rotation)
        if last is None or time - last[0] > _PAUSE:
            self._axes, last = (_Axis("nod"), _Axis("shake")), self._last
        if head.talks:
            self._talked = time
        (_, b, c), (d, _, _), (g, _, _) = last[1].T.dot(head.rotation).tolist()
        ahead, left, up = head.to_camera.tolist()
        pitch, yaw = math.degrees(math.atan2(up, ahead)), -math.degrees(math.atan2(left, ahead))
        nods, shakes = self._axes
        nods.sample(time, pitch, yaw, math.degrees(c - g) / 2, math.degrees(head.noise[0]))
        shakes.sample(time, yaw, pitch, math.degrees(d - b) / 2, math.degrees(head.noise[1]))
        return [axis.kind for axis in self._axes if axis.has_gestured(size, self._talked)]
