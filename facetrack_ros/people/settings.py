"""The settings of the people stage."""

from dataclasses import dataclass

from facetrack_ros.common.settings import MemorySettings, setting


@dataclass(frozen=True)
class PeopleSettings(MemorySettings):
    fixed_frame: str = setting(
        "",
        "The TF frame in which people are kept, such as `odom`. Empty means the camera's.",
        live=False,
    )
    targets: tuple[str, ...] = setting((), "TF frames that people may look at.")
    engagement_range: float = setting(
        2.5, "Someone further away than this is not engaged.", unit="m", limits=(0.1, 20.0)
    )
