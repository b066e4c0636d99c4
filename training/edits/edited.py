"""Copies of the photos with what portraits lack: profiles, nods, masks, glasses and shut eyes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from numpy.random import Generator
from scipy.spatial.transform import Rotation

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex, as_points
from training import datasets, shards
from training.edits import accessories
from training.edits.puppet import Puppet
from training.edits.retouch import is_plain, retouch
from training.labelling import labels
from training.networks.clutter import Rooms
from training.networks.photos import pose

SIDE, EYE_PIXELS = 176, 54
#: MediaPipe's mesh understates a turn by about this factor.
_UNDERSTATED = 1.2


def turned(yaw: float, pitch: float) -> Array:
    """The rotation by degrees to the image's right, and then down."""
    return Rotation.from_euler("yx", (-yaw, pitch), degrees=True).as_matrix()


def _turns(yaw: float, rng: Generator) -> list[tuple[Array, bool]]:
    """The new poses of a head that is turned by `yaw` degrees, and whether each is a mild one.

    A head only turns further, since its far side is not in the photo.
    """
    seen, turns = _UNDERSTATED * abs(yaw), []
    if seen > 15 or rng.random() < 0.12:
        further = np.sign(yaw) * (rng.uniform(max(seen + 10, 45), 98) - seen)
        turns.append((turned(further, rng.normal(0, 8)), False))
    if seen < 25 and rng.random() < 0.45:
        turns.append((turned(rng.normal(0, 10), rng.uniform(-32, 38)), True))
    return turns + [(np.eye(3), seen < 35)] * (rng.random() < 0.55)


def _edited(
    photos: Sequence[tuple[int, Path, Array, Array]], rng: Generator
) -> Iterator[shards.Row]:
    rooms = Rooms(rng)
    for source, path, xyz, vertices in photos:
        photo = datasets.read_grey(path)
        puppet, plain = Puppet(photo, vertices, xyz), is_plain(photo, as_complex(xyz[:, :2]))
        for turn, mild in _turns(np.degrees(np.arcsin(labels.turn(xyz))), rng):
            image, posed = puppet.posed(turn, rooms.backdrop(SIDE), EYE_PIXELS)
            points, hidden = as_complex(posed[:, :2]), np.zeros(lm.COUNT)
            a, unturned = pose(points).axis, np.trace(turn) == 3
            masked = rng.random() < (0.55 if unturned or not mild else 0.4)
            if masked:
                image, alpha = accessories.mask(image, points, a, rng)
                hidden = accessories.at_points(alpha, points)
            elif mild and plain and (unturned or rng.random() < 0.25):
                image, points = retouch(image, points, rng)
            if rng.random() < 0.1 + 0.12 * masked:
                image, alpha = accessories.glasses(image, points, a, rng, dark=rng.random() < 0.3)
                hidden = np.maximum(hidden, 0.4 * accessories.at_points(alpha, points))
            if rng.random() < 0.05 + 0.1 * masked:
                image, alpha = accessories.hair(image, points, a, rng)
                hidden = np.maximum(hidden, accessories.at_points(alpha, points))
            xyz_now = np.c_[as_points(points), posed[:, 2]].astype(np.float32)
            yield {"source": source, "image": image, "points": xyz_now, "hidden": hidden}


def build() -> None:
    known = labels.load()
    rows = zip(range(len(known.paths)), known.paths, known.points, labels.meshes(), strict=True)
    usable = [
        row
        for row in rows
        if known.disagreement[row[0]] < labels.USABLE
        and np.isfinite(row[3]).all()
        and not datasets.is_held_out(row[1])
    ]
    shards.build("edited", _edited, usable, each=1000)
