"""Trains the gaze network in two rounds. The first one improves the second one's labels."""

from __future__ import annotations

from typing import NamedTuple

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.geometry.windows import Window, warp
from facetrack_ros.networks.contrast import standardised
from facetrack_ros.networks.gaze import (
    COLUMNS,
    GAPS,
    MIRROR,
    NAME,
    ROWS,
    SEEN,
    SIGNS,
    SINES,
    SPREAD,
    eyes_window,
)
from training import datasets, shards
from training.edits import accessories, strips
from training.labelling import eyewear, gaze_labels, labels
from training.networks.camera import Camera
from training.networks.clutter import Clutter, turned
from training.networks.layers import Net, export
from training.networks.optimise import Replay, optimise, restore, seeded
from training.networks.photos import pose

_LAYERS = [(16, 2), (48, 2), (48, 1), (64, 2), (64, 1), (64, 1), (96, 2), (96, 1)]
_BATCH, _FRESH = 96, 64
#: A further output in training: a second pitch, which only imitates the teacher on real eyes.
_TAUGHT = len(SIGNS)
#: Metres from a spectacle lens to the point about which the eye turns.
_PIVOT = 0.027


class Examples(NamedTuple):
    """One row for each strip. Pairs are across and down, or the right and the left eye."""

    images: list[Array]
    eyes: Array  #: complex places in the strip
    sines: Array
    sigma: Array  #: of `sines`
    gaps: Array
    gap_trust: Array
    seen: Array
    taught: Array  #: the teacher's sine down, or NaN where the eyes were moved
    rarity: Array  #: how often each is drawn


def _examples(gazes: gaze_labels.GazeLabels, taught: Array, draft: Array | None) -> Examples:
    """For each photo, `taught` is Intel's gaze and `draft` the first round's outputs."""
    real, rendered, known = shards.load("strips"), shards.load("rendered_strips"), labels.load()
    source, gaps, edited = real["source"], real["gaps"], real["redirected"] | real["shut"]
    dark = eyewear.dark()
    # MediaPipe leaves many shut eyes ajar, so middling gaps wait for the draft's word.
    doubtful = (gaps > 0.25) & (gaps < 0.65) & ~edited[:, None]
    gap_trust = np.where(doubtful, 0.1, 1.0)
    if draft is not None:
        drafted = draft[source, GAPS]
        gaps = np.where(doubtful, np.where(drafted < 0.25, drafted, (gaps + drafted) / 2), gaps)
        gap_trust = np.where(doubtful, 0.7, 1.0)
        dark = np.where(draft[:, SEEN].max(axis=1) < -1, np.where(dark > 0.15, 1, 0.3), dark)
    gaps = np.where(gaps < 0.25, 0.5 * gaps, gaps)
    hidden, head = dark[source] > 0.6, labels.turn(known.points)[source]
    rarity = np.where(edited, 0.5, 1 - 0.4 * gazes.at_lens[source]) + 3 * hidden
    sines = np.r_[gazes.sines[source] + real["turn"], rendered["sines"]]
    # Most photos show a level look. A network that counted on that would understate all others.
    rarity *= np.where(edited, 1, 0.7 + np.minimum(abs(gazes.sines[source, 1]) / 0.15, 1.6))
    rarity *= 1 + 0.7 * eyewear.clear()[source]
    rarity *= 1 + 1.5 * (gaps.max(axis=1) < 0.25) * ~edited
    rarity *= hidden | (dark[source] < 0.15)
    rarity *= ~np.array([datasets.is_held_out(path) for path in known.paths])[source]
    count = len(rendered["gaps"])
    head = np.r_[head, rendered["head"]]
    far_eye = np.interp(head[:, None] * (-1, 1), (0.7, 0.85), (1, 0))
    # A lens for short sight bends the line of sight further from the head's direction.
    facing = np.c_[1.15 * head, np.r_[gaze_labels.heads()[source, 1], np.zeros(count)]]
    sines -= _PIVOT * np.r_[real["dioptres"], rendered["dioptres"]][:, None] * (sines - facing)
    return Examples(
        [*real["image"], *rendered["image"]],
        np.r_[real["eyes"], rendered["eyes"]],
        sines.clip(-0.95, 0.95),
        np.r_[gazes.sigma[source], np.full((count, 2), 0.02)],
        np.r_[gaps, rendered["gaps"]],
        np.r_[gap_trust, np.ones((count, 2))],
        np.r_[real["seen"] * ~hidden[:, None], rendered["seen"]] * far_eye,
        np.r_[np.where(edited, np.nan, taught[source, 1]), np.full(count, np.nan)],
        np.r_[rarity, np.full(count, 0.6)],
    )


