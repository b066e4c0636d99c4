"""What relaxation adds to the best single peaks, on real clips that are made harder.

Both use the same templates and candidates. The reference is model-labelled by MediaPipe.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple
from unittest.mock import patch

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.methods import eyes_and_nose_error, print_table
from benchmarks.video import single_person_clips
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.tracking import motion
from training import datasets

#: In eye distances: the error that counts as a miss, a cover's width, and from a face to its twin.
_MISS, _COVER, _TWIN = 0.25, 0.9, 2.1


class Case(NamedTuple):
    step: int  #: every so many frames are taken
    jump: float = 0.0  #: eye distances by which each is shifted against the last
    cover: bool = False
    twin: bool = False


CASES = {
    "Every frame": Case(1),
    "Every 10th frame": Case(10),
    "Jumps": Case(3, 1.2),
    "A passing cover": Case(3, cover=True),
    "Jumps and a passing cover": Case(3, 1.2, cover=True),
    "Jumps, cheek to cheek with a twin": Case(3, 0.8, twin=True),
}


def _shifted(image: Array, shift: Array) -> Array:
    size, border = image.shape[1::-1], cv2.BORDER_REPLICATE
    return cv2.warpAffine(image, np.c_[np.eye(2), np.round(shift)], size, borderMode=border)


def streams(case: Case) -> Iterator[list[tuple[Frame, Array]]]:
    """Each clip's frames with their reference points. The first frame is not covered."""
    for path, room in zip(single_person_clips(), datasets.rooms("score"), strict=False):
        (images, rate), reference, frames = clips.frames(path), clips.reference(path), []
        size = np.nanmean([lm.eye_distance(points) for points in reference])
        texture = cv2.resize(datasets.read(room), images[0].shape[1::-1])
        for count, index in enumerate(range(0, len(images), case.step)):
            image, truth = images[index].copy(), reference[index]
            if np.isnan(truth).any():
                continue
            middle = truth[lm.INNER, 0].mean()
            if case.twin:
                seam = round(middle + _TWIN * size / 2)
                image[:, seam:] = _shifted(image, np.array([_TWIN * size, 0]))[:, seam:]
            if case.cover:
                left = max(round(middle + size * (0.4 * (count % 9) - 2)), 0)
                strip = image[:, left : left + round(_COVER * size)]
                strip[:] = texture[:, : strip.shape[1]]
            shift = np.round(case.jump * size / 2 * (-1) ** count * np.array([0.96, 0.28]))
            frames.append((Frame(index / rate, _shifted(image, shift)), truth + shift))
        yield frames


def _scores(frames: list[tuple[Frame, Array]]) -> Iterator[tuple[float, bool]]:
    """For each frame, the share of the features that are labelled rightly, and whether it is held.

    It is held if the face that began at the reference is still there, under the same id.
    """
    tracker, name = Pipeline().tracker, ""
    for frame, truth in frames:
        found, features = tracker.track(frame), motion.FEATURES @ as_complex(truth)
        there = [f.id for f in found.faces if eyes_and_nose_error(f.landmarks, truth) < _MISS]
        if name:
            chosen = [places[range(5), odds.argmax(1)] for places, odds in found.labels]
            shares = [np.mean(abs(z - features) < _MISS * lm.eye_distance(truth)) for z in chosen]
            yield max(shares, default=np.nan), name in there
        name = there[0] if there else name


def _best_peaks(_old: Array, _places: Array, prior: Array, _iterations: int) -> Array:
    return prior / prior.sum(axis=1, keepdims=True)


def measure(case: Case) -> list[str]:
    every, results = list(streams(case)), []
    for relax in (motion.relax, _best_peaks):
        with patch.object(motion, "relax", relax):
            results.append(np.nanmean([each for s in every for each in _scores(s)], axis=0))
    return [f"{share:.1%}" for share in np.ravel(results, "F")]


def main() -> None:
    cv2.setNumThreads(1)
    print_table(
        [
            "Real clips",
            "Features, relaxation",
            "Best peaks",
            "Held, relaxation",
            "Best peaks",
        ],
        [[name, *measure(case)] for name, case in CASES.items()],
    )


if __name__ == "__main__":
    main()
