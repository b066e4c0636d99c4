"""Learns how far an image puts each observed value out, from photos that are made worse.

Each photo becomes a short clip. It is watched as it is, and again with noise, blur, a cover or the
image's edge. Two standard deviations are to hold about 95% of the changes.
"""

from __future__ import annotations

import cmath
from collections.abc import Iterator
from unittest.mock import patch

import cv2
import numpy as np
import torch
from numpy.random import Generator

from facetrack_ros import Pipeline, presets
from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.similarity import Similarity, as_complex
from facetrack_ros.models import save_arrays
from facetrack_ros.social.noise import MODEL
from facetrack_ros.social.observing import ROWS
from training import datasets
from training.classical.social_photos import padded
from training.edits import spoiling
from training.edits.spoiling import Spoil
from training.networks.photos import pose as pose_of

#: For each preset. `paper` takes ten times as long over a clip.
_PHOTOS = {"default": 2400, "paper": 160}
_FRAMES, _VARIANTS, _SIZE = 6, 4, (256, 256)
_HIDDEN = 32
#: The share of the changes that two deviations are to hold.
_HELD = 0.945
#: The same where a part is covered: real covers differ more from these than real noise does.
_HELD_IF_COVERED = 0.98

Clip = list[tuple[Array, Similarity]]


class _Recorder:
    """Stands in for the model that is being learned."""

    causes: list[list[float]] = []  # noqa: RUF012

    def __init__(self, *_: str) -> None: ...

    def __call__(self, causes: list[list[float]]) -> Array:
        _Recorder.causes = causes
        return np.ones((len(causes), ROWS))