class _Sampler:
    def __init__(self, examples: Examples, rng: Generator) -> None:
        self._examples, self._rng = examples, rng
        self._clutter, self._camera = Clutter(rng), Camera(COLUMNS, rng, ROWS)
        plain = np.isfinite(examples.taught) & (examples.seen.min(axis=1) > 0.9)
        self._asleep = np.flatnonzero(plain & (examples.gaps.max(axis=1) < 0.2))
        self._pixels = np.arange(strips.COLUMNS) + 1j * np.arange(strips.ROWS)[:, None]

    def _winking(self, i: int, side: int) -> Array:
        """The strip with someone else's closed eye, since drawn lids differ from real ones."""
        rng, all_ = self._rng, self._examples
        other, eye, image = rng.choice(self._asleep), all_.eyes[i, side], all_.images[i]
        centre = complex(strips.COLUMNS - 1, strips.ROWS - 1) / 2 + all_.eyes[other, side] - eye
        lid = warp(
            all_.images[other], Window(centre, strips.COLUMNS), strips.COLUMNS, rows=strips.ROWS
        )
        away = (self._pixels - eye) / rng.uniform(0.9, 1.3)
        alpha = np.clip(4 - 3 * np.hypot(away.real / 19, away.imag / 11), 0, 1).astype(np.float32)
        rim = alpha * (1 - alpha)
        lid = cv2.convertScaleAbs(lid, alpha=np.vdot(rim, image) / (np.vdot(rim, lid) + 1))
        return cv2.blendLinear(lid, image, alpha, 1 - alpha)

    def __call__(self, i: int) -> tuple[Array, Array]:
        """A crop, and its targets in the order of the outputs, followed by the gaps' trust."""
        rng, all_ = self._rng, self._examples
        # The points follow a look up or down, so the iris's place in the window must say nothing.
        dx, dy, zoom, *strain = rng.normal(0, (3, 4.5, 0.055, 0.015, 0.015)) * rng.choice(
            (0.8, 0.8, 1.5)
        )
        roll, mirrored = turned(rng, 0.06), rng.random() < 0.5
        centre = complex((strips.COLUMNS - 1) / 2 + dx, (strips.ROWS - 1) / 2 + dy)
        window = Window(centre, strips.COLUMNS / strips.WIDER * np.exp(zoom) * roll)
        strip, gaps = all_.images[i], all_.gaps[i].copy()
        if rng.random() < 0.12 and all_.seen[i].min() > 0.9 and len(self._asleep):
            side = int(rng.integers(2))
            strip, gaps[side] = self._winking(i, side), 0
        crop = warp(strip, window._replace(strain=complex(*strain)), COLUMNS, rows=ROWS)
        image, seen = self._camera.lit(crop), all_.seen[i]
        if rng.random() < 0.1:
            eyes = window.from_image(all_.eyes[i]) * COLUMNS + complex(COLUMNS, ROWS) / 2
            where = rng.choice(eyes) + complex(*rng.normal(0, (22, 16)))
            span = rng.uniform(50, 190)
            image, alpha = self._clutter.cover(image, where, span, float(image.mean()) * 1.2)
            seen = seen * (1 - accessories.at_points(cv2.blur(alpha, (15, 7)), eyes))
        # From 14 px between the eyes, and mostly enough to read the gaze.
        image = self._camera.recorded(image, 0.28 * 7 ** rng.random() ** 0.5)
        sines = complex(*all_.sines[i]) / roll
        targets = np.r_[sines.real, sines.imag, all_.sigma[i], gaps, seen]
        trust, taught = all_.gap_trust[i], (complex(all_.sines[i, 0], all_.taught[i]) / roll).imag
        if mirrored:
            image, targets, trust = cv2.flip(image, 1), targets[MIRROR] * SIGNS, trust[::-1]
        return standardised(image), np.r_[targets, taught, trust]


