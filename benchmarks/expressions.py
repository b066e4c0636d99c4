"""Expressions on CK+ and RAF-DB, and how often each is read in each of FairFace's groups."""

from __future__ import annotations

import cv2
import numpy as np

from benchmarks.methods import fairface_members, print_table
from facetrack_ros import Pipeline
from facetrack_ros.faces import EXPRESSIONS
from facetrack_ros.geometry.similarity import as_complex
from training import datasets


def recall(name: str) -> list[str]:
    """A face that is missed, or whose expression is unknown, counts as wrong."""
    pipeline, pairs = Pipeline(stills=True), []
    for path, label in datasets.scoring(name):
        faces = pipeline.process(datasets.read(path), stamp=0).faces
        pairs.append((label["expression"], str(faces[0].expression if faces else None)))
    truth, found = np.array(pairs).T
    shares = {each: np.mean(found[truth == each] == each) for each in EXPRESSIONS if each in truth}
    return [
        name,
        f"{np.mean(found != 'None'):.1%}",
        *(f"{shares[each]:.0%}" if each in shares else "" for each in EXPRESSIONS),
        f"{np.mean([*shares.values()]):.1%}",
        f"{np.mean(found[truth != 'happy'] == 'happy'):.1%}",
    ]


def groups() -> None:
    """Of the faces with a known expression, in photos that no model learned from."""
    from training.edits import looks  # the teacher needs OpenVINO
    from training.networks.photos import pose

    pipeline, paths, pairs = Pipeline(stills=True, max_faces=1), [], []
    for path in datasets.fairface("score") + [*filter(datasets.is_held_out, datasets.photos())]:
        image = datasets.read(path)
        for face in pipeline.process(image, stamp=0).faces:
            if face.expression:
                taught = looks.emotions(image, pose(as_complex(face.landmarks)))
                paths.append(path)
                pairs.append((EXPRESSIONS.index(face.expression), taught.argmax()))
    read, rows = np.array(pairs), []
    for group, chosen in fairface_members(paths).items():
        shares = [100 * (read[chosen] == i).mean(axis=0) for i in range(len(EXPRESSIONS))]
        rows.append(
            [group, chosen.sum(), *(f"{ours:.1f} ({theirs:.1f})" for ours, theirs in shares)]
        )
    print_table(["% of the group (the teacher's)", "Faces", *EXPRESSIONS], rows)


if __name__ == "__main__":
    cv2.setNumThreads(1)
    header = ["Set", "Answered", *EXPRESSIONS, "Mean recall", "Others read as happy"]
    print_table(header, map(recall, ("ckplus", "rafdb")))
    groups()
