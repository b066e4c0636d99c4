"""Which of a bag's topics are the camera."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from facetrack_ros.errors import InputError
from facetrack_ros.messages.cameras import CameraTopics, base_topic

IMAGE_TYPES = ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage")

_SIDES = (("left", "right"), ("Left", "Right"), ("infra1", "infra2"), ("cam0", "cam1"))
#: Images that no camera took: depth, and what this package and REP-155 nodes draw.
_NOT_PICTURES = re.compile(r"/(aligned_)?depth[/_]|[/_]depth$|/overlay$|/debug/|^/humans/")


def image_topics(types: Mapping[str, str]) -> dict[str, str]:
    """The bag's topic for each image stream, by the stream's name. Plain beats compressed."""
    topics = sorted((name for name, kind in types.items() if kind in IMAGE_TYPES), reverse=True)
    return {base_topic(name): name for name in topics}


def find_camera(types: Mapping[str, str]) -> CameraTopics:
    """The only camera among a bag's topics, which `types` maps to their message types."""
    streams = image_topics(types)
    alone = sorted(name for name in streams if not _NOT_PICTURES.search(name))
    # Beside an OAK-D's other images, this one is depth.
    alone = [name for name in alone if not _is_oak_depth(name, alone)]
    choices = []
    while alone:
        left = alone.pop(0)
        right = next((name for name in _right_names(left) if name in alone), "")
        depth = re.sub(r"/(\w+)/image_raw$", r"/aligned_depth_to_\1/image_raw", left)
        if right:
            alone.remove(right)
            choices.append(CameraTopics(streams[left], streams[right]))
        elif depth != left and depth in streams:
            choices.append(CameraTopics(streams[left], depth=streams[depth]))
        else:
            choices.append(CameraTopics(streams[left]))
    if not choices:
        raise InputError(f"it has no camera images, only {', '.join(sorted(types)) or 'no topics'}")
    if len(choices) > 1:
        lines = "".join(f"\n  {_as_options(choice)}" for choice in choices)
        raise InputError(f"it has several cameras; choose one with{lines}")
    return choices[0]


def match_camera(wanted: CameraTopics, types: Mapping[str, str]) -> CameraTopics:
    """`wanted` as the bag spells it: with a leading slash, and compressed if it has to be."""
    streams = image_topics(types)

    if (spare := wanted.otherwise) and wanted.left not in streams and spare.left in streams:
        wanted = replace(wanted, left=spare.left, right=wanted.right and spare.right)

    def matched(name: str) -> str:
        if not name:
            return ""
        name = "/" + name.lstrip("/")
        if types.get(name) in IMAGE_TYPES:
            return name
        if name not in streams:
            have = ", ".join(sorted(streams.values())) or "none"
            raise InputError(f"it has no images on {name}; its image topics are {have}")
        return streams[name]

    left, right, depth = matched(wanted.left), matched(wanted.right), matched(wanted.depth)
    if left in (right, depth):
        raise InputError(f"{left} cannot be both images of a pair")
    return replace(wanted, left=left, right=right, depth=depth)


def _is_oak_depth(name: str, others: list[str]) -> bool:
    camera = name.removesuffix("/stereo/image_raw")
    return camera != name and any(
        re.match(f"{re.escape(camera)}/(left|right|rgb)/", o) for o in others
    )


def _right_names(left: str) -> list[str]:
    return [left.replace(this, other) for this, other in _SIDES if this in left]


def _as_options(camera: CameraTopics) -> str:
    names = {"left": camera.left, "right": camera.right, "depth": camera.depth}
    return " ".join(f"--{role}-topic {name}" for role, name in names.items() if name)
