"""Runs the user's recogniser beside the frames, on a thread of its own."""

from __future__ import annotations

import time
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.networks.recogniser import Recogniser
from facetrack_ros.tracking.track import Track

#: Seconds of the stream after which an answer is used, so that a replay gives the same ids.
_LAG = 0.12
#: The likeness of our own descriptors under which a view is worth a new question.
_NEW_VIEW = 0.7
#: The likeness of one person, beyond the recogniser's `chance`,
_SURE = 0.105
#: and what a cover adds to that.
_COVERED = 0.17
#: How far below `chance` one person's plain views never lie within a visit.
_ANOTHER = 0.07


class Embedding(NamedTuple):
    """The recogniser's word on one view of a face."""

    vector: Array
    needed: float  #: the likeness of another one, at which that is of the same person
    plain: bool


class _Question(NamedTuple):
    track: Track
    stamp: float
    asked: float  #: by the wall's clock
    answer: Future[Embedding]


class Recognising:
    def __init__(self, recogniser: Recogniser, *, stills: bool) -> None:
        self._recogniser, self._stills = recogniser, stills
        self.another = recogniser.chance - _ANOTHER  #: a lesser likeness is someone else's
        self._thread = ThreadPoolExecutor(1, "recogniser")
        self._open: deque[_Question] = deque()

    def reset(self) -> None:
        self._open.clear()

    def ask(self, frame: Frame, track: Track) -> None:
        """About the face as it was last described, if that view is new. One is open at a time."""
        recogniser, seen, before = self._recogniser, track.appearance.last, track.asked
        is_new = not before or before.plain != seen.plain or before.vector @ seen.vector < _NEW_VIEW
        is_due = track.schedule.due("recognition", frame.stamp)
        if not (is_new or is_due) or any(each.track is track for each in self._open):
            return
        track.asked = seen
        crop = recogniser.crop(frame.left, track.face.points)
        needed = recogniser.chance + _SURE + _COVERED * min(2 * seen.cover, 1)
        answer = self._thread.submit(lambda: Embedding(recogniser(crop), needed, seen.plain))
        self._open.append(_Question(track, frame.stamp, time.monotonic(), answer))

    def answers(self, stamp: float) -> list[tuple[Track, Embedding]]:
        """A live camera waits for none. A replay does, while it runs far ahead of the clock."""
        found = []
        while self._open:
            track, then, asked, answer = self._open[0]
            is_ahead = time.monotonic() - asked < (stamp - then) * 0.7
            if not (self._stills or (stamp - then >= _LAG and (answer.done() or is_ahead))):
                break
            found.append((track, self._open.popleft().answer.result()))
        return found
