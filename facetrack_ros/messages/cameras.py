"""Where common cameras publish, by their drivers' default names."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from facetrack_ros.errors import InputError

_TRANSPORT = re.compile(r"/(compressed(Depth)?|zstd)$")
#: Driver 2.10 puts an OAK-D's rectified images here, and the others its raw ones.
_OAK_SIDE = re.compile(r"oak.*/(left|right)/image_raw$", re.IGNORECASE)


@dataclass(frozen=True)
class CameraTopics:
    """The image topics of one camera. It has at most one of `right`, `depth` and `side_by_side`."""

    left: str
    right: str = ""
    depth: str = ""  #: aligned with `left`
    rectified: bool | None = None  #: None leaves it to the topic's name
    side_by_side: bool = False  #: `left` holds both views, and files give the calibration
    needs: str = ""  #: what must be set before the driver publishes these topics
    otherwise: CameraTopics | None = None  #: where another driver or version puts the same images

    def __post_init__(self) -> None:
        if bool(self.right) + bool(self.depth) + self.side_by_side > 1:
            raise InputError("choose only one of a right image, a depth image and side-by-side")

    @property
    def is_rectified(self) -> bool:
        return named_rectified(self.left) if self.rectified is None else self.rectified

    @property
    def known_rectified(self) -> bool | None:
        """None where only the camera infos can tell."""
        unknown = self.rectified is None and _OAK_SIDE.search(base_topic(self.left))
        return None if unknown else self.is_rectified

    def as_spare(self) -> CameraTopics:
        """The camera on its `otherwise` topics, whose names then say whether they are rectified."""
        assert self.otherwise
        left, right = self.otherwise.left, self.right and self.otherwise.right
        return replace(self, left=left, right=right, rectified=None, otherwise=None)

    @property
    def left_info(self) -> str:
        return info_topic(self.left)

    @property
    def right_info(self) -> str:
        return info_topic(self.right) if self.right else ""


_ZED_DEPTH = "/zed/zed_node/depth/depth_registered"
_OAK_DEPTH = "/oak/stereo/image_raw"

CAMERAS = {
    "stereo_image_proc": CameraTopics(
        "/left/image_rect_color", "/right/image_rect_color", rectified=True
    ),
    "realsense": CameraTopics(
        "/camera/camera/infra1/image_rect_raw",
        "/camera/camera/infra2/image_rect_raw",
        rectified=True,
        needs="enable_infra1:=true enable_infra2:=true, and depth_module.emitter_enabled 0",
    ),
    "realsense_depth": CameraTopics(
        "/camera/camera/color/image_raw",
        depth="/camera/camera/aligned_depth_to_color/image_raw",
        rectified=False,
        needs="align_depth.enable:=true",
    ),
    "zed": CameraTopics(
        "/zed/zed_node/left/color/rect/image",
        "/zed/zed_node/right/color/rect/image",
        rectified=True,
        needs="wrapper 5.1 or later, with video.publish_left_right true",
    ),
    "zed_legacy": CameraTopics(
        "/zed/zed_node/left/image_rect_color",
        "/zed/zed_node/right/image_rect_color",
        rectified=True,
        needs="a wrapper before 5.1",
    ),
    "zed_depth": CameraTopics(
        "/zed/zed_node/rgb/color/rect/image",
        depth=_ZED_DEPTH,
        rectified=True,
        otherwise=CameraTopics("/zed/zed_node/rgb/image_rect_color", depth=_ZED_DEPTH),
    ),
    "oak_d": CameraTopics(
        "/oak/left/image_rect",
        "/oak/right/image_rect",
        rectified=True,
        needs="stereo.i_left_rect_publish_topic and i_right_rect_publish_topic true, "
        "or up to driver 2.9 stereo.i_publish_synced_rect_pair",
        otherwise=CameraTopics("/oak/left/image_raw", "/oak/right/image_raw"),
    ),
    "oak_d_depth": CameraTopics(
        "/oak/rgb/image_rect",
        depth=_OAK_DEPTH,
        rectified=True,
        needs="depth aligned with the colour camera, as it is by default",
        otherwise=CameraTopics("/oak/rgb/image_raw", depth=_OAK_DEPTH),
    ),
    "side_by_side": CameraTopics(
        "/image_raw",
        rectified=False,
        side_by_side=True,
        needs="a left and a right calibration file",
    ),
    "webcam": CameraTopics(
        "/image_raw", rectified=False, otherwise=CameraTopics("/camera/image_raw")
    ),
}


def is_compressed(topic: str) -> bool:
    return bool(_TRANSPORT.search(topic))


def base_topic(topic: str) -> str:
    """An image topic without image_transport's suffix."""
    return _TRANSPORT.sub("", topic)


def info_topic(image_topic: str) -> str:
    """image_transport's rule: `camera_info` beside the image."""
    folder, slash, _ = base_topic(image_topic).rpartition("/")
    return f"{folder}{slash}camera_info"


def named_rectified(topic: str) -> bool:
    """Whether a word of the name starts with `rect`, unlike in `direct` or `unrectified`."""
    return bool(re.search(r"(?<![A-Za-z])rect|Rect", topic))
