"""Real clips: large steps, occlusion, false faces, and jitter on a still face."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path

import numpy as np

from benchmarks import clips
from benchmarks.methods import METHODS, Method, eyes_and_nose_error, matching, print_table
from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from training import datasets

#: Makes a method that has seen nothing yet.
Maker = Callable[[], Method]


def single_person_clips() -> list[Path]:
    return [path for path in datasets.clips("grid", "intel", "webcam") if path.suffix != ".gif"]


def stepped(make: Maker, step: int) -> float:
    """The share of frames with eyes and nose within 0.25 of the reference's eye distance."""
    hits = []
    for path in single_person_clips():
        (images, rate), reference, method = clips.frames(path), clips.reference(path), make()
        for index in range(0, len(images), step):
            faces, truth = method(images[index], index / rate), reference[index]
            if not np.isnan(truth).any():
                hits.append(eyes_and_nose_error(matching(faces, truth), truth) < 0.25)
    return float(np.mean(hits))


def held_through_occlusion(make: Maker) -> float:
    """The share of frames with a face whose middle lies in the publisher's box."""
    folder, method = datasets.folder("clips/occlusion"), make()
    images, rate = clips.frames(folder / "faceocc2.webm")
    held = []
    for index, box in enumerate(np.loadtxt(folder / "boxes.txt", delimiter=",")):
        middles = [
            face[lm.INNER].mean(axis=0) - box[:2] for face in method(images[index], index / rate)
        ]
        held.append(any(((middle > 0) & (middle < box[2:])).all() for middle in middles))
    return float(np.mean(held))


def false_faces(make: Maker) -> tuple[int, int]:
    """Faces away from the signer's head in the Intel clips, and the number of frames."""
    false = frames = 0
    for path in (path for path in datasets.clips("intel") if path.suffix != ".gif"):
        (images, rate), method = clips.frames(path), make()
        head = np.nanmedian(clips.reference(path), axis=0)
        for index, image in enumerate(images):
            away = [np.linalg.norm((f - head).mean(axis=0)) for f in method(image, index / rate)]
            on_head = any(each < 2.5 * lm.eye_distance(head) for each in away)
            false, frames = false + len(away) - on_head, frames + 1
    return false, frames


def jitter(make: Maker, noise: float = 4.0) -> float:
    """Mean movement of the inner points between frames, in % of the eye distance.

    Each of the GRID clips' first frames is shown 40 times with fresh sensor noise.
    """
    rng, moves = np.random.default_rng(0), []
    for path in datasets.clips("grid"):
        still, method = clips.frames(path)[0][0], make()
        seen: list[Array] = []
        for index in range(40):
            image = np.clip(still + rng.normal(0, noise, still.shape), 0, 255).astype(np.uint8)
            seen.append(method(image, index / 30)[0])
        steps = np.linalg.norm(np.diff(seen[10:], axis=0), axis=2)[:, lm.INNER]
        moves.append(steps.mean() / lm.eye_distance(seen[-1]))
    return 100 * float(np.mean(moves))


def measure(make: Maker) -> dict[str, str]:
    false, frames = false_faces(make)
    return {
        "Eyes and nose within 0.25, every 10th frame": f"{stepped(make, 10):.1%}",
        "Face held through the occlusion clip": f"{held_through_occlusion(make):.1%}",
        "Jitter, in % of the eye distance": f"{jitter(make):.2f}",
        f"False faces in {frames} frames of the Intel signing clips": str(false),
    }


def main() -> None:
    results = [measure(lambda make=make: make(stills=False)) for make in METHODS.values()]  # type: ignore[misc]
    print_table(
        ["Measure", *METHODS], [[row, *(each[row] for each in results)] for row in results[0]]
    )


if __name__ == "__main__":
    main()
