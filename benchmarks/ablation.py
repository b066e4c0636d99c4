"""The `default` preset without the edge search, and without stereo proposals."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

import cv2
import numpy as np

from benchmarks.methods import helen, matching, point_errors, print_table
from facetrack_ros import Pipeline
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.stereo.calibration import make_rig, read_cameras
from training import datasets


def edge_search() -> None:
    photos, pipeline = helen(), Pipeline(stills=True)
    frames = [Frame(0.0, image) for image, _ in photos]
    tracked = [pipeline.tracker.track(frame).faces for frame in frames]
    truths, rows = np.array([truth for _, truth in photos]), []
    for name in ("With the edge search", "Without"):
        fitted = [pipeline.fitter.fit(*each) for each in zip(frames, tracked, strict=True)]
        points = [[face.landmarks for face in faces] for faces in fitted]
        errors = point_errors(np.array(list(map(matching, points, truths))), truths)
        groups = (lm.INNER, np.r_[36:48], lm.MOUTH, np.r_[17:27], lm.JAW)
        rows.append([name, *(f"{np.nanmean(errors[:, group]):.2f}" for group in groups)])
        for closed in ((False, False), (False, True), (True, False), (True, True)):
            pipeline.fitter.method.model(closed).edge_gains[:] = 0
    print_table(["HELEN, error in %", "51 inner points", "Eyes", "Mouth", "Brows", "Chin"], rows)


def _found(frames: Iterable[Frame]) -> list[str]:
    pipeline = Pipeline(stills=True)
    counts = [
        [
            len(pipeline.process_frame(each).faces) == 1
            for each in (frame, replace(frame, right=None))
        ]
        for frame in frames
    ]
    return [f"{found} of {len(counts)}" for found in np.sum(counts, axis=0)]


def _simulated(focal: float, distance: float, **camera_options: Any) -> Iterable[Frame]:
    camera = SimulatedCamera(focal=focal, baseline=0.12, **camera_options)
    rng = np.random.default_rng(0)
    for index in range(20):
        x, y = rng.uniform(-0.3, 0.3, 2) * (1, 0.4)
        head, yaw = ("astronaut", "hopper")[index % 2], rng.uniform(-40, 40)
        yield camera.render(index, [Person(head, (x, y, distance), yaw=yaw)])[0]


def stereo_proposals() -> None:
    folder = datasets.folder("stereo")
    cameras = read_cameras([folder / "left.yaml", folder / "right.yaml"])
    rig = make_rig(*cameras, rectified=False)
    pairs = [
        Frame(0.0, datasets.read(path), datasets.read(folder / "right" / path.name), rig=rig)
        for path in sorted((folder / "left").iterdir())
    ]
    scenes = {
        "The real pairs": pairs,
        "Simulated, 1 m": _simulated(600, 1.0),
        "Simulated, 2.5 m, dim": _simulated(600, 2.5, gain=0.15),
        "Simulated, 2.8 m, wide lens (face 22 px wide)": _simulated(440, 2.8),
        "The same in grey": _simulated(440, 2.8, grey=True),
        "Simulated, 2.8 m, grey, wider lens (face 19 px wide)": _simulated(380, 2.8, grey=True),
    }
    print_table(
        ["Faces found", "With stereo proposals", "Without"],
        [[name, *_found(frames)] for name, frames in scenes.items()],
    )


if __name__ == "__main__":
    cv2.setNumThreads(1)
    edge_search()
    stereo_proposals()
