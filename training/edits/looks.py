"""Crops for the expression and identity networks, each with what Intel's model sees in it.

A head is turned only after the teacher has seen it, so that the turn changes no label.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import Similarity, as_complex, as_points
from facetrack_ros.geometry.windows import Window
from facetrack_ros.networks.expression import inner_window
from training import datasets, shards
from training.edits import accessories, grimace
from training.edits.edited import turned
from training.edits.puppet import Puppet
from training.labelling import intel, labels
from training.networks.clutter import Rooms
from training.networks.photos import pose

#: A crop shows this many times the network's window.
WIDER, SIDE = 1.25, 96
_SIZE = SIDE / WIDER / abs(inner_window(Similarity(1, 0)).span)
_MIDDLE = (SIDE - 1) / 2 * (1 + 1j)


def cut(image: Array, points: Array) -> Array:
    window = inner_window(pose(points))
    return Pyramid(image).cut(window._replace(span=WIDER * window.span), SIDE)


def emotions(image: Array, face: Similarity, spans: Sequence[float] = (2.75,)) -> Array:
    """The mean of the teacher's log probabilities for boxes of so many face sizes."""
    return np.mean(
        [intel.emotions(image, Window(face(0.4j), s * face.axis)) for s in spans], axis=0
    )


def _nodded(image: Array, xyz: Array, vertices: Array, rooms: Rooms, rng: Generator) -> Array:
    yaw = labels.turn(xyz)
    further = np.sign(yaw) * abs(rng.normal(0, 16)) if abs(yaw) > 0.15 else rng.normal(0, 14)
    turn = turned(further, rng.uniform(-28, 28) * max(1 - 1.8 * abs(yaw), 0.2))
    image, posed = Puppet(image, vertices, xyz).posed(turn, rooms.backdrop(128), 36)
    return cut(image, as_complex(posed[:, :2]))


def _looks(
    photos: Sequence[tuple[int, Path, Array, Array]], rng: Generator
) -> Iterator[shards.Row]:
    rooms = Rooms(rng)
    for source, path, xyz, vertices in photos:
        photo, points = datasets.read(path), as_complex(xyz[:, :2])
        grey, face = cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY), pose(points)
        taught, studio = emotions(photo, face, (2.5, 2.95)), "london" in path.parts
        row = {"source": source, "taught": taught, "grimace": grimace.Grimace(), "turned": False}
        yield row | {"image": cut(grey, points)}
        if abs(labels.turn(xyz)) > 0.55:
            continue
        for _ in range(12 if studio else 1 + (taught[:2].max() < -1.5)):
            yield row | {"image": _nodded(grey, xyz, vertices, rooms, rng), "turned": True}
        calm = (
            taught[1] < -2
            and path.parent.name != "smiling_front"
            and abs(np.angle(face.axis)) < 0.25
            and abs(labels.turn(xyz)) < 0.42
        )
        for _ in range(calm * (16 if studio else 2)):
            how = grimace.drawn(rng)
            image, moved = grimace.pulled(
                grey, points, as_complex(vertices[:, :2]), face.axis, how, rng
            )
            if rng.random() < 0.08:
                image, _ = accessories.glasses(image, moved, face.axis, rng, dark=False)
            row = {"source": source, "taught": emotions(image, pose(moved)), "grimace": how}
            if nods := rng.random() < 0.4:
                image = _nodded(image, np.c_[as_points(moved), xyz[:, 2]], vertices, rooms, rng)
            yield row | {"turned": nods, "image": image if nods else cut(image, moved)}


def _blends(pairs: Sequence[tuple[Array, Array, Array]], rng: Generator) -> Iterator[shards.Row]:
    """One person's eyes over another's mouth, or two faces in one, which multiplies rare looks."""
    grid = np.mgrid[:SIDE, :SIDE][::-1].transpose(1, 2, 0).astype(np.float32)
    for parents, first, second in pairs:
        first, second = first.astype(np.float32), second.astype(np.float32)
        second *= first[28:68, 28:68].mean() / (second[28:68, 28:68].mean() + 1)
        below = (grid[..., 1] - rng.normal(47, 2)) / 14 + 0.5
        share = below.clip(0, 1) if rng.random() < 0.8 else 0.5
        image = np.clip(first + share * (second - first), 0, 255).astype(np.uint8)
        knots = rng.normal(0, rng.uniform(0, 1.6), (11, 11, 2))
        knots += knots[:, ::-1] * (-1, 1)  # faces move symmetrically
        bends = cv2.resize(
            knots.astype(np.float32) / 1.4, (SIDE, SIDE), None, 0, 0, cv2.INTER_CUBIC
        )
        image = cv2.remap(image, grid + bends, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        face = Similarity(_SIZE, _MIDDLE - inner_window(Similarity(_SIZE, 0)).centre)
        yield {"parents": parents, "image": image, "taught": emotions(image, face)}


def build() -> None:
    known, rng = labels.load(), np.random.default_rng(0)
    rows = zip(range(len(known.paths)), known.paths, known.points, labels.meshes(), strict=True)
    usable = [
        row for row in rows if known.disagreement[row[0]] < 0.03 and np.isfinite(row[3]).all()
    ]
    shards.build("looks", _looks, usable, each=1000)

    looks = shards.load("looks")
    held_out = np.array([datasets.is_held_out(path) for path in known.paths])[looks["source"]]
    plain = np.flatnonzero(~looks["turned"] & ~looks["grimace"].any(axis=1) & ~held_out)
    # Parents are neighbours in the order of their turn. Most show something rare, and some of the
    # mouths smile, since bared teeth are told from a smile by the eyes.
    chances = np.exp(looks["taught"][plain])
    rarity = 0.02 + chances[:, 2:].sum(axis=1) ** 4 + (chances[:, 2:] ** 4).sum(axis=1)
    turns, parents = labels.turn(known.points)[looks["source"]], []
    for weights in (rarity, rarity + 0.2 * chances[:, 1]):
        drawn = rng.choice(plain, 3 * len(plain), p=weights / weights.sum())
        parents.append(drawn[np.argsort(turns[drawn] + rng.normal(0, 0.03, len(drawn)))])
    pairs = np.transpose(parents)
    shards.build("blends", _blends, [(pair, *looks["image"][pair]) for pair in pairs], each=5000)
