"""The training photos as the pipeline sees them, beside the teacher's 3D labels."""

from __future__ import annotations

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from facetrack_ros import landmarks
from facetrack_ros.arrays import Array
from training import labels


@dataclass(frozen=True)
class Photos:
    """Every photo is followed, in the second half of each array, by its mirror image."""

    paths: list[Path]
    points: Array  #: (N, 70, 2) the pipeline's landmarks
    labels: Array  #: (N, 70, 3) the teacher's

    def among(self, *folders: str) -> Array:
        return np.array([any(name in path.parts[-3:] for name in folders) for path in self.paths])

    def pointing_directions(self) -> Array:
        """(N, 2) x and y of the unit vector to the marker looked at; NaN outside Pointing'04."""
        directions = np.full((len(self.paths), 2), np.nan)
        for i in np.flatnonzero(self.among("pointing04")):
            pan, tilt = np.radians(pan_and_tilt(self.paths[i]))
            side = -1 if i < len(self.paths) // 2 else 1
            directions[i] = side * np.sin(pan) * np.cos(tilt), -np.sin(tilt)
        return directions


def pan_and_tilt(path: Path) -> tuple[int, int]:
    """A Pointing'04 photo's labels in degrees: positive toward the image's left, and up."""
    tilt, pan = re.findall(r"[+-]\d+", path.stem)
    return int(pan), int(tilt)


def load() -> Photos:
    taught = labels.load().reliable()
    points = taught.points[..., :2]
    return Photos(taught.paths * 2, _with_mirrored(points), _with_mirrored(taught.points))


def _with_mirrored(points: Array) -> Array:
    mirrored = points[:, landmarks.MIRROR]
    mirrored[..., 0] *= -1
    return np.concatenate([points, mirrored])
