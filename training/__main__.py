"""Runs the training steps, each of which has a fixed seed. A second run goes on from the first."""

from __future__ import annotations

import argparse
from importlib import import_module

import cv2

from training import datasets

#: Each step's module, in order. A step may use what the steps before it wrote.
STEPS = {
    "labels": "labelling.labels",
    "mean_face": "classical.mean_face",
    "opinions": "labelling.opinions",
    "eyewear": "labelling.eyewear",
    "portraits": "classical.portraits",
    "skin": "classical.skin",
    "cascades": "classical.cascades",
    "turn": "classical.turn",
    "shapes": "classical.shapes",
    "edited": "edits.edited",
    "renders": "edits.renders",
    "networks": "networks.build",
    "edge_gains": "classical.edge_gains",
    "social": "classical.social",
    "strips": "edits.strips",
    "gaze": "networks.gaze",
    "looks": "edits.looks",
    "expression": "networks.expression",
    "identity": "networks.identity",
    "quantise": "networks.quantise",
    "actors": "edits.actors",
    "blendshapes": "networks.blendshapes",
    "translate": "networks.translate",
    "noise": "classical.noise",
    "likeness": "classical.likeness",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m training",
        description="Rebuilds the files in facetrack_ros/models. It goes on where it last stopped; "
        f"delete {datasets.WORK} to start afresh.",
    )
    parser.add_argument(
        "--start", choices=STEPS, default="labels", help="skip the steps before this"
    )
    names = list(STEPS)
    cv2.setNumThreads(1)
    for name in names[names.index(parser.parse_args().start) :]:
        done = datasets.WORK / "done" / name
        print(f"training: {name}{' is done' * done.exists()}", flush=True)
        if not done.exists():
            import_module(f"training.{STEPS[name]}").build()
            done.parent.mkdir(parents=True, exist_ok=True)
            done.touch()


if __name__ == "__main__":
    main()
