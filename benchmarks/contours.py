"""What CA-ASM adds to the networks' points, against the lids and lips that London's makers drew."""

from __future__ import annotations

import json
from collections.abc import Iterator
from itertools import product

import cv2
import numpy as np

from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.similarity import as_complex
from training import datasets
from training.classical.edge_gains import distance_along

#: Our points, and the publisher's along the same line.
_LIDS = [
    ([37, 38], [18, 19, 20, 21, 22]),
    ([40, 41], [18, 28, 29, 30, 22]),
    ([43, 44], [23, 24, 25, 26, 27]),
    ([46, 47], [23, 31, 32, 33, 27]),
]
_LIPS = [
    ([49, 50, 51, 52, 53], [87, 88, 89, 90, 91, 92, 93]),
    ([55, 56, 57, 58, 59], [87, 104, 105, 106, 107, 108, 93]),
]
_LID_POINTS = 8
_STEPS = ("The networks alone", "With the shape models", "With the edge search too")


def photos(split: datasets.Split, pupils: float) -> Iterator[tuple[Array, Array]]:
    """With the pupils so many pixels apart and a camera's noise, and the publisher's points."""
    drawn = json.loads((datasets.folder("london") / "labels.json").read_text())
    rng = np.random.default_rng(0)
    for path in datasets.london(split):
        if points := drawn[f"{path.parent.name}/{path.name}"].get("points"):
            zoom = pupils / np.hypot(*np.subtract(*points[:2]))
            image = cv2.resize(datasets.read(path), None, None, zoom, zoom, cv2.INTER_AREA)
            image = cv2.add(image, rng.normal(0, 2, image.shape), dtype=cv2.CV_8U)
            yield image, as_complex((np.array(points) + 0.5) * zoom - 0.5)


def misses(split: datasets.Split, pupils: float) -> Array:
    """(photos, steps, points) pixels from each point down to its line."""
    whole, blind, found = Pipeline(stills=True), Pipeline(stills=True), []
    for closed in product((False, True), repeat=2):
        blind.fitter.method.model(closed).edge_gains[:] = 0
    for image, drawn in photos(split, pupils):
        frame = Frame(0.0, image)
        faces = (max(whole.tracker.track(frame).faces, key=lambda face: face.confidence),)
        steps = faces + blind.fitter.fit(frame, faces) + whole.fitter.fit(frame, faces)
        found.append([_to_lines(as_complex(face.landmarks), drawn) for face in steps])
    return np.array(found)


def _to_lines(points: Array, drawn: Array) -> list[float]:
    return [
        distance_along(point, 1j, drawn[line])
        for ours, line in _LIDS + _LIPS
        for point in points[ours]
    ]


def main() -> None:
    rows = []
    for pupils in (120, 80, 40):
        # Our points and the publisher's are defined a little differently.
        errors = abs(misses("score", pupils) - misses("train", pupils).mean(axis=0))
        for name, part in zip(("Lids", "Lips"), np.split(errors, [_LID_POINTS], 2), strict=True):
            means = part.mean(axis=(0, 2))
            gain = f"{1 - means[-1] / means[0]:.0%}"
            rows.append([f"{name}, pupils {pupils} px apart", *(f"{m:.2f}" for m in means), gain])
    print_table(["London, error in pixels", *_STEPS, "Gain"], rows)


if __name__ == "__main__":
    main()
