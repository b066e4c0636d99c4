"""Real photos: point accuracy, pupils, faces found in every group, and faces in empty rooms."""

from __future__ import annotations

import json

import cv2
import numpy as np

from benchmarks.methods import (
    METHODS,
    Method,
    fairface_members,
    helen,
    matching,
    point_errors,
    print_table,
)
from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from training import datasets


def _pupils_within(found: Array, truth: Array) -> str:
    """The shares within 0.25 and 0.05 of the pupil distance. A missed face fails both."""
    worst = np.linalg.norm(found[:, 68:] - truth, axis=2).max(axis=1)
    error = worst / np.linalg.norm(truth[:, 0] - truth[:, 1], axis=1)
    return f"{np.mean(error < 0.25):.1%}, {np.mean(error < 0.05):.1%}"


def accuracy(method: Method) -> dict[str, str]:
    photos = helen()
    truth = np.array([points for _, points in photos])
    greys = [
        cv2.cvtColor(cv2.cvtColor(i, cv2.COLOR_BGR2GRAY), cv2.COLOR_GRAY2BGR) for i, _ in photos
    ]
    results = {}
    for name, images in (("colour", [image for image, _ in photos]), ("grey", greys)):
        found = np.array([matching(method(i, 0), t) for i, t in zip(images, truth, strict=True)])
        error = np.nanmean(point_errors(found, truth)[:, lm.INNER])
        results[f"HELEN in {name}: mean error of 51 points"] = f"{error:.2f}%"
        results[f"HELEN in {name}: faces missed"] = f"{np.isnan(found[:, 0, 0]).mean():.1%}"

    labels = json.loads((datasets.folder("london") / "labels.json").read_text())
    paths = [path for path in datasets.london("score") if "neutral" in path.parent.name]
    pupils = np.array([labels[f"{path.parent.name}/{path.name}"]["points"][:2] for path in paths])
    unseen = np.full((lm.COUNT, 2), np.nan)
    for zoom in (1.0, 0.35):
        images = [
            cv2.resize(datasets.read(p), None, None, zoom, zoom, cv2.INTER_AREA) for p in paths
        ]
        found = np.array([(method(image, 0) or [unseen])[0] for image in images])
        apart = zoom * np.linalg.norm(pupils[:, 0] - pupils[:, 1], axis=1).mean()
        row = f"London, pupils {apart:.0f} px apart: both within 0.25, 0.05"
        results[row] = _pupils_within((found + 0.5) / zoom - 0.5, pupils)

    rooms = datasets.rooms("score")
    false = sum(len(method(datasets.read(path), 0)) for path in rooms)
    return results | {f"Faces reported in {len(rooms)} rooms": str(false)}


def reach(method: Method) -> dict[str, str]:
    """The share of faces that are found at the edges of the range that is promised."""
    turned = [path for path in datasets.pointing04("score") if path.stem.endswith("60")]
    found = np.mean([bool(method(datasets.read(path), 0)) for path in turned])
    results = {f"Pointing'04, turned 60°: found, of {len(turned)}": f"{found:.1%}"}
    for name, width, roll in (("rolled 45°", 120, 45), ("28 px wide", 28, 0)):
        hits = []
        for index, (image, truth) in enumerate(helen()[::4]):
            across = complex(*(truth[16] - truth[0]))
            angle = np.angle(across, deg=True) + roll * (-1) ** index
            zoom, middle = width / abs(across), truth.mean(axis=0)
            matrix = cv2.getRotationMatrix2D(tuple(middle), angle, zoom)
            matrix[:, 2] += (320, 240) - middle
            soft = cv2.GaussianBlur(image, (0, 0), 0.4 / zoom)
            scene = cv2.warpAffine(soft, matrix, (640, 480), borderValue=(128, 128, 128))
            points = matching(method(scene, 0), truth @ matrix[:, :2].T + matrix[:, 2])
            hits.append(not np.isnan(points).any())
        results[f"HELEN {name} in 640x480: found, of {len(hits)}"] = f"{np.mean(hits):.1%}"
    return results


def groups() -> None:
    paths = datasets.fairface("score")
    images = [datasets.read(path) for path in paths]
    padded = [cv2.copyMakeBorder(image, *[56] * 4, cv2.BORDER_CONSTANT) for image in images]
    columns = {}
    for framing, photos in (("as cut", images), ("padded", padded)):
        for name, make in METHODS.items():
            method = make(stills=True)
            columns[f"{name}, {framing}"] = np.array([bool(method(photo, 0)) for photo in photos])
    print_table(
        ["FairFace group", "Photos", *columns],
        [
            [group, chosen.sum(), *(f"{found[chosen].mean():.1%}" for found in columns.values())]
            for group, chosen in fairface_members(paths).items()
        ],
    )


def main() -> None:
    results = [accuracy(make(stills=True)) | reach(make(stills=True)) for make in METHODS.values()]
    print_table(
        ["Measure", *METHODS], [[row, *(each[row] for each in results)] for row in results[0]]
    )
    groups()


if __name__ == "__main__":
    main()
