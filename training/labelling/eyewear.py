"""Which photos show dark or clear glasses, as model-labelled by SigLIP.

SigLIP is slow. It sees the photos that are darkest around the eyes, and a sample of all, from which
a regression learns to find clear glasses in the rest.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator
from scipy.special import expit

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.networks.contrast import standardised
from facetrack_ros.networks.gaze import eyes_window
from training import datasets, shards
from training.edits import accessories
from training.labelling import labels
from training.labelling.smiles import logistic
from training.networks.photos import pose

_MODEL = "google/siglip-base-patch16-224"
_TEXTS = (
    "a photo of a face wearing sunglasses.",
    "a photo of a face wearing clear eyeglasses.",
    "a photo of a face.",
    "a photo of a face with the eyes in shadow.",
)
#: The shares of the photos that are asked about, and the side in pixels at which they are shown.
_DARKEST, _SAMPLED, _SIDE = 0.06, 0.04, 128


def _lightness(path: Path, xyz: Array) -> float:
    """Of the skin under and beside the eyes, against that around the nose."""
    if np.isnan(xyz).any():
        return np.inf
    image, points = cv2.blur(datasets.read_grey(path), (5, 5)), as_complex(xyz[:, :2])
    eyes = lm.eye_centres(points)
    offsets = (eyes[1] - eyes[0]) * np.array([0.2j, 0.15 + 0.15j, -0.15 + 0.15j, 0.15, -0.15])
    around = accessories.at_points(image, (eyes[:, None] + offsets).ravel()).reshape(2, -1)
    skin = accessories.at_points(image, np.r_[points[28:31], (points[[2, 14]] + points[30]) / 2])
    return float(np.median(around, axis=1).max() + 3) / (np.median(skin) + 3)


def _asked(photos: Sequence[tuple[int, Path]], _: Generator) -> Iterator[shards.Row]:
    import torch
    from transformers import AutoModel, AutoTokenizer

    torch.set_num_threads(1)
    model = AutoModel.from_pretrained(_MODEL, dtype=torch.bfloat16).eval()
    words = AutoTokenizer.from_pretrained(_MODEL)(_TEXTS, padding="max_length", return_tensors="pt")
    with torch.no_grad():
        texts = model.text_model(words["input_ids"]).pooler_output.float()
        for start in range(0, len(photos), 16):
            sources, paths = zip(*photos[start : start + 16], strict=True)
            images = [
                cv2.resize(datasets.read(p), (_SIDE, _SIDE), None, 0, 0, cv2.INTER_AREA)
                for p in paths
            ]
            pixels = cv2.dnn.blobFromImages(images, 1 / 127.5, mean=(127.5,) * 3, swapRB=True)
            seen = model.vision_model(
                torch.from_numpy(pixels).bfloat16(), interpolate_pos_encoding=True
            ).pooler_output.float()
            likeness = torch.cosine_similarity(seen[:, None], texts, dim=2)
            chances = (model.logit_scale.float().exp() * likeness).softmax(dim=1).tolist()
            for source, (dark, clear, *_) in zip(sources, chances, strict=True):
                yield {"source": source, "dark": dark, "clear": clear}


def _edges(photos: Sequence[tuple[Path, Array]], _: Generator) -> Iterator[shards.Row]:
    """Coarse maps of the upright and the level edges around the eyes."""
    for path, xyz in photos:
        points = as_complex(np.nan_to_num(xyz[:, :2]))
        window = eyes_window(points, pose(points).axis)
        crop = standardised(Pyramid(datasets.read(path)).cut(window, 96, 60))
        maps = [cv2.Sobel(crop, -1, *order) ** 2 for order in ((2, 0), (0, 2))]
        maps = [cv2.resize(m + m[:, ::-1], (16, 10), interpolation=cv2.INTER_AREA) for m in maps]
        yield {"edges": np.log(np.array(maps)[..., :8] + 0.05).ravel()}


def build() -> None:
    known = labels.load()
    order = np.argsort(list(map(_lightness, known.paths, known.points)))
    darkest = [(i, known.paths[i]) for i in order[: int(_DARKEST * len(order))]]
    shards.build("dark_glasses", _asked, darkest, each=1000)
    found = np.flatnonzero(known.disagreement < labels.USABLE)[:: round(1 / _SAMPLED)]
    shards.build("clear_glasses", _asked, [(i, known.paths[i]) for i in found], each=2000)
    shards.build("eye_edges", _edges, list(zip(known.paths, known.points, strict=True)), each=5000)


def dark() -> Array:
    """The probability for each of `datasets.photos`."""
    asked, chances = shards.load("dark_glasses", "source", "dark"), np.zeros(len(datasets.photos()))
    chances[asked["source"]] = asked["dark"]
    return chances


def clear() -> Array:
    """The same for clear glasses."""
    asked, edges = shards.load("clear_glasses"), shards.load("eye_edges")["edges"]
    inputs = np.c_[edges - edges.mean(axis=0), np.full(len(edges), 10)]
    worn = asked["dark"] + asked["clear"] > 0.8
    weights = logistic(inputs[asked["source"]], worn, penalty=0.01)
    return expit(3 * (inputs @ weights))
