"""Gaze and eye contact on the Columbia Gaze photos, whose true angles are known."""

from __future__ import annotations

import argparse
from collections import defaultdict
from contextlib import suppress
from itertools import count

import cv2
import numpy as np

from benchmarks.methods import print_table
from facetrack_ros import InputError, Pipeline
from facetrack_ros.common.arrays import Array
from training import datasets


def _angles(gazes: Array) -> Array:
    """(N, 2) degrees across and down."""
    return np.degrees(np.arctan2(gazes[:, :2], -gazes[:, 2:]))


def read(preset: str) -> dict[str, Array]:
    """Columns with a row for each photo, and NaN where there was no answer."""
    pipeline, rows = Pipeline(stills=True, preset=preset), []
    for path, label in datasets.scoring("columbia"):
        faces = pipeline.process(datasets.read(path), stamp=0).faces
        row = {"truth": label["gaze"], "head": label["head"], "person": label["person"]}
        row |= {"gaze": np.full(3, np.nan), "confidence": np.nan, "contact": False}
        if faces and faces[0].gaze is not None:
            row |= {"gaze": faces[0].gaze, "confidence": faces[0].gaze_confidence}
            row["contact"] = bool(faces[0].eye_contact.active)
        rows.append(row)
    return {key: np.array([row[key] for row in rows]) for key in rows[0]}


def report(columns: dict[str, Array]) -> None:
    known = np.isfinite(columns["confidence"])
    gaze, truth, confidence, head = (
        columns[k][known] for k in ("gaze", "truth", "confidence", "head")
    )
    error = np.degrees(np.arccos(np.minimum((gaze * truth).sum(axis=1), 1)))
    gains = [np.polyfit(x, y, 1)[0] for x, y in zip(_angles(truth).T, _angles(gaze).T, strict=True)]
    sure, unsure = (each.mean() for each in np.array_split(error[np.argsort(-confidence)], 2))
    away = np.degrees(np.arccos(-columns["truth"][:, 2])).round()
    contact = [columns["contact"][(away >= a) & (away <= b)].mean() for a, b in ((0, 0), (14, 18))]
    turns = ", ".join(f"{error[abs(head) == turn].mean():.1f}°" for turn in (0, 15, 30))
    print_table(
        [f"Columbia, {len(known)} photos", "Result"],
        [
            ("Answered", f"{known.mean():.1%}"),
            ("Mean error", f"{error.mean():.2f}°"),
            ("With the head turned 0°, 15° and 30°", turns),
            ("Gain in yaw and pitch", f"{gains[0]:.2f}, {gains[1]:.2f}"),
            ("Eye contact at the lens; 14–18° away", f"{contact[0]:.1%}; {contact[1]:.1%}"),
            (
                "Error of the more and the less confident half",
                f"{sure:.2f}°, {unsure:.2f}° ({sure / unsure - 1:+.0%})",
            ),
            (
                "Mean confidence; share within 10°",
                f"{confidence.mean():.2f}; {np.mean(error < 10):.2f}",
            ),
        ],
    )


def calibrated(preset: str) -> float:
    """Degrees of error in video, after a look at the lens with the same turn of the head."""
    groups, errors = defaultdict(list), []
    for path, label in datasets.scoring("columbia"):
        # Moved down, so that the face lies on the optical axis.
        image = np.pad(datasets.read(path), ((30, 0), (0, 0), (0, 0)), "edge")[:-30]
        groups[label["person"], label["head"]].append((label["gaze"], image))
    for looks in groups.values():
        pipeline, stamps = Pipeline(preset=preset), (step / 15 for step in count())
        for number, (truth, image) in enumerate(sorted(looks, key=lambda look: look[0][2])):
            faces = [pipeline.process(image, stamp=next(stamps)).faces for _ in range(8)][-1]
            if faces and faces[0].gaze is not None and number:
                gaze, lens, true = _angles(np.array([faces[0].gaze, -faces[0].position, truth]))
                errors.append(np.hypot(*gaze - lens - true))
            elif faces and not number:
                with suppress(InputError):
                    pipeline.social.calibrate_gaze(faces[0].id, (0, 0, 0))
    return float(np.mean(errors))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", default="default")
    cv2.setNumThreads(1)
    preset = parser.parse_args().preset
    report(read(preset))
    print(f"After one calibrating look: {calibrated(preset):.1f}°")
