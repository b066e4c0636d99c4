"""Turns a camera's stamps into a time that only goes forward, and says when it has restarted."""

from __future__ import annotations

import math
from collections import deque
from statistics import median
from typing import NamedTuple

from facetrack_ros.frame import Frame

#: Seconds. A stamp that lies further from where it was expected is a jump.
_JUMP = 1.0
#: Seconds. A longer step back to the first stamp or before it is a jump too.
_SHORTEST_LOOP = 0.1
#: Seconds between frames, until the stamps have shown them.
_USUAL_PERIOD = 1 / 30
#: So many steps of the stamps tell the period.
_STEPS = 9
#: A step that is so many times slower than the median one is a pause.
_PAUSE = 2


class Tick(NamedTuple):
    stamp: float  #: as the camera gave it
    time: float
    restarts: bool = False
    fault: str = ""  #: what is wrong with the stamps


class Timed(NamedTuple):
    frame: Frame  #: as the stages take it
    tick: Tick


class Clock:
    """Sound stamps pass unchanged. One that repeats, slips back or jumps counts as a frame later.

    A jump is believed once the next stamp goes on from it: backward it is then a restart, and
    forward a pause. A bag that loops to its very first stamp restarts at once.
    """

    def __init__(self) -> None:
        self._time = math.inf
        self._firsts: tuple[float, ...] = (math.inf,)  #: the stamps with which this run began
        self._stamp = math.inf  #: the last one that was believed
        self._doubted: float | None = None  #: the last frame's stamp, if it jumped
        self._size: tuple[int, ...] | None = None
        self._pace = _Pace()

    def timed(self, frame: Frame) -> Timed:
        tick = self.tick(frame.stamp, frame.left.shape[:2])
        views = frame.left, frame.right, frame.depth
        return Timed(Frame(tick.time, *views, frame.rig, frame.frame_id, tick.restarts), tick)

    def tick(self, stamp: float, size: tuple[int, ...] = ()) -> Tick:
        """A new image `size` is a restart too."""
        doubted, self._doubted = self._doubted, None
        jump = self._jump(stamp)
        # A stamp of 0 may be one that the driver left empty, so it shows no loop.
        looped = jump < 0 and stamp != 0 and stamp in self._firsts
        if looped or size != self._size:
            self._size = size
            return self._restart(stamp)
        if doubted is not None and doubted < stamp < self._stamp:
            return self._restart(doubted, stamp)
        if doubted is not None and self._stamp < doubted < stamp:
            return self._advance(stamp)
        if not jump:
            stray = "" if doubted is None else _stray(doubted - stamp)
            return self._advance(stamp, stray)
        self._doubted = stamp
        self._time += self._pace.period
        self._pace.count(0.0)
        return Tick(stamp, self._time, fault=_slip(0.0) if stamp == doubted else "")

    def _jump(self, stamp: float) -> int:
        """-1 for a jump back, 1 for one forward, and otherwise 0."""
        back = self._stamp - stamp
        if back > (_SHORTEST_LOOP if stamp <= self._firsts[-1] else _JUMP):
            return -1
        late = stamp - self._time - _JUMP
        return int(late > 0 and self._pace.known and late > self._pace.period)

    def _restart(self, *firsts: float) -> Tick:
        self._firsts, self._pace = firsts, _Pace()
        self._stamp = self._time = stamp = firsts[-1]
        return Tick(stamp, stamp, restarts=True)

    def _advance(self, stamp: float, fault: str = "") -> Tick:
        step, self._stamp = stamp - self._stamp, stamp
        self._pace.count(step)
        if stamp > self._time:
            self._time = stamp
            return Tick(stamp, stamp, fault=fault)
        period = self._pace.period
        self._time += step if 0 < step < _PAUSE * period else period
        return Tick(stamp, self._time, fault=fault or _slip(step))


class _Pace:
    """The time between frames, also where coarse stamps step only once in many frames."""

    def __init__(self) -> None:
        self._steps: deque[tuple[float, int]] = deque(maxlen=_STEPS)  #: seconds, and frames
        #: Since the last step. None before the first, which coarse stamps may take at any moment.
        self._frames: int | None = None

    @property
    def known(self) -> bool:
        return bool(self._steps)

    @property
    def period(self) -> float:
        if not self._steps:
            return _USUAL_PERIOD
        usual = median(seconds / frames for seconds, frames in self._steps)
        steady = [each for each in self._steps if each[0] / each[1] < _PAUSE * usual]
        return sum(seconds for seconds, _ in steady) / sum(n for _, n in steady)

    def count(self, step: float) -> None:
        """Takes in a frame whose stamp is `step` seconds after the one before."""
        if step <= 0:
            self._frames = None if self._frames is None else self._frames + 1
            return
        if self._frames is not None:
            self._steps.append((step, self._frames + 1))
        self._frames = 0


def _stray(offset: float) -> str:
    return _estimated(
        f"a stamp lies {abs(offset):.1f} s {'ahead of' if offset > 0 else 'behind'} the rest"
    )


def _slip(step: float) -> str:
    if step > 0:
        return ""
    if step == 0:
        return _estimated("an image repeats the stamp before it")
    return _estimated(f"a stamp lies {-1000 * step:.0f} ms before the last")


def _estimated(cause: str) -> str:
    return f"{cause}, so its time is estimated: each image needs the time at which it was taken"
