"""This package and MediaPipe behind one call, and what the benchmarks share."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex
from training import datasets

#: From a BGR image and its stamp to each face's (70, 2) points.
Method = Callable[[Array, float], list[Array]]


def from_pipeline(pipeline: Pipeline) -> Method:
    def points(image: Array, stamp: float) -> list[Array]:
        frame = Frame(stamp, image)
        return [
            face.landmarks
            for face in pipeline.fitter.fit(frame, pipeline.tracker.track(frame).faces)
        ]

    return points


def ours(*, stills: bool, **settings: Any) -> Method:
    return from_pipeline(Pipeline(stills=stills, **settings))


def mediapipe(*, stills: bool, max_faces: int = 4) -> Method:
    from training.labelling.teacher import Teacher  # MediaPipe is slow to import

    teacher = Teacher(stills=stills, max_faces=max_faces)
    return lambda image, stamp: [points[:, :2] for points in teacher.faces(image)]


METHODS = {"facetrack_ros": ours, "MediaPipe": mediapipe}


def helen() -> list[tuple[Array, Array]]:
    """Each HELEN photo with its 68 human-labelled points."""
    folder = datasets.folder("helen")
    labels = json.loads((folder / "labels.json").read_text())
    return [(datasets.read(folder / name), np.array(points)) for name, points in labels.items()]


def fairface_members(paths: list[Path]) -> dict[str, Array]:
    """Which of the photos belong to each of the publisher's groups."""
    people, members = (
        [datasets.fairface_groups()[p] for p in paths],
        {"All": np.ones(len(paths), bool)},
    )
    for key in ("race", "gender", "age"):
        for value in sorted(
            {row[key] for row in people}, key=lambda v: (v[0].isalpha(), len(v), v)
        ):
            members[value] = np.array([row[key] == value for row in people])
    return members


def matching(faces: list[Array], truth: Array) -> Array:
    """The face whose inner points lie within half the true face's width, or NaN points."""
    errors = [np.linalg.norm((f[:68] - truth[:68])[lm.INNER], axis=1).mean() for f in faces]
    if not faces or min(errors) > 0.5 * np.linalg.norm(truth[36] - truth[45]):
        return np.full((lm.COUNT, 2), np.nan)
    return faces[int(np.argmin(errors))]


def point_errors(found: Array, truth: Array) -> Array:
    """(faces, 68) errors in % of the outer eye-corner distance, less each point's offset."""
    true = as_complex(truth[:, :68])
    misses = (as_complex(found[:, :68]) - true) / (true[:, 45] - true[:, 36])[:, None]
    return 100 * np.abs(misses - np.nanmean(misses, axis=0))


def eyes_and_nose_error(points: Array, truth: Array) -> float:
    """The largest error of the two eyes and the nose, over the true eye distance."""
    three = [np.vstack([lm.eye_centres(each), each[lm.NOSE_TIP]]) for each in (points, truth)]
    return float(np.linalg.norm(three[0] - three[1], axis=1).max() / lm.eye_distance(truth))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(str(cell) for cell in row) + " |")
    print(flush=True)
