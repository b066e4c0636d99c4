"""The real stereo pairs as a rectified camera of any size would stream them."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.stereo.calibration import read_rig
from training import datasets

#: The share of the photos' height that a frame shows.
_SHOWN = 1.2


def stream(width: int, height: int, *, pair: int = 0, seconds: float = 2.0) -> list[Frame]:
    """One pair at 30 Hz. It sways from side to side once, and each frame has its own noise."""
    folder, random = datasets.folder("stereo"), np.random.default_rng(0)
    whole = read_rig([folder / "left.yaml", folder / "right.yaml"])
    zoom = height / whole.left.height / _SHOWN
    x, y = (np.array([width, height]) - zoom * whole.left.height) / 2
    cameras, views = [], []
    for side in ("left", "right"):
        camera = whole.camera(side)
        p = np.array([[zoom, 0, x], [0, zoom, y], [0, 0, 1]]) @ camera.p
        cameras.append(replace(camera, width=width, height=height, p=p))
        photo = cv2.GaussianBlur(datasets.read(folder / side / f"{pair}.jpg"), (0, 0), 0.3 / zoom)
        maps = camera.rectification_maps(p[:, :3], (width, height))
        views.append(cv2.remap(photo, *maps, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE))
    rig, frames = Rig(*cameras, rectified=True), []
    for stamp in np.arange(0, seconds, 1 / 30).tolist():
        shift = round(0.04 * height * np.sin(2 * np.pi * stamp / seconds))
        noises = 2 * random.standard_normal((2, height, width, 3), np.float32)
        left, right = (
            cv2.add(np.roll(view, shift, axis=1), noise, dtype=cv2.CV_8U)
            for view, noise in zip(views, noises, strict=True)
        )
        frames.append(Frame(stamp, left, right, rig=rig))
    return frames
