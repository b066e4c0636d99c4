"""Trains the shape models, their colour channels and the `paper` preset's eye state."""

from __future__ import annotations

from dataclasses import fields, replace

import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import PoseFitter, as_complex, as_points
from facetrack_ros.models import mean_face, save_arrays
from facetrack_ros.paper.eyes import eye_appearance
from facetrack_ros.shape import edges, eyes
from facetrack_ros.shape.pdm import PDM
from facetrack_ros.shape.profiles import gradients
from training import datasets
from training.edits import retouch
from training.labelling import labels

_PHOTOS = 2400
_REACH = 7
#: Each model's points, as runs along which they are neighbours. The left ones are mirror images.
_RUNS = {
    "mouth": [[*range(48, 60), 48, 49], [*range(60, 68), 60, 61]],
    "right_eye_open": [[*range(36, 42), 36, 37]],
    "right_eye_closed": [[*range(36, 42), 36, 37]],
    "right_brow": [[17, *range(17, 22), 21]],
    "chin": [[0, *range(17), 16]],
}
#: The first mode grows as the first point of its pair moves down from the second.
_FIRST_MODE = {"mouth": (66, 62), "right_eye_open": (37, 41)}

Example = tuple[Array, Array]  #: a BGR image and its (70,) complex points


def point_distribution(shapes: Array, ends: tuple[int, int]) -> tuple[Array, Array, Array]:
    """The mean, modes and deviations of (S, N) complex shapes, aligned in tangent space."""
    centred = shapes - shapes.mean(axis=1, keepdims=True)
    mean = centred[0]
    for _ in range(6):
        aligned = centred / (centred @ mean.conj() / np.vdot(mean, mean))[:, None]
        mean = aligned.mean(axis=0)
        mean /= mean[ends[1]] - mean[ends[0]]
    aligned = centred / (centred @ mean.conj() / np.vdot(mean, mean))[:, None]
    _, singular, axes = np.linalg.svd(as_points(aligned - mean).reshape(len(shapes), -1), False)
    axes = axes[:-4]  # the pose takes four dimensions
    leading = np.argmax(np.abs(axes) > 0.9 * np.abs(axes).max(axis=1, keepdims=True), axis=1)
    axes *= np.sign(axes[np.arange(len(axes)), leading])[:, None]
    return mean, as_complex(axes.reshape(len(axes), -1, 2)).T, singular[:-4] / np.sqrt(len(shapes))


def colour_channel(slopes: Array) -> tuple[Array, float, int]:
    """One node's Fisher direction, grey sign and edge place, from its (S, places, 3) gradients."""
    scatter = np.einsum("skc,skd->cd", slopes, slopes) / (slopes.shape[0] * slopes.shape[1])
    means = slopes.mean(axis=0)
    directions = np.linalg.solve(scatter + 0.002 * np.eye(3), means.T).T
    places = np.arange(-_REACH, _REACH + 1)
    best = int(np.argmax(np.sum(directions * means, axis=1) * np.exp(-(places**2) / 18)))
    channel = directions[best] / np.sqrt(directions[best] @ scatter @ directions[best])
    return channel, float(np.sign(means[best].sum())), int(places[best])


def _train(name: str, examples: list[Example], shapes: Array, pose: PoseFitter) -> PDM:
    points = lm.FEATURES[name.removesuffix("_open").removesuffix("_closed")]
    place = {point: i for i, point in enumerate(points.tolist())}
    ends = (
        (0, len(points) - 1) if name in ("right_brow", "chin") else (0, 6 if name == "mouth" else 3)
    )
    mean, modes, sigma = point_distribution(shapes[:, points], ends)
    if name in _FIRST_MODE:
        lower, upper = (place[point] for point in _FIRST_MODE[name])
        modes[:, 0] *= np.sign((modes[lower, 0] - modes[upper, 0]).imag)
    normals = np.zeros(len(points), complex)
    for run in _RUNS[name]:
        for before, point, after in zip(run, run[1:], run[2:], strict=False):
            along = mean[place[after]] - mean[place[before]]
            normals[place[point]] = -1j * along / abs(along)
    profiles = []
    for image, face in examples:
        a = np.vdot(mean, face[points])
        steps = normals * a / abs(a) * edges.STEP * pose(face).size
        profiles.append(gradients(image, face[points], steps, _REACH))
    learned = [colour_channel(node) for node in np.array(profiles).swapaxes(0, 1)]
    channels, signs, places = (np.array(column) for column in zip(*learned, strict=True))
    gains = np.zeros(len(points))
    return PDM(name, mean, modes, sigma, normals, channels, signs, places * edges.STEP, gains)


