"""Real faces that are hard to find or to pose: masked, small, or turned as far as a profile."""

from __future__ import annotations

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from training import datasets

#: AFLW2000's angles turn the face frame's axes, reordered so, in a frame with y up and z backward.
_OPTICAL, _AXES = np.diag([1.0, -1, -1]), np.array([[0.0, 1, 0], [0, 0, 1], [1, 0, 0]])


def masks() -> None:
    """A face is found when the middle of a reported face's inner points lies in its box."""
    pipeline, rows, unlabelled = Pipeline(stills=True, max_faces=32), [], 0
    for path, label in datasets.scoring("masks"):
        faces = pipeline.process(datasets.read(path), stamp=0).faces
        middles = [face.landmarks[lm.INNER].mean(axis=0) for face in faces]
        for face in label["faces"]:
            low, high = np.reshape(face["box"], (2, 2))
            inside = [i for i, at in enumerate(middles) if ((low <= at) & (at <= high)).all()]
            rows.append((high[0] - low[0], face["mask"] == "with_mask", bool(inside)))
            if inside:
                del middles[inside[0]]
        unlabelled += len(middles)
    width, masked, found = np.array(rows).T
    groups = {
        "Masked, 48 px or wider": (width >= 48) & (masked > 0),
        "Any, 24 to 47 px wide": (width >= 24) & (width < 48),
        "Any, 16 to 23 px wide": (width >= 16) & (width < 24),
    }
    table = [[name, each.sum(), f"{found[each].mean():.1%}"] for name, each in groups.items()]
    print_table(["Faces", "Labelled", "Found"], table)
    rooms = datasets.rooms("score")
    false = sum(len(pipeline.process(datasets.read(path), stamp=0).faces) for path in rooms)
    print_table(["Reported outside any box", f"In {len(rooms)} rooms"], [[unlabelled, false]])


def pitch_yaw_roll(orientation: Array) -> Array:
    turn = _OPTICAL @ Rotation.from_quat(orientation).as_matrix() @ _AXES.T
    return -Rotation.from_matrix(turn).as_euler("XYZ", degrees=True)


def poses() -> tuple[Array, Array]:
    """For each AFLW2000 photo: the true yaw, and the errors of the angles and of the rotation."""
    pipeline, yaws, errors = Pipeline(stills=True), [], []
    for path, label in datasets.scoring("aflw2000"):
        truth = np.array(label["landmarks"])
        faces = pipeline.process(datasets.read(path), stamp=0).faces
        apart = [np.linalg.norm(f.landmarks[lm.INNER] - truth[lm.INNER], axis=1) for f in faces]
        apart = [each.mean() / np.ptp(truth, axis=0).max() for each in apart]
        yaws.append(label["pitch_yaw_roll"][1])
        errors.append(np.full(4, np.nan))
        if faces and min(apart) < 0.25:
            found = faces[int(np.argmin(apart))].orientation
            angles = pitch_yaw_roll(found) - label["pitch_yaw_roll"]
            miss = Rotation.from_quat(found) * Rotation.from_quat(label["orientation"]).inv()
            errors[-1] = np.r_[(angles + 180) % 360 - 180, np.degrees(miss.magnitude())]
    return np.array(yaws), np.array(errors)


def head_pose() -> None:
    yaws, errors = poses()
    rows = []
    for low, high in ((0, 99), (0, 30), (30, 60), (60, 99)):
        chosen = errors[(abs(yaws) >= low) & (abs(yaws) < high)]
        known = np.abs(chosen[np.isfinite(chosen[:, 0])])
        means = [known[:, :3].mean(), *known.mean(axis=0)]
        answered = f"{len(known) / len(chosen):.1%}"
        rows.append([f"{low} to {high}°", len(chosen), answered, *(f"{m:.2f}°" for m in means)])
    header = ["Mean of the three", "Pitch", "Yaw", "Roll", "Whole rotation"]
    print_table(["AFLW2000, yaw", "Photos", "Answered", *header], rows)


if __name__ == "__main__":
    cv2.setNumThreads(1)
    masks()
    head_pose()
