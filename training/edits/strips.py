"""Level strips across the eyes, redirected, shut and covered, for the gaze network."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex, as_points
from facetrack_ros.models import load_arrays
from facetrack_ros.networks.gaze import eyes_window
from facetrack_ros.shape.eyes import OPEN_GAP, lid_gaps
from facetrack_ros.simulation import portraits, raster
from training import datasets, shards
from training.edits import accessories
from training.edits.redirect import Manner, iris_radius, redirect
from training.edits.retouch import close_eye
from training.labelling import eyewear, gaze_labels, labels
from training.networks.photos import pose

#: A strip shows this many times the network's window.
WIDER, COLUMNS, ROWS = 1.25, 150, 84
_SIZE = COLUMNS / WIDER / abs(eyes_window(np.zeros(lm.COUNT), 1).span)


class Strip(NamedTuple):
    image: Array
    points: Array  #: (70,) complex
    rotation: complex  #: what takes a direction in the photo to the strip


def cut(image: Array, points: Array, others: Array | None = None) -> tuple[Strip, Array]:
    """The strip of a photo with these complex points, and where `others` lie in it."""
    window = eyes_window(points, pose(points).axis)
    window = window._replace(span=WIDER * window.span)
    middle = complex(COLUMNS - 1, ROWS - 1) / 2
    placed = [
        window.from_image(z) * COLUMNS + middle
        for z in (points, points if others is None else others)
    ]
    pixels = Pyramid(image).cut(window, COLUMNS, ROWS)
    return Strip(pixels, placed[0], abs(window.span) / window.span), placed[1]


@cache
def _triangles() -> Array:
    return load_arrays(portraits.MODEL)["triangles"]


def _dressed(strip: Strip, rng: Generator, *, bare: bool = True) -> shards.Row:
    """Now and then with hair, a mask or, if the face is `bare`, glasses.

    `seen` is for the right and the left eye.
    """
    image, points, a, kind = strip.image, strip.points, complex(_SIZE), rng.random()
    alpha, dioptres = np.zeros(image.shape, np.float32), 0.0
    if rng.random() < 0.04:
        image, _ = accessories.mask(image, points, a, rng)
    if kind < 0.025:
        image, alpha = accessories.hair(image, points, a, rng)
    elif kind < 0.05 and bare:
        image, alpha = accessories.glasses(image, points, a, rng, dark=True)
    elif kind < 0.33 and bare:
        dioptres = rng.triangular(-10, -2, 3)
        image, _ = accessories.glasses(image, points, a, rng, dark=False, dioptres=dioptres)
    eyes = points[lm.RIGHT_EYE[0] : lm.LEFT_EYE[-1] + 1]
    seen = 1 - accessories.at_points(alpha, eyes).reshape(2, -1).mean(axis=1)
    return {"image": image, "eyes": lm.eye_centres(points), "seen": seen, "dioptres": dioptres}


def _normals(vertices: Array, depths: Array) -> Array:
    """(ROWS, COLUMNS, 2) how far the skin faces to the right and down, from the complex mesh."""
    corners = np.c_[as_points(vertices), depths][_triangles()]
    owner = raster.rasterize(
        corners[..., :2], np.argsort(-corners[..., 2].sum(axis=1)), COLUMNS, ROWS
    )
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    normals /= np.copysign(np.linalg.norm(normals, axis=1) + 1e-9, -normals[:, 2])[:, None]
    return cv2.GaussianBlur(np.r_[normals[:, :2], [(0, 0)]][owner].astype(np.float32), (0, 0), 2)


def _relit(strip: Strip, normals: Array, rng: Generator) -> Strip:
    """Light from below would otherwise pass for a head that is tilted back."""
    image = strip.image * np.exp(normals @ rng.normal(0, 0.5 * rng.random() + 0.1, 2))
    return strip._replace(image=(image * min(255 / (image.max() + 1), 1)).astype(np.uint8))


def _shut(strip: Strip, rng: Generator) -> Strip:
    image, points = strip.image, strip.points
    amount, eyes = min(rng.uniform(0.3, 2), 1), (lm.RIGHT_EYE, lm.LEFT_EYE)
    for eye in eyes if rng.random() < 0.4 else [eyes[rng.integers(2)]]:
        image, points = close_eye(image, points, eye, amount, rng)
    return strip._replace(image=image, points=points)


def _clarity(strip: Strip) -> float:
    """About 1 for sharp, well-lit eyes, and less for those that show little."""
    eyes = [
        cv2.getRectSubPix(strip.image, (22, 12), (z.real, z.imag))
        for z in lm.eye_centres(strip.points)
    ]
    edges = np.mean([np.abs(np.diff(eye.astype(float), axis=1)).mean() for eye in eyes])
    return float(np.clip(edges / 7, 0.2, 1.3))


class Source(NamedTuple):
    index: int
    path: Path
    points: Array  #: (70, 3)
    vertices: Array  #: (478, 3)
    sines: Array  #: its gaze, as far as is known
    bare: bool  #: without glasses
    copies: float  #: how many redirected strips it gives, if it is sharp


def _from_photos(sources: Sequence[Source], rng: Generator) -> Iterator[shards.Row]:
    for source in sources:
        points, photo = as_complex(source.points[:, :2]), datasets.read_grey(source.path)
        strip, vertices = cut(photo, points, as_complex(source.vertices[:, :2]))
        head = np.array([labels.turn(source.points), 0])
        zoom = _SIZE / abs(pose(points).axis)
        # Children's irises are large for their faces, and the mesh's are noisy.
        radius = 0.5 * iris_radius(vertices) + 0.5 * 0.094 * zoom * lm.eye_distance(source.points)
        copies = int(source.copies * _clarity(strip) + rng.random())
        normals = _normals(vertices, zoom * source.vertices[:, 2])
        for copy in range(copies + 1):
            turn, parted, edited = np.zeros(2), np.zeros(2), strip
            if copy:
                wanted = 0.3 * head + 0.3 * source.sines + rng.normal(0, (0.25, 0.21))
                turn = (wanted - source.sines).clip((-0.55, -0.42), (0.55, 0.42))
                how, image = Manner.drawn(rng, turn), strip.image.astype(np.float32)
                new = (source.sines + turn).clip(-0.85, 0.85)
                parted = [
                    redirect(image, vertices, i, radius, new - turn, new, how) for i in (0, 1)
                ]
                edited = strip._replace(image=image.clip(0, 255).astype(np.uint8))
            elif source.copies and rng.random() < 0.25:
                edited = _shut(strip, rng)
            gaps = np.divide(parted, _SIZE * OPEN_GAP) + lid_gaps(edited.points, _SIZE)
            row = {"source": source.index, "turn": turn, "gaps": gaps.clip(0)}
            yield (
                row
                | {"redirected": copy > 0, "shut": edited.points is not strip.points}
                | _dressed(_relit(edited, normals, rng), rng, bare=source.bare)
            )


def _from_renders(rows: Sequence[tuple[Array, ...]], rng: Generator) -> Iterator[shards.Row]:
    for image, xyz, gaze in rows:
        strip, _ = cut(image, as_complex(xyz[:, :2]))
        sines = complex(*gaze) * strip.rotation
        row = {"sines": (sines.real, sines.imag), "gaps": lid_gaps(strip.points, _SIZE)}
        yield row | {"head": labels.turn(xyz)} | _dressed(strip, rng)


def readable(known: labels.Labels) -> Array:
    """Which photos show two open eyes, well labelled."""
    gaps = [
        min(lid_gaps(z, pose(z)[0] or 1)) for z in as_complex(np.nan_to_num(known.points[..., :2]))
    ]
    return (known.disagreement < labels.USABLE) & (np.array(gaps) > 0.5) & (eyewear.dark() < 0.15)


def build() -> None:
    known, meshes = labels.load(), labels.meshes()
    usable = readable(known)
    gazes, sources = gaze_labels.refined(gaze_labels.intel(known), usable), []
    glasses, turns = eyewear.clear(), abs(labels.turn(known.points))
    for i, path in enumerate(known.paths):
        if known.disagreement[i] < 0.04 and np.isfinite(meshes[i]).all():
            exact = usable[i] and known.disagreement[i] < 0.013 and abs(gazes.sines[i, 0]) < 0.5
            # A look at the lens is worth most from a turned head, or through real glasses.
            worth = gazes.at_lens[i] ** 2 * (1 + 6 * turns[i]) * (1 + glasses[i])
            copies = exact * (60 if "london" in path.parts else 1 + 7 * worth)
            face = known.points[i], meshes[i], gazes.sines[i], glasses[i] < 0.5
            sources.append(Source(i, path, *face, copies))
    shards.build("strips", _from_photos, sources, each=1000)
    rendered = shards.load("renders", "image", "points", "gaze").values()
    shards.build("rendered_strips", _from_renders, list(zip(*rendered, strict=True)), each=2000)
