"""Trains what is read from the points: each preset's head pose, and `paper`'s other signals."""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.models import save_arrays
from facetrack_ros.social.head import MODEL, HeadModel
from training import datasets
from training.classical import head_model
from training.classical.paper_expression import expression_map
from training.classical.paper_gaze import eyeball_map
from training.classical.social_photos import Landmarker, studio_heads
from training.labelling import labels, smiles


def _pose_arrays(model: HeadModel) -> dict[str, Array]:
    return {"projection": model.projection, "turn_sigma": model.turn_sigma}


def default(shape: Array, taught: labels.Labels) -> dict[str, Array]:
    landmarker, rng = Landmarker("default"), np.random.default_rng(0)
    photos = landmarker.photos(taught, list(range(len(taught.paths)))[:2500])
    renders = landmarker.renders(list(studio_heads("train")), 12, rng)
    return _pose_arrays(head_model.learn(shape, photos, renders, landmarker.edited(3000)))


def paper(shape: Array, taught: labels.Labels) -> dict[str, Array]:
    """It takes six times as long over a photo, and so sees fewer."""
    landmarker, rng = Landmarker("paper"), np.random.default_rng(0)
    with_smiles = np.flatnonzero(np.isfinite(smiles.labelled(taught.paths)))
    photos = landmarker.photos(
        taught, sorted({*range(len(taught.paths))[:300], *with_smiles[:280]})
    )
    renders = landmarker.renders(list(studio_heads("train")), 2, rng)
    model = head_model.learn(shape, photos, renders, None)
    heads, rendered = ([*map(model.fit, as_complex(each.points))] for each in (photos, renders))
    return _pose_arrays(model) | {
        "eyeball": eyeball_map(photos, heads, renders, rendered),
        "measures": expression_map(photos, heads, rng),
    }


def build() -> None:
    """Each preset gets its own maps, learned from its own points."""
    taught = labels.load().reliable()
    arrays = {"shape": head_model.mean_shape(taught)}
    for learn in (default, paper):
        maps = learn(arrays["shape"], taught)
        arrays |= {f"{learn.__name__}_{name}": array for name, array in maps.items()}
    save_arrays(datasets.MODELS / MODEL, **arrays)
