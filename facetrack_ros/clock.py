"""Turns a camera's stamps into a time that only goes forward, and says when it has restarted."""

from __future__ import annotations

import math
from collections import deque
from statistics import median
from typing import NamedTuple

from facetrack_ros.frame import Frame

#: Seconds. A longer step back is a jump, and so is a shorter one to the first stamp: a loop.
_JUMP, _SHORTEST_LOOP = 1.0, 0.1
#: Seconds between frames, until the stamps have shown them.
_USUAL_PERIOD = 1 / 30


class Tick(NamedTuple):
    stamp: float  #: as the camera gave it
    time: float
    restarts: bool = False
    fault: str = ""  #: what is wrong with the stamp


class Timed(NamedTuple):
    frame: Frame  #: as the stages take it
    tick: Tick


class Clock:
    """Sound stamps pass unchanged. One that repeats or slips back counts as a frame later."""

    def __init__(self) -> None:
        self._first = self._stamp = self._time = math.inf
        self._size: tuple[int, ...] = ()
        self._periods: deque[float] = deque(maxlen=9)

    def timed(self, frame: Frame) -> Timed:
        tick = self.tick(frame.stamp, frame.left.shape[:2])
        views = frame.left, frame.right, frame.depth
        return Timed(Frame(tick.time, *views, frame.rig, frame.frame_id, tick.restarts), tick)

    def tick(self, stamp: float, size: tuple[int, ...] = ()) -> Tick:
        """A new image `size` is a restart too."""
        step, self._stamp = stamp - self._stamp, stamp
        looped = stamp <= self._first and step < -_SHORTEST_LOOP
        if looped or step < -_JUMP or size != self._size:
            self._first, self._time, self._size = stamp, stamp, size
            self._periods.clear()
            return Tick(stamp, stamp, restarts=True)
        if stamp > self._time:
            self._periods.append(stamp - self._time)
            self._time = stamp
            return Tick(stamp, stamp)
        period = median(self._periods or [_USUAL_PERIOD])
        self._time += step if 0 < step < 2 * period else period
        return Tick(stamp, self._time, fault=_fault(step))


def _fault(step: float) -> str:
    if step > 0:
        return ""
    what = (
        f"a stamp lies {-1000 * step:.0f} ms before the last"
        if step
        else "an image repeats the stamp before it"
    )
    return f"{what}, so its time is estimated: each image needs the time at which it was taken"
