"""The public-domain portraits that scikit-image and matplotlib ship."""

from __future__ import annotations

import cv2

from facetrack_ros.common.arrays import Array
from facetrack_ros.common.privacy import confine_matplotlib
from facetrack_ros.errors import InputError

#: Holds each portrait's mesh under its name, the mesh's triangles and its 68 points.
MODEL = "portraits.npz"
#: Each portrait's name, and the package that ships it.
SOURCES = {"astronaut": "scikit-image", "hopper": "matplotlib"}


def read_portrait(name: str) -> Array:
    """The BGR photo of Eileen Collins (`astronaut`) or Grace Hopper (`hopper`)."""
    if name not in SOURCES:
        raise InputError(f"the portrait must be one of {', '.join(SOURCES)}, not {name!r}")
    try:
        if name == "astronaut":
            from skimage.data import astronaut

            rgb = astronaut()
        else:
            confine_matplotlib()
            from matplotlib import get_data_path
            from matplotlib.image import imread

            rgb = imread(f"{get_data_path()}/sample_data/grace_hopper.jpg")
    except ImportError as error:
        raise InputError(f"the {name} portrait comes with {SOURCES[name]}: install it") from error
    return cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR)
