"""The paper's CA-ASM against grey ASM and against ASM without anchors, on HELEN."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from benchmarks.methods import helen, point_errors, print_table
from facetrack_ros import presets
from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.paper.fitting import CornerAnchors
from facetrack_ros.shape.fitter import FitterSettings, ShapeFitter

_FEATURES = {
    "Eyes": np.r_[lm.RIGHT_EYE, lm.LEFT_EYE],
    "Mouth": lm.MOUTH,
    "Brows": np.r_[lm.RIGHT_BROW, lm.LEFT_BROW],
    "Chin": lm.JAW,
}


def _fitter(*, anchored: bool = True, searching: bool = True) -> ShapeFitter:
    fitter = presets.fitter(FitterSettings(preset="paper"), stills=True)
    assert isinstance(fitter.method, CornerAnchors)
    if not anchored:
        fitter.method.hold = np.zeros_like(fitter.method.hold)
    if not searching:
        fitter.method.hold = np.ones_like(fitter.method.hold)
        fitter.method.controls = replace(fitter.method.controls, iterations=1)
    return fitter


def _fit(fitter: ShapeFitter, image: Array, truth: Array) -> Array:
    """The fitter reads only each feature's two ends from the true points, and the face's size."""
    points = np.vstack([truth, lm.eye_centres(truth)])
    face = TrackedFace("f1", 1.0, points, np.ones(lm.COUNT), np.zeros(lm.COUNT, np.uint8))
    return fitter.fit(Frame(0.0, image), (face,))[0].landmarks


def main() -> None:
    photos = helen()
    greys = [(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), truth) for image, truth in photos]
    variants = {
        "CA-ASM": (_fitter(), photos),
        "Grey, anchored": (_fitter(), greys),
        "Colour, no anchors": (_fitter(anchored=False), photos),
        "Grey, no anchors (plain ASM)": (_fitter(anchored=False), greys),
        "The mean shape on the anchors, no search": (_fitter(searching=False), photos),
    }
    truths, rows = np.array([truth for _, truth in photos]), []
    for name, (fitter, images) in variants.items():
        errors = point_errors(np.array([_fit(fitter, *each) for each in images]), truths)
        rows.append([name, *(f"{errors[:, points].mean():.2f}" for points in _FEATURES.values())])
    print_table(["Error, % of the outer eye-corner distance", *_FEATURES], rows)


if __name__ == "__main__":
    main()
