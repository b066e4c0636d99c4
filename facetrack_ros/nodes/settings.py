"""The nodes and their settings. The launch files and the demo start the nodes listed here."""

from __future__ import annotations

from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import PurePosixPath

from facetrack_ros.common.settings import Settings, StageSettings, setting
from facetrack_ros.detection.localizer import LocalizerSettings
from facetrack_ros.messages.settings import CameraSettings, CaptureSettings
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.shape.fitter import FitterSettings
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.tracking.settings import TrackerSettings

#: The exit status of a node that cannot start with its parameters. Respawning it would not help.
BAD_PARAMETERS = 2


@dataclass(frozen=True)
class HriSettings(Settings):
    crop_size: int = setting(
        128, "The side of the `cropped` and `aligned` face images.", unit="px", limits=(16, 1024)
    )


@dataclass(frozen=True)
class LifecycleSettings(Settings):
    autostart: bool = setting(
        True, "Configure and activate the pipeline without a lifecycle manager.", live=False
    )


@dataclass(frozen=True)
class SimulatorSettings(Settings):
    rate: float = setting(15.0, "Stereo pairs per second.", unit="Hz", limits=(1, 60), live=False)
    scene: str = setting(
        "demo", "One person, or a visit by two.", choices=("demo", "visit"), live=False
    )


#: Each node's settings, upstream first.
NODES: dict[str, tuple[type[Settings], ...]] = {
    "stereo_localizer": (CameraSettings, CaptureSettings, LocalizerSettings, LifecycleSettings),
    "feature_tracker": (CameraSettings, TrackerSettings),
    "shape_fitter": (CameraSettings, FitterSettings),
    "social_signals": (CameraSettings, SocialSettings),
    "people_tracker": (CameraSettings, PeopleSettings),
    "visualizer": (CameraSettings, StageSettings),
    "hri_bridge": (CameraSettings, HriSettings),
}
NAMES = {node: {name for each in groups for name in each.specs()} for node, groups in NODES.items()}
NAMES["simulated_camera"] = set(SimulatorSettings.specs())

#: The settings that are also launch arguments.
LAUNCH_SETTINGS = {
    **CameraSettings.specs(),
    **{name: s for name, s in CaptureSettings.specs().items() if isinstance(s.default, str | bool)},
    **LifecycleSettings.specs(),
    **{name: TrackerSettings.specs()[name] for name in ("preset", "recogniser", "gallery")},
    **{name: PeopleSettings.specs()[name] for name in ("fixed_frame", "targets")},
    **{name: SocialSettings.specs()[name] for name in ("voice_topic", "voice_direction_topic")},
}
_RESULTS = (
    "face_regions",
    "features",
    "shape_params",
    "faces",
    "observations",
    "look_at",
    "people",
    "events",
    "names",
    "company",
)


def result_topics(namespace: str, *more: str) -> list[str]:
    return [str(PurePosixPath("/", namespace, name)) for name in (*_RESULTS, *more)]


def installed_nodes() -> list[str]:
    return [name for name in NODES if name != "hri_bridge" or find_spec("hri_msgs")]
