"""The message classes of `rosbags`, with this package's own, for bags without ROS."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from facetrack_ros.messages.results import Converter

#: pip and colcon copy the checkout's `msg` into the package.
_INSTALLED = Path(__file__).parents[1] / "definitions"
_DEFINITIONS = _INSTALLED if _INSTALLED.is_dir() else Path(__file__).parents[2] / "msg"


@cache
def typestore() -> Any:
    from rosbags.typesys import Stores, get_types_from_msg, get_typestore

    store = get_typestore(Stores.ROS2_JAZZY)
    types: dict[str, Any] = {}
    for path in _DEFINITIONS.glob("*.msg"):
        types |= get_types_from_msg(path.read_text("utf-8"), f"facetrack_ros/msg/{path.stem}")
    store.register(types)
    return store


def bag_converter() -> Converter:
    return Converter(typestore().types.__getitem__, np.asarray)
