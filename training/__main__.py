"""Runs the training steps, each of which has a fixed seed."""

from __future__ import annotations

import argparse
from importlib import import_module

import cv2

#: Each step's module, in order. A step may use what the steps before it wrote.
STEPS = {
    "labels": "labels",
    "mean_face": "mean_face",
    "portraits": "portraits",
    "skin": "skin",
    "cascades": "cascades",
    "turn": "turn",
    "shapes": "shapes",
    "networks": "networks.build",
    "edge_gains": "edge_gains",
    "social": "social",
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python -m training", description="Rebuilds the files in facetrack_ros/models."
    )
    parser.add_argument(
        "--start", choices=STEPS, default="labels", help="skip the steps before this"
    )
    names = list(STEPS)
    cv2.setNumThreads(1)
    for name in names[names.index(parser.parse_args().start) :]:
        print(f"training: {name}", flush=True)
        import_module(f"training.{STEPS[name]}").build()


main()
