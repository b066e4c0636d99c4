"""The nodes and their settings. The launch files and the demo start the nodes listed here."""

from __future__ import annotations

from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import PurePosixPath

from facetrack_ros.detection.localizer import LocalizerSettings
from facetrack_ros.errors import InputError
from facetrack_ros.messages.cameras import CAMERAS, CameraTopics, is_compressed
from facetrack_ros.messages.pairing import TOLERANCE
from facetrack_ros.settings import Settings, StageSettings, setting
from facetrack_ros.shape.fitter import FitterSettings
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.tracking.settings import TrackerSettings

#: The exit status of a node that cannot start with its parameters. Respawning it would not help.
BAD_PARAMETERS = 2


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
        return replace(
            preset,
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
        "", "A `camera_calibration` YAML file to use in place of the camera info.", live=False
    )
    right_calibration: str = setting("", "The right camera's file, likewise.", live=False)
    rectified: bool = setting(
        False,
        "Whether the images are rectified. Unless it is given, the camera preset decides, "
        "or else whether the topic's name has `rect` in it.",
        live=False,
    )
    stamp_tolerance: float = setting(
        TOLERANCE, "How far the stamps of a pair may differ.", unit="s", limits=(0, 0.5), live=False
    )
    paused: bool = setting(False, "While true, no frame is processed by any node.")


@dataclass(frozen=True)
class HriSettings(Settings):
    crop_size: int = setting(
        128, "The side of the `cropped` and `aligned` face images.", unit="px", limits=(16, 1024)
    )


@dataclass(frozen=True)
class SimulatorSettings(Settings):
    rate: float = setting(15.0, "Stereo pairs per second.", unit="Hz", limits=(1, 60), live=False)


#: Each node's settings, upstream first. `shape_fitter` is also the name of that node's executable
#: and module, and its class is `ShapeFitterNode`.
NODES: dict[str, tuple[type[Settings], ...]] = {
    "stereo_localizer": (CameraSettings, CaptureSettings, LocalizerSettings),
    "feature_tracker": (CameraSettings, TrackerSettings),
    "shape_fitter": (CameraSettings, FitterSettings),
    "social_signals": (CameraSettings, SocialSettings),
    "visualizer": (CameraSettings, StageSettings),
    "hri_bridge": (CameraSettings, HriSettings),
}

#: The settings that are also launch arguments.
LAUNCH_SETTINGS = {
    **CameraSettings.specs(),
    **{name: s for name, s in CaptureSettings.specs().items() if isinstance(s.default, str | bool)},
    "preset": TrackerSettings.specs()["preset"],
}


def result_topics(namespace: str) -> list[str]:
    names = ("face_regions", "features", "shape_params", "faces", "look_at")
    return [str(PurePosixPath("/", namespace, name)) for name in names]


def installed_nodes() -> list[str]:
    return [name for name in NODES if name != "hri_bridge" or find_spec("hri_msgs")]


def setting_names(*nodes: str) -> set[str]:
    return {name for node in nodes for group in NODES[node] for name in group.specs()}
