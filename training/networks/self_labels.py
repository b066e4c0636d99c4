"""Labels real profiles with a first face network, which has learned profiles from edited photos."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
import torch
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.geometry.windows import Window
from facetrack_ros.networks.contrast import standardised
from facetrack_ros.networks.parts import FACE, face_window
from training.edits import accessories
from training.networks import photos
from training.networks.clutter import turned
from training.networks.layers import Net
from training.networks.photos import Photo

#: In face sizes: how far the looks may be from each other, and their mean from YuNet's points.
_AGREEMENT, _CHECK = 0.075, 0.2


def _looks(net: Net, photo: Photo, count: int, rng: Generator) -> Array:
    """(count, 70) points, from windows that are shaken and mirrored in turn."""
    centre, span, *_ = face_window(photo.pose)
    windows = [
        Window(centre, span * rng.normal(1, 0.05) * turned(rng, 0.08), i % 2 == 1)
        for i in range(count)
    ]
    crops = np.array([standardised(photo.pyramid.cut(window, FACE.size)) for window in windows])
    with torch.no_grad():
        outputs = net(torch.from_numpy(crops))[:, : 2 * lm.COUNT].numpy()
    found = as_complex(outputs.reshape(count, -1, 2))
    found[1::2] = found[1::2, lm.MIRROR]
    return np.array([window.to_image(u) for window, u in zip(windows, found, strict=True)])


def relabelled(net: Net, photo: Photo, rng: Generator) -> list[Photo]:
    """`photo` as it is or, if it had no points and the network is sure of them, bare and masked."""
    if photo.five is None:
        return [photo]
    image, placed = photo.pyramid.level(0), photo
    for count in (2, 2, 2, 6):
        looks = _looks(net, placed, count, rng)
        placed = photos.photo(image, looks.mean(axis=0), photo.turn)
    spread = np.abs(looks - placed.points)[:, lm.INNER].mean() / placed.pose.size
    miss = np.median(np.abs(photos.five_points(placed.points) - photo.five)) / placed.pose.size
    if spread > _AGREEMENT or miss > _CHECK:
        return [photo]
    bare = replace(placed, trust=0.6, rarity=2 * photo.rarity, tight=photo.tight)
    masked, alpha = accessories.mask(image, bare.points, bare.pose.axis, rng)
    hidden = accessories.at_points(alpha, bare.points)
    return [bare, replace(bare, pyramid=Pyramid(masked), hidden=hidden, rarity=photo.rarity)]
