"""Which topics a running camera has, and how its messages become frames."""

from __future__ import annotations

from dataclasses import dataclass, replace

from facetrack_ros.common.settings import Settings, setting
from facetrack_ros.errors import InputError
from facetrack_ros.messages.cameras import CAMERAS, CameraTopics, is_compressed
from facetrack_ros.messages.pairing import TOLERANCE


@dataclass(frozen=True)
class CameraSettings(Settings):
    """Where the images come from. Every node takes these, and all must agree."""

    camera: str = setting(
        "auto",
        "The camera preset. `auto` means the topics given, or `stereo_image_proc` without any.",
        choices=("auto", *CAMERAS),
        live=False,
    )
    left_image: str = setting("", "The left or only image topic.", live=False)
    right_image: str = setting("", "The right image topic.", live=False)
    depth_image: str = setting("", "A depth image topic, aligned with the left one.", live=False)
    compressed: bool = setting(
        False, "Read image_transport's compressed form of the image topics.", live=False
    )

    def topics(self) -> CameraTopics:
        """A preset's topics lie in the node's namespace, and a topic given here replaces one."""
        right, depth = self.right_image, self.depth_image
        if self.camera != "auto":
            preset = CAMERAS[self.camera]
        elif self.left_image:
            preset = CameraTopics("")
        elif right or depth:
            raise InputError("right_image and depth_image need left_image or camera as well")
        else:
            preset = CAMERAS["stereo_image_proc"]
        if not right and not depth:
            right, depth = preset.right.lstrip("/"), preset.depth.lstrip("/")
        spare = None if self.left_image or self.right_image else preset.otherwise
        names = (spare.left, spare.right) if spare else ()
        spares = [self._transported(name.lstrip("/"), "/compressed") for name in names]
        return replace(
            preset,
            otherwise=CameraTopics(spares[0], spares[1]) if spares else None,
            left=self._transported(self.left_image or preset.left.lstrip("/"), "/compressed"),
            right=self._transported(right, "/compressed"),
            depth=self._transported(depth, "/compressedDepth"),
        )

    def _transported(self, topic: str, suffix: str) -> str:
        return topic + suffix if topic and self.compressed and not is_compressed(topic) else topic


@dataclass(frozen=True)
class CaptureSettings(Settings):
    """How images become calibrated pairs."""

    left_info: str = setting(
        "", "The left camera info topic. Empty means `camera_info` beside the image.", live=False
    )
    right_info: str = setting("", "The right camera info topic, likewise.", live=False)
    left_calibration: str = setting(
        "",
        "A calibration file, of this camera or the pair, to use in place of the camera info.",
        live=False,
    )
    right_calibration: str = setting("", "The right camera's file, likewise.", live=False)
    rectified: bool = setting(
        False,
        "Whether the images are rectified. Unless it is given, the camera preset decides, "
        "or else whether the topic's name has `rect` in it. "
        "For an OAK-D's left and right `image_raw`, the camera info decides.",
        live=False,
    )
    stamp_tolerance: float = setting(
        TOLERANCE, "How far the stamps of a pair may differ.", unit="s", limits=(0, 0.5), live=False
    )
    paused: bool = setting(False, "While true, no frame is processed by any node.")
