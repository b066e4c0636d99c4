"""Tables I and II of Sidibé et al. 2009, redone on real clips against MediaPipe at full rate."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.methods import print_table
from benchmarks.point_trackers import TRACKERS, eyes_and_nose
from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.similarity import as_complex
from training import datasets

SETS = ("grid", "intel", "webcam", "occlusion")
#: The step between frames, and the length in eye distances of a random shift added to each.
MOTIONS = {
    "every frame": (1, 0.0),
    "every 5th": (5, 0.0),
    "every 10th": (10, 0.0),
    "every 5th, shaken": (5, 0.45),
}
#: Longer clips are cut into sequences of this many frames, so that no single loss decides.
_LENGTH = 150


@dataclass(frozen=True)
class Sequence:
    images: list[Array]
    period: float
    truth: Array  #: (frames, 3) x + iy, NaN where there is no reference
    closed: Array  #: (frames,) whether the eyes are closed, or were so in the last 0.2 s


def tracking_error(tracked: Array, truth: Array) -> float:
    """Eq. 11, averaged over the features: the mean distance in pixels."""
    return float(abs(tracked - truth).mean())


def held_share(tracked: Array, truth: Array) -> float:
    """The share of frames with all three points within a quarter of the eye distance."""
    return float((abs(tracked - truth).max(axis=1) < abs(truth[:, 1] - truth[:, 0]) / 4).mean())


def _closed(reference: Array, fps: float) -> Array:
    z = as_complex(reference)
    gap = abs(z[:, [37, 38, 43, 44]] - z[:, [41, 40, 47, 46]]).mean(axis=1)
    gap /= abs(z[:, landmarks.LEFT_EYE_OUTER] - z[:, landmarks.RIGHT_EYE_OUTER])
    closed = gap < 0.5 * np.nanmedian(gap)
    return np.convolve(closed, np.ones(1 + round(0.2 * fps)))[: len(closed)] > 0


def sequences(name: str) -> Iterator[tuple[str, Sequence]]:
    """Each motion's sequences from a set's one-person clips. Each starts on a frame with a face."""
    rng = np.random.default_rng(0)
    for path in (p for p in datasets.clips(name) if p.suffix != ".gif"):
        (images, fps), reference = clips.frames(path), clips.reference(path)
        truth, closed = np.array([eyes_and_nose(p) for p in reference]), _closed(reference, fps)
        size = np.nanmedian(abs(truth[:, 1] - truth[:, 0]))
        for motion, (step, shake) in MOTIONS.items():
            for part in np.array_split(np.arange(len(images)), -(-len(images) // _LENGTH)):
                for start in part[np.isfinite(truth[part, 0])][:step:3]:
                    taken = np.arange(start, part[-1] + 1, step)
                    shifts = np.round(shake * size * np.exp(2j * np.pi * rng.random(len(taken))))
                    shown = [_shifted(images[i], z) for i, z in zip(taken, shifts, strict=True)]
                    moved = truth[taken] + shifts[:, None]
                    yield motion, Sequence(shown, step / fps, moved, closed[taken])


def _shifted(image: Array, shift: complex) -> Array:
    matrix = np.array([[1, 0, shift.real], [0, 1, shift.imag]])
    return cv2.warpAffine(image, matrix, image.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def main() -> None:
    cv2.setNumThreads(1)
    scored: dict[tuple[str, str], list[Array]] = defaultdict(list)
    seconds: dict[str, list[Array]] = defaultdict(list)
    for name in SETS:
        for motion, sequence in sequences(name):
            results, spent = [sequence.truth[1:]], []
            for tracker in TRACKERS.values():
                start = time.thread_time()
                results.append(list(tracker(sequence.images, sequence.period, sequence.truth[0])))
                spent.append(time.thread_time() - start)
            frames = np.array(results).swapaxes(0, 1)  # frame, truth or tracker, point
            known = np.isfinite(frames[:, 0, 0])
            scored[name, motion].extend(frames[known])
            if motion == "every frame":
                scored[name, "closed eyes"].extend(frames[known & sequence.closed[1:]])
                seconds[name].extend([np.array(spent) / len(frames)] * len(frames))
    errors = []
    for (name, motion), rows in scored.items():
        if rows:
            truth, *tracked = np.array(rows).swapaxes(0, 1)
            cells = [
                f"{tracking_error(t, truth):.1f} ({held_share(t, truth):.0%})" for t in tracked
            ]
            errors.append([name, motion, len(rows), *cells])
    print("Table I: mean error in pixels (share of frames with all points within 0.25)\n")
    print_table(["Clips", "Frames taken", "Scored", *TRACKERS], errors)
    print("Table II: CPU milliseconds per frame, at every frame\n")
    print_table(
        ["Clips", *TRACKERS],
        [
            [name, *(f"{1000 * s:.1f}" for s in np.mean(rows, axis=0))]
            for name, rows in seconds.items()
        ],
    )


if __name__ == "__main__":
    main()