def _loss(outputs: Tensor, targets: Tensor) -> Tensor:
    seen, gaps, doubt = targets[:, SEEN], targets[:, GAPS], targets[:, SPREAD]
    readable = (seen * ((gaps - 0.25) / 0.25).clip(0, 1)).amax(dim=1, keepdim=True)
    miss, spread = outputs[:, SINES] - targets[:, SINES], outputs[:, SPREAD].exp()
    weight = readable / torch.hypot(doubt, spread.detach()).clip(0.04)
    direction = (weight * (miss.square() + 4e-4).sqrt()).mean()
    variance = spread.square() + 0.5 * doubt.square()
    # Student's t with five degrees of freedom, so that wrong labels do not widen every spread.
    surprise = 3 * torch.log1p(miss.detach().square() / (3 * variance)) + 0.5 * variance.log()
    gap_miss = ((outputs[:, GAPS] - gaps).square() + 2e-3).sqrt()
    lids = (gap_miss * seen * targets[:, -2:]).mean()
    taught = targets[:, _TAUGHT]
    copy_miss = ((outputs[:, _TAUGHT] - taught.nan_to_num()).square() + 4e-3).sqrt()
    imitation = (readable[:, 0] * taught.isfinite() * copy_miss).mean()
    return (
        direction
        + 0.3 * (readable * surprise).mean()
        + 16 * imitation
        + 1.5 * lids
        + cross_entropy(outputs[:, SEEN], seen)
    )


def train(name: str, steps: int, examples: Examples, start: str | None = None) -> Net:
    rng = seeded(name)
    offset, gain = [0, 0, -2.5, -2.5, 1, 1, 2, 2, 0], [0.1, 0.1, 0.3, 0.3, 0.2, 0.2, 1, 1, 0.1]
    net = Net(_LAYERS, (ROWS, COLUMNS), 128, torch.tensor(offset), torch.tensor(gain))
    if start:
        restore(net, start)
    replay = Replay(_Sampler(examples, rng), examples.rarity, _BATCH, _FRESH, rng)

    def batch_loss() -> Tensor:
        images, targets = replay.batch()
        return _loss(net(images), targets)

    optimise(net, name, steps, batch_loss)
    return net


def merged(net: Net) -> Net:
    """`net` with one pitch, the mean of its two. Each relies on other marks, and errs otherwise."""
    for name, values in [*net.head.named_parameters()]:
        values.data[1] = (values.data[1] + values.data[_TAUGHT]) / 2
        setattr(net.head, name, torch.nn.Parameter(values.data[:_TAUGHT]))
    net.offset, net.gain = net.offset[:_TAUGHT], net.gain[:_TAUGHT]
    return net


def readings(net: Net, known: labels.Labels, among: Array) -> Array:
    """The mean outputs for each photo and its mirror image; 0 unless it is `among` those wanted."""
    outputs = np.zeros((len(known.paths), len(SIGNS)))
    found = np.flatnonzero(np.isfinite(known.points).all(axis=(1, 2)) & among)
    for chosen in np.array_split(found, len(found) // 64 + 1):
        crops = []
        for i in chosen:
            points = as_complex(known.points[i, :, :2])
            window = eyes_window(points, pose(points).axis)
            crops.append(Pyramid(datasets.read(known.paths[i])).cut(window, COLUMNS, ROWS))
        with torch.no_grad():
            images = torch.from_numpy(np.array([*map(standardised, crops)]))
            plain, mirrored = net(images).numpy(), net(images.flip(2)).numpy()
        outputs[chosen] = (plain + mirrored[:, MIRROR] * SIGNS) / 2
    return outputs


def zeroed(net: Net, known: labels.Labels) -> Net:
    """`net`, reading a level look where the people are known to look at the lens."""
    studio = np.array(["london" in path.parts for path in known.paths])
    net.offset[1] -= readings(net, known, studio)[studio, 1].mean()
    return net


def build() -> None:
    known = labels.load()
    usable, taught = strips.readable(known), gaze_labels.intel(known)
    first = gaze_labels.refined(taught, usable)
    net = merged(train("gaze-draft", 8000, _examples(first, first.unbiased, None)))
    draft = readings(net, known, known.disagreement < 0.04)
    blend = 0.7 * draft[:, SINES] + 0.3 * np.nan_to_num(taught)
    second = gaze_labels.refined(blend, usable, np.exp(draft[:, SPREAD]))
    net = merged(train(NAME, 45_000, _examples(second, first.unbiased, draft), "gaze-draft"))
    export(zeroed(net, known), datasets.MODELS / f"{NAME}.onnx")
