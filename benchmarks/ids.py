"""Whether ids stay with their people: simulated crossings, and real clips with several people."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import replace
from itertools import product
from pathlib import Path

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from training import datasets

Sightings = list[tuple[int, str]]  #: a person's number, and the id that they were given


def _counts(runs: list[Sightings]) -> list[int]:
    """People, ids that were given to two people, and further ids that a person was given."""
    people = swaps = renamings = 0
    for sightings in runs:
        owners, names = defaultdict(set), defaultdict(set)
        for person, name in sightings:
            owners[name].add(person)
            names[person].add(name)
        people += len(names)
        swaps += sum(len(each) > 1 for each in owners.values())
        renamings += sum(len(each) - 1 for each in names.values())
    return [people, swaps, renamings]


def _crossing(*, baseline: float, seconds: float, far: float, twins: bool) -> Sightings:
    camera, pipeline = SimulatedCamera(baseline=baseline), Pipeline()
    sightings = []
    for stamp in np.arange(0, seconds, 1 / 15):
        near, behind = scenes.crossing(stamp / seconds * scenes.CROSSING_TIME)
        position = np.array(behind.position) * far / behind.position[2]
        behind = replace(behind, position=position, head=near.head if twins else behind.head)
        frame, truths = camera.render(stamp, [near, behind])
        for face in pipeline.process_frame(frame).faces:
            errors = [np.abs(face.landmarks - truth.landmarks).mean() for truth in truths]
            sightings.append((int(np.argmin(errors)), face.id))
    return sightings


def _real(path: Path) -> Sightings:
    """The people in these clips never change sides, so a person is a place across the image."""
    (images, rate), pipeline = clips.frames(path), Pipeline()
    results = [pipeline.process(image, stamp=i / rate).faces for i, image in enumerate(images)]
    sheet = [
        draw_overlay(images[i], results[i], None)
        for i in np.linspace(0, len(images) - 1, 12, dtype=int)
    ]
    rows = [np.hstack(sheet[i : i + 3]) for i in range(0, 12, 3)]
    cv2.imwrite(str(datasets.WORK / f"ids-{path.stem}.png"), np.vstack(rows))
    everyone = max(map(len, results))
    return [
        (place, face.id)
        for faces in results
        if len(faces) == everyone
        for place, face in enumerate(sorted(faces, key=lambda f: f.landmarks[lm.SELLION, 0]))
    ]


def main() -> None:
    datasets.WORK.mkdir(exist_ok=True)
    runs = {
        f"Simulated crossings, {name}": [
            _crossing(baseline=baseline, seconds=seconds, far=far, twins=twins)
            for seconds, far, twins in product((2.0, 4.0), (1.05, 1.4), (False, True))
        ]
        for name, baseline in (("stereo", 0.06), ("one camera", 0.0))
    }
    runs["Real clips"] = [_real(path) for path in datasets.clips("intel") if path.suffix == ".gif"]
    print_table(
        ["Scenes", "Runs", "People", "Swaps", "New ids for a known person"],
        [[name, len(each), *_counts(each)] for name, each in runs.items()],
    )


if __name__ == "__main__":
    main()