def mirrored(model: PDM) -> PDM:
    """The left model from the right one, so that the same b means the same on both sides."""
    points = lm.RIGHT_BROW if "brow" in model.name else lm.RIGHT_EYE
    order = np.argsort(lm.MIRROR[points])
    by_node = ("mean", "modes", "normals", "channels", "grey_signs", "edge_offsets", "edge_gains")
    changed = {key: getattr(model, key)[order] for key in by_node}
    changed |= {key: -changed[key].conj() for key in by_node[:3]}
    return replace(model, name=model.name.replace("right", "left"), **changed)


def save(models: list[PDM]) -> None:
    """Writes the models of `_RUNS`, and the left ones."""
    models = models + [mirrored(model) for model in models if model.name.startswith("right")]
    arrays = {f"{m.name}.{f.name}": getattr(m, f.name) for m in models for f in fields(PDM)[1:]}
    save_arrays(datasets.MODELS / "shapes.npz", **arrays)


def _eye_state(examples: list[Example], pose: PoseFitter, rng: Generator) -> Array:
    """Ridge regression from an eye's appearance, found a little off centre, to its lid gap."""
    looks, gaps = [], []
    for image, face in examples:
        pyramid, a = Pyramid(image), pose(face).axis
        for left in (False, True):
            moved = face + a * complex(*rng.normal(0, 0.025, 2))
            looks.append(eye_appearance(pyramid, moved, a * rng.normal(1, 0.06), left=left))
            gap = eyes.lid_gaps(face, a)[int(left)]
            # A straight line falls short of both ends, so closed eyes aim below zero.
            gaps.append(min(gap, 1.2) - 0.5 * max(0.3 - gap, 0))
    x = np.array(looks)
    return np.linalg.solve(x.T @ x + 10 * np.eye(x.shape[1]), x.T @ gaps)


def _both_ways(faces: list[Array]) -> Array:
    return np.vstack([faces, -np.array(faces)[:, lm.MIRROR].conj()])


def build() -> None:
    rng, known = np.random.default_rng(0), labels.load().reliable()
    pose, faces = PoseFitter(as_complex(mean_face())), as_complex(known.points[..., :2])
    chosen = rng.permutation(np.flatnonzero(known.disagreement < 0.008))[:_PHOTOS]
    real = [(datasets.read(known.paths[i]), faces[i]) for i in chosen]
    talking = [retouch.drop_jaw(*each, rng.uniform(0.1, 0.55), rng) for each in real[:600]]
    blinking = []
    for image, face in real[-1200:]:
        amount = min(rng.uniform(0.3, 2.0), 1)
        for eye in (lm.RIGHT_EYE, lm.LEFT_EYE):
            image, face = retouch.close_eye(image, face, eye, amount, rng)
        blinking.append((image, face))

    # Portraits seldom show speech. Repeating the open jaws makes opening the largest mode.
    shapes = _both_ways([*faces, *(face for _, face in 5 * talking + blinking)])
    shut = np.array([eyes.lid_gaps(face, pose(face)[0])[0] for face in shapes])
    shut_examples = [each for each in blinking if eyes.lid_gaps(each[1], pose(each[1])[0])[0] < 0.3]
    special = {
        "right_eye_open": (real, shapes[shut > 0.25]),
        "right_eye_closed": (shut_examples, shapes[shut < 0.45]),
    }
    save([_train(name, *special.get(name, (real, shapes)), pose) for name in _RUNS])
    save_arrays(datasets.MODELS / "eye_state.npz", weights=_eye_state(real + blinking, pose, rng))
