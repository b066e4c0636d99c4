"""Which of a bag's topics are the camera."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from facetrack_ros.errors import InputError
from facetrack_ros.messages.cameras import CameraTopics, base_topic

IMAGE_TYPES = ("sensor_msgs/msg/Image", "sensor_msgs/msg/CompressedImage")

_SIDES = (("left", "right"), ("Left", "Right"), ("infra1", "infra2"), ("cam0", "cam1"))
_TF = "tf2_msgs/msg/TFMessage"
_DEPTH = re.compile(r"/(aligned_)?depth[/_]|[/_]depth$")
#: Other images that no camera took: a ZED's masks, and what this package and REP-155 nodes draw.
_DRAWN = re.compile(r"/confidence_map$|/roi_mask/|/overlay$|/debug/|^/humans/")
#: How the name of an image becomes that of its aligned depth: RealSense, OAK-D and ZED.
_ALIGNED = (
    (r"/(\w+)/image_raw$", r"/aligned_depth_to_\1/image_raw"),
    (r"/rgb/image_(raw|rect)$", "/stereo/image_raw"),
    (r"/(rgb|left)/((color|gray)/rect/image|image_rect_(color|gray))$", "/depth/depth_registered"),
)


def image_topics(types: Mapping[str, str]) -> dict[str, str]:
    """The bag's topic for each image stream, by the stream's name. Plain beats compressed."""
    topics = sorted((name for name, kind in types.items() if kind in IMAGE_TYPES), reverse=True)
    return {base_topic(name): name for name in topics}


def depth_topics(types: Mapping[str, str]) -> list[str]:
    streams = image_topics(types)
    return [streams[name] for name in sorted(streams) if _is_depth(name, streams)]


def transform_topics(types: Mapping[str, str], camera: str) -> list[str]:
    """The TF topics that belong to an image topic: those of its namespaces, the nearest first.

    If it shares no namespace with any, the only one that has transforms is its robot's.
    """
    spaces = {
        name.rpartition("/")[0]
        for name, kind in types.items()
        if kind == _TF and name.endswith(("/tf", "/tf_static"))
    } - {""}
    own = sorted((space for space in spaces if camera.startswith(f"{space}/")), reverse=True)
    chosen = [*own, ""] if own or len(spaces) > 1 else ["", *spaces]
    names = (f"{space}/{name}" for space in chosen for name in ("tf_static", "tf"))
    return [name for name in names if types.get(name) == _TF]


def is_oak_depth(topic: str) -> bool:
    return base_topic(topic).endswith("/stereo/image_raw")


def find_camera(types: Mapping[str, str]) -> CameraTopics:
    """The only camera among a bag's topics, which `types` maps to their message types."""
    streams = image_topics(types)
    alone = sorted(n for n in streams if not (_is_depth(n, streams) or _DRAWN.search(n)))
    choices = []
    while alone:
        left = alone.pop(0)
        right = next((name for name in _right_names(left) if name in alone), "")
        depth = next((name for name in _depth_names(left) if name in streams), "")
        if right:
            alone.remove(right)
            choices.append(CameraTopics(streams[left], streams[right]))
        elif depth:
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
        wanted = wanted.as_spare()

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


def _is_depth(name: str, streams: Collection[str]) -> bool:
    """An OAK-D's has no such word in its name, and is known by the camera's other images."""
    others = re.compile(f"{re.escape(name.removesuffix('/stereo/image_raw'))}/(left|right|rgb)/")
    return bool(_DEPTH.search(name)) or (is_oak_depth(name) and any(map(others.match, streams)))


def _depth_names(left: str) -> list[str]:
    return [re.sub(image, depth, left) for image, depth in _ALIGNED if re.search(image, left)]


def _right_names(left: str) -> list[str]:
    return [left.replace(this, other) for this, other in _SIDES if this in left]


def _as_options(camera: CameraTopics) -> str:
    names = {"left": camera.left, "right": camera.right, "depth": camera.depth}
    return " ".join(f"--{role}-topic {name}" for role, name in names.items() if name)