def _clip(photo: Array, pose: Similarity, rng: Generator) -> Clip:
    """The face is 16 to 80 pixels large, and drifts. A good camera's video is a little soft."""
    zoom = 16 * 5 ** rng.random() / pose.size
    photo = cv2.resize(photo, None, None, zoom, zoom, cv2.INTER_AREA)
    photo = cv2.GaussianBlur(photo, (0, 0), rng.uniform(0.1, 0.9))
    recorded = spoiling.compression(int(rng.integers(70, 100)))
    pose, clip = Similarity(zoom, 0).after(pose), []
    drift = complex(*rng.normal(0, 0.02 * rng.random(), 2)) * pose.size
    for index in range(_FRAMES):
        shift = complex(*_SIZE) / 2 - pose(0.5j) + index * drift
        matrix = np.array([[1, 0, shift.real], [0, 1, shift.imag]])
        image = cv2.warpAffine(photo, matrix, _SIZE, None, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
        clip.append((recorded(image, pose), pose.shifted(shift)))
    return clip


def _cover(rng: Generator, rooms: list[Array]) -> Spoil:
    """A box or an oval, of a room's picture or of one colour."""
    corners = np.exp(2j * np.pi * (np.arange(sides := rng.choice([4, 16])) + 0.5) / sides)
    width, height = rng.uniform(0.3, 1.5, 2)
    outline = (width * corners.real + 1j * height * corners.imag) * cmath.exp(
        1j * rng.normal() * rng.integers(2)
    )
    middle = complex(rng.normal(0, 0.8), rng.uniform(-0.8, 2.0))
    plain = np.uint8(rng.uniform(0, 255) * rng.uniform(0.7, 1, (1, 1, 3)))
    return spoiling.cover(
        outline + middle, plain if rng.random() < 0.4 else rooms[rng.integers(len(rooms))]
    )


def _spoils(rng: Generator, rooms: list[Array]) -> list[Spoil]:
    """One or more faults, in the order in which a camera has them."""
    wanted = (rng.random(5) < 0.12) | (
        np.arange(5) == rng.choice(5, p=(0.33, 0.18, 0.25, 0.21, 0.03))
    )
    outward = (1, -1, 1j, -1j)[rng.integers(4)]
    blurs = (
        spoiling.defocus(0.012 * 8 ** rng.random()),
        spoiling.smear(cmath.rect(0.05 * 8 ** rng.random(), rng.uniform(0, 4))),
    )
    gain = 1 if rng.random() < 0.6 else rng.uniform(0.2, 1)
    faults = [
        _cover(rng, rooms),
        spoiling.edge(0.5j + outward * rng.uniform(0.1, 1.2), outward),
        blurs[rng.integers(2)],
        spoiling.noise(gain**0.5 * 2 * 12 ** rng.random(), rng, gain, rng.choice([1, 3])),
        spoiling.compression(int(rng.integers(15, 70))),
    ]
    chosen = [fault for fault, taken in zip(faults, wanted, strict=True) if taken]
    # Even a good camera has some noise.
    return chosen if wanted[3] or rng.random() < 0.5 else [*chosen, spoiling.noise(1.5, rng)]


def _watched(pipeline: Pipeline, images: list[Array], rate: float) -> Array:
    """For each frame, the observed values and then their causes, or NaN."""
    rows, start = [], pipeline.process(images[0][:8, :8], stamp=0).stamp  # a new size restarts
    for index, image in enumerate(images):
        faces = pipeline.process(image, stamp=start + index / rate).faces
        seen = faces[0].observation if len(faces) == 1 else None
        rows.append(np.r_[seen.values, _Recorder.causes[0]] if seen else np.nan)
    return np.array(np.broadcast_arrays(*rows, np.zeros(1))[:-1])


def examples(preset: str) -> Iterator[tuple[Array, Array]]:
    """Each frame's causes, and the changes of its values."""
    rng = np.random.default_rng(0)
    rooms = [datasets.read(path) for path in datasets.rooms("train")[:60]]
    with patch.object(presets, "NoiseModel", _Recorder):
        # Through a long lens, a face that slides to the edge keeps its perspective.
        pipeline = Pipeline(preset=preset, max_faces=1, field_of_view=5, sweep_period=5)
        finder = Pipeline(stills=True, max_faces=1)
    # The studios' photos are few, but sharp as a near face is.
    odds = np.array([1 if "fairface" in path.parts else 10 for path in datasets.photos()])
    for index in rng.choice(len(odds), _PHOTOS[preset], p=odds / odds.sum()):
        photo, rate = padded(datasets.read(datasets.photos()[index]))[0], rng.uniform(15, 30)
        for face in finder.process(photo, stamp=0).faces[:1]:
            clip = _clip(photo, pose_of(as_complex(face.landmarks)), rng)
            clean = _watched(pipeline, [image for image, _ in clip], rate)
            for _ in range(_VARIANTS):
                images, poses = zip(*clip, strict=True)
                for spoil in _spoils(rng, rooms):
                    images = (images[0], *map(spoil, images[1:], poses[1:]))
                worse = _watched(pipeline, list(images), rate)
                if min(clean.shape[1], worse.shape[1]) > ROWS:
                    changes = worse[2:, :ROWS] - clean[2:, :ROWS]
                    found = np.isfinite(changes[:, 0])
                    yield from zip(worse[2:, ROWS:][found], changes[found], strict=True)


def fit(causes: Array, changes: Array) -> dict[str, Array]:
    """Quantile regression on the logs of the changes' sizes."""
    torch.manual_seed(0)
    mean, scale = causes.mean(axis=0), causes.std(axis=0) + 1e-3
    with np.errstate(divide="ignore"):
        sizes = np.log(np.maximum(abs(changes) / 2, 1e-7))
    usual = np.array(
        [np.quantile(s[np.isfinite(s)], _HELD) if np.isfinite(s).any() else 0 for s in sizes.T]
    )
    inputs, targets = (
        torch.tensor(each).float() for each in ((causes - mean) / scale, sizes - usual)
    )
    covered = causes[:, :6].min(axis=1, keepdims=True) < 0.7
    held = torch.tensor(np.where(covered, _HELD_IF_COVERED, _HELD)).float()
    hidden, last = torch.nn.Linear(len(mean), _HIDDEN), torch.nn.Linear(_HIDDEN, ROWS)
    optimiser = torch.optim.AdamW([*hidden.parameters(), *last.parameters()], weight_decay=0.1)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.01, total_steps=6000)
    for _ in range(schedule.total_steps):
        batch = torch.randint(len(inputs), (512,))
        known = targets[batch].isfinite()
        excess = targets[batch].nan_to_num() - last(torch.tanh(hidden(inputs[batch])))
        optimiser.zero_grad()
        (known * (held[batch] - (excess < 0).float()) * excess).mean().backward()
        optimiser.step()
        schedule.step()
    first, bias, second, offset = (
        each.detach().double().numpy() for each in (*hidden.parameters(), *last.parameters())
    )
    return {
        "hidden": np.ascontiguousarray((first / scale).T),
        "hidden_bias": bias - first @ (mean / scale),
        "last": np.ascontiguousarray(second.T),
        "last_bias": offset + usual,
    }


def build() -> None:
    arrays = {}
    for preset in _PHOTOS:
        causes, changes = (np.array(each) for each in zip(*examples(preset), strict=True))
        arrays |= {f"{preset}_{name}": array for name, array in fit(causes, changes).items()}
    save_arrays(datasets.MODELS / MODEL, **arrays)
