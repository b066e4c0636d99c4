"""What the social signals learn from: photos and simulated heads, as the pipeline sees them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from facetrack_ros import presets
from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks
from facetrack_ros.shape.fitter import FitterSettings
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.head import Head
from facetrack_ros.simulation.people import Person, Truth
from facetrack_ros.social.head import view_toward
from facetrack_ros.tracking.settings import TrackerSettings
from training import datasets, shards
from training.labelling import labels
from training.labelling.labels import Labels


@dataclass(frozen=True)
class Photos:
    """The second half of each array is the mirror image of the first."""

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


@dataclass(frozen=True)
class Renders:
    """Simulated faces, each in its own view. The second half mirrors the first."""

    points: Array  #: (N, 70, 2) the pipeline's landmarks
    truths: Array  #: (N, 70, 3) metres
    rotations: Array  #: (N, 3, 3) from head axes
    gazes: Array  #: (N, 3)


@dataclass(frozen=True)
class Edited:
    """Photos whose heads were turned by a known angle. The second half mirrors the first."""

    points: Array  #: (N, 70, 2) the pipeline's landmarks
    labels: Array  #: (N, 70, 3) the teacher's, turned with the head
    unturned: Array  #: (N, 70, 3) the teacher's on the photo as it was


def pan_and_tilt(path: Path) -> tuple[int, int]:
    """A Pointing'04 photo's labels in degrees: positive toward the image's left, and up."""
    tilt, pan = re.findall(r"[+-]\d+", path.stem)
    return int(pan), int(tilt)


def padded(image: Array) -> tuple[Array, int]:
    """A tight crop inside a grey margin, and that margin's width."""
    margin = max(image.shape) // 4
    return cv2.copyMakeBorder(image, *[margin] * 4, cv2.BORDER_CONSTANT, value=(110,) * 3), margin


def studio_heads(split: datasets.Split) -> Iterator[Head]:
    """A simulator head for each neutral London photo."""
    from training.labelling.teacher import Teacher  # MediaPipe is slow to import

    teacher = Teacher(stills=True)
    for path in datasets.london(split):
        if path.parent.name == "neutral_front":
            photo = datasets.read(path)
            yield Head(photo, teacher.meshes(photo)[0])


def glancing(head: Head | str, position: Array, rng: np.random.Generator, limit: float) -> Person:
    """Someone whose head and eyes are each turned by up to `limit` degrees, both ways."""
    yaw, pitch, across, down = rng.uniform(-limit, limit, 4)
    turn = _turn(yaw, pitch) @ _turn(across, down)
    target = position - 2 * turn[:, 2]
    return Person(head, position, yaw, pitch, gaze_target=target)


def _turn(yaw: float, pitch: float) -> Array:
    about_y, about_x = np.radians([[0, -yaw, 0], [pitch, 0, 0]])
    return cv2.Rodrigues(about_y)[0] @ cv2.Rodrigues(about_x)[0]


class Landmarker:
    """The pipeline up to its shape fitter, on stills."""

    def __init__(self, preset: str) -> None:
        self._tracker = presets.tracker(TrackerSettings(preset=preset, max_faces=1), stills=True)
        self._fitter = presets.fitter(FitterSettings(preset=preset), stills=True)

    def near(self, frame: Frame, expected: Array) -> Array | None:
        """The (70, 2) points of the face that lies about at `expected`, if it was found."""
        for face in self._fitter.fit(frame, self._tracker.track(frame).faces):
            error = np.linalg.norm(face.landmarks - expected, axis=1)[landmarks.INNER].mean()
            if error < 0.1 * np.ptp(expected, axis=0).max():
                return face.landmarks
        return None

    def photos(self, taught: Labels, chosen: list[int]) -> Photos:
        kept, found = [], []
        for i in chosen:
            image = datasets.read(taught.paths[i])
            image, margin = padded(image) if "fairface" in taught.paths[i].parts else (image, 0)
            points = self.near(Frame(0, image), taught.points[i, :, :2] + margin)
            if points is not None:
                kept.append(i)
                found.append(points - margin)
        paths = [taught.paths[i] for i in kept]
        return Photos(paths * 2, _with_mirrored(found), _with_mirrored(taught.points[kept]))

    def edited(self, count: int) -> Edited:
        table, sources, rows = shards.load("edited"), labels.load().points, []
        every = max(len(table["source"]) // count, 1)
        for image, xyz, source in zip(
            *(table[k][::every] for k in ("image", "points", "source")), strict=True
        ):
            points = self.near(Frame(0, image), xyz[:, :2])
            if points is not None:
                rows.append((points, xyz, sources[source]))
        return Edited(*(_with_mirrored(list(each)) for each in zip(*rows, strict=True)))

    def renders(self, heads: list[Head], each: int, rng: np.random.Generator) -> Renders:
        camera = SimulatedCamera(256, 320, 900, baseline=0)
        found: list[tuple[Array, Truth]] = []
        for stamp, head in enumerate(heads * each):
            person = glancing(head, np.array([0, -0.02, rng.uniform(0.8, 1.3)]), rng, 28)
            frame, (truth,) = camera.render(stamp, [person])
            points = self.near(frame, truth.landmarks)
            if points is not None:
                found.append((points, truth))
        points, truths, rotations, gazes = [], [], [], []
        for pixels, truth in found:
            view = view_toward(truth.position)
            rays = camera.rig.left.rays(pixels) @ view
            points.append(rays[:, :2] / rays[:, 2:])
            truths.append(truth.points_3d @ view)
            rotations.append(view.T @ truth.rotation[:, [1, 2, 0]] * (1, -1, -1))
            gazes.append(truth.gaze @ view)
        flip = np.array([-1, 1, 1])
        return Renders(
            _with_mirrored(points),
            _with_mirrored(truths),
            np.concatenate([rotations, np.array(rotations) * np.outer(flip, flip)]),
            np.concatenate([gazes, np.array(gazes) * flip]),
        )


def _with_mirrored(faces: Array | list[Array]) -> Array:
    mirrored = np.array(faces)[:, landmarks.MIRROR]
    mirrored[..., 0] *= -1
    return np.concatenate([faces, mirrored])
