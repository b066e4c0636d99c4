"""Speech, gestures, blinks and expression in real, labelled video."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache
from typing import Any

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.people.values import PersonState
from facetrack_ros.pipeline import Result

Row = tuple[str, str]
#: A dialogue's speaker is left of this column.
MIDDLE = 256


@cache
def watched(name: str) -> list[tuple[dict[str, Any], list[Result]]]:
    """The label and the results of each clip of a set."""
    found = []
    for label, frames in clips.labelled(name):
        pipeline = Pipeline()
        found.append((label, [pipeline.process(image, stamp=stamp) for stamp, image in frames]))
    return found


def gestures_in(results: list[Result]) -> list[str]:
    return [e.kind for each in results for e in each.events if e.kind in ("nod", "shake")]


def _talkers(mood: str | None = None) -> Iterator[PersonState]:
    """The actor in each frame with sound, from their second second in view."""
    for label, results in watched("sentences"):
        seen = [each for each in results if each.people and mood in (None, label["expression"])]
        for result in seen:
            sounds = any(start <= result.stamp < end for start, end in label["speech"])
            if sounds and result.stamp >= seen[0].stamp + 1:
                yield result.people[0]


def _share(truths: Any) -> str:
    return f"{np.mean(list(truths)):.0%}"


def speech() -> Iterator[Row]:
    yield "`speaking` in sentences", _share(each.speaking for each in _talkers())
    silent = (p for _, results in watched("grimaces") for each in results for p in each.people)
    yield "`speaking` in silent grimaces", _share(each.speaking for each in silent)
    for mood in ("neutral", "happy"):
        yield f"Talk read as {mood}", _share(each.expression == mood for each in _talkers(mood))


def dialogues() -> Iterator[Row]:
    speakers, listeners, looks, partners = [], [], [], []
    for result in (r for _, results in watched("dialogues") for r in results if r.stamp >= 1):
        left = {face.id for face in result.faces if face.landmarks[lm.NOSE_TIP, 0] < MIDDLE}
        for person in (each for each in result.people if each.visible):
            (speakers if person.id in left else listeners).append(person.speaking)
        looks.append(result.look_at is not None and result.look_at.face_id in left)
        partners.append(result.partner in left)
    yield "Dialogues: speakers speak; listeners speak", f"{_share(speakers)}; {_share(listeners)}"
    yield "Dialogues: `look_at`; `partner` is the speaker", f"{_share(looks)}; {_share(partners)}"


def gestures() -> Iterator[Row]:
    told = [(set(gestures_in(each)), {label["gesture"]}) for label, each in watched("gestures")]
    right = sum(found == truth - {None} for found, truth in told)
    yield "Clips of a nod, a shake or neither, told rightly", f"{right} of {len(told)}"
    spoken = (bool(gestures_in(results)) for _, results in watched("sentences"))
    yield "Sentences that give a gesture", _share(spoken)


def blinks() -> Iterator[Row]:
    """A blink may be told up to two frames before or after those that are marked."""
    found, true = [], []
    for label, results in watched("blinks"):
        told = np.array([any(face.blink.active for face in each.faces) for each in results])
        spans = [range(max(start - 2, 0), end + 2) for start, end in label["blinks"]]
        found += [told[span.start : span.stop].any() for span in spans]
        beginnings = np.flatnonzero(told[1:] & ~told[:-1]) + 1
        true += [any(frame in span for span in spans) for frame in beginnings]
    yield (
        f"Of {len(found)} blinks: found; told ones that are true",
        f"{_share(found)}; {_share(true)}",
    )


def stirring() -> Iterator[Row]:
    waits = []
    for name in ("sentences", "dialogues", "grimaces", "blinks", "gestures"):
        for _, results in watched(name):
            first, stirred = {}, {}
            for stamp, face in ((each.stamp, face) for each in results for face in each.faces):
                first.setdefault(face.id, stamp)
                if face.stirs:
                    stirred.setdefault(face.id, stamp)
            waits += [stirred.get(each, results[-1].stamp) - first[each] for each in first]
    figures = "; ".join(f"{each:.1f} s" for each in np.percentile(waits, (50, 95, 100)))
    yield "Until a face has stirred: median; 95%; longest", figures


if __name__ == "__main__":
    cv2.setNumThreads(1)
    parts = speech, dialogues, gestures, blinks, stirring
    print_table(["Real video", "Result"], [row for part in parts for row in part()])
