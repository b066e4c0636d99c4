"""Where the camera and the targets are in the fixed frame, from whatever holds the transforms."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.people.settings import PeopleSettings

#: The 4x4 matrix that carries points of the second frame into the first, or None if it is unknown.
Lookup = Callable[[str, str], Array | None]


class Placing(NamedTuple):
    pose: Array | None
    targets: dict[str, Array]
    faults: list[str]


def placing(settings: PeopleSettings, camera: str, at_stamp: Lookup, latest: Lookup) -> Placing:
    """The camera's pose must be that of the image's own moment. A target's may be older."""
    camera = camera.lstrip("/")  # tf2 refuses the slash that ROS 1 put before a frame
    fixed, faults, targets = settings.fixed_frame.lstrip("/") or camera, [], {}
    pose = np.eye(4) if fixed == camera else _sound(at_stamp(fixed, camera))
    if pose is None:
        faults.append(
            f"the transform from {camera or 'the unnamed camera'} to {fixed} is missing or late, "
            "so people keep their last places"
        )
    for name in settings.targets:
        frame = name.lstrip("/")
        target = _sound(at_stamp(fixed, frame))
        target = _sound(latest(fixed, frame)) if target is None else target
        if target is None:
            faults.append(f"there is no transform from the target {name} to {fixed}")
        else:
            targets[name] = target[:3, 3]
    return Placing(pose, targets, faults)


def _sound(matrix: Array | None) -> Array | None:
    return matrix if matrix is not None and np.isfinite(matrix).all() else None
