"""The settings of the people stage."""

from dataclasses import dataclass

from facetrack_ros.common.settings import MemorySettings, setting
from facetrack_ros.errors import InputError


@dataclass(frozen=True)
class PeopleSettings(MemorySettings):
    fixed_frame: str = setting(
        "",
        "The TF frame in which people are kept, such as `odom`. Empty means the camera's.",
        live=False,
    )
    targets: tuple[str, ...] = setting((), "TF frames that people may look at.")
    cameras: tuple[str, ...] = setting(
        (),
        "The namespaces whose `faces` are joined in `fixed_frame`. Of a person whom several see, "
        "the first one's view counts. Empty means the node's own.",
        live=False,
    )
    engagement_range: float = setting(
        2.5, "Someone further away than this is not engaged.", unit="m", limits=(0.1, 20.0)
    )
    engagement_time: float = setting(
        1.0,
        "How long someone must attend to the robot to be engaged.",
        unit="s",
        limits=(0.1, 30.0),
    )
    leaving_time: float = setting(
        1.5,
        "How long someone must be missing from where the robot looks to have left.",
        unit="s",
        limits=(0.1, 600.0),
    )
    gesture_size: float = setting(
        4.0,
        "The least stroke of a nod in silence. All other gestures scale with it.",
        unit="degrees",
        limits=(2.0, 30.0),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(set(self.cameras)) > 1 and not self.fixed_frame:
            raise InputError("several cameras need a fixed_frame, in which their faces are joined")
