"""Fits the skin model to the UCI skin pixels and to as many from FairFace's training photos.

The first set is evenly lit. The second brings the colours of everyday light.
"""

from __future__ import annotations

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.skin import FILE, SkinModel, chromaticity
from facetrack_ros.models import save_arrays
from training import datasets

#: The share of the training pixels that the threshold admits. At 0.95, it would admit grey.
_ADMITTED = 0.85


def _fairface_pixels() -> Array:
    """Pixels from the band across cheeks and nose, which the publisher's alignment fixes."""
    bands = [datasets.read(p)[96:128:8, 64:160:12] for p in datasets.fairface("train")[::4]]
    in_colour = [band for band in bands if np.ptp(band, axis=2).mean() > 8]
    pixels = np.concatenate(in_colour).reshape(-1, 3)
    return pixels[pixels.max(axis=1) > 40]  # darker pixels have no dependable colour


def build() -> None:
    with np.load(datasets.folder("skin") / "uci_skin.npz") as uci:
        studio = uci["bgr"][uci["is_skin"] > 0]
    rg = chromaticity(np.concatenate([studio, _fairface_pixels()])).astype(np.float64)
    model = SkinModel.fit(rg, threshold=0.0)
    threshold = np.quantile(model.mahalanobis(rg), _ADMITTED)
    save_arrays(
        datasets.MODELS / FILE, mean=model.mean, covariance=model.covariance, threshold=threshold
    )
