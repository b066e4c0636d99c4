"""Crops for the blendshape network: the photos, and calm ones acting on ICT FaceKit's head."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator

from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import BLENDSHAPES
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.networks.blendshapes import face_window
from training import datasets, shards
from training.edits import acting
from training.edits.edited import turned
from training.edits.facekit import KitHead
from training.labelling import blendshape_labels, labels
from training.networks.clutter import Rooms
from training.networks.photos import pose

#: A crop is a square of this many times the width of the network's window.
WIDER, SIDE = 1.5, 112
#: How many heads each of the studio's people becomes, and the renders of each head.
_STUDIO, RENDERS = 6, 24
_NO_GLANCES = [index for index, name in enumerate(BLENDSHAPES) if "Look" not in name]

Photos = Sequence[tuple[int, Path, Array]]


def _crops(photos: Photos, _: Generator) -> Iterator[shards.Row]:
    for source, path, points in photos:
        window = face_window(pose(as_complex(points[:, :2])))
        image = Pyramid(datasets.read(path)).cut(window._replace(span=WIDER * window.span), SIDE)
        yield {"source": source, "image": image}


def _renders(photos: Photos, rng: Generator, *, drills: bool = False) -> Iterator[shards.Row]:
    rooms, pipeline = Rooms(rng), Pipeline(stills=True, max_faces=1)
    for _, path, points in photos:
        photo = datasets.read_grey(path)
        faces = pipeline.process(photo, stamp=0).faces
        if not faces or faces[0].point_confidence[lm.INNER].min() < 0.6:  # a cover would move too
            continue
        head = KitHead(photo, points.astype(float), rng)
        if drills and rng.random() < 0.25:
            head.smooth()
        for _ in range(RENDERS):
            weights = acting.drill(rng) if drills else acting.drawn(rng)
            turn = turned(*rng.normal(0, (11, 7) if drills else (14, 9)))
            image = head.picture(weights, turn, rooms.backdrop(SIDE), WIDER)
            yield {"image": image, "weights": weights.astype(np.float32)}


def _is_calm(points: Array, weights: Array) -> bool:
    """Whether a face is at rest, with its lips closed, and about faces the lens."""
    closed = np.linalg.norm(points[62] - points[66]) < 0.04 * lm.eye_distance(points)
    return bool(closed and weights[_NO_GLANCES].max() < 0.35 and abs(labels.turn(points)) < 0.35)


def build() -> None:
    blendshape_labels.build()
    known, paths = shards.load("blendshape_labels"), datasets.photos()
    photos = [(i, paths[i], xyz) for i, xyz in zip(known["source"], known["points"], strict=True)]
    shards.build("blendshape_crops", _crops, photos, each=10_000)
    heads = []
    for photo, weights in zip(photos, blendshape_labels.targets(known["taught"])[0], strict=True):
        _, path, points = photo
        if path.parent.name in datasets.NEUTRAL:
            heads += [photo] * _STUDIO
        elif "fairface" in path.parts and _is_calm(points, weights):
            heads.append(photo)
    shards.build("blendshape_renders", _renders, heads)
    shards.build("blendshape_drills", partial(_renders, drills=True), heads[::2], each=100)
