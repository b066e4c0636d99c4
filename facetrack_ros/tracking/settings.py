"""The settings of the feature tracker."""

from dataclasses import dataclass

from facetrack_ros.common.settings import MemorySettings, StageSettings, setting


@dataclass(frozen=True)
class TrackerSettings(MemorySettings, StageSettings):
    max_faces: int = setting(10, "The most faces that are followed at once.", limits=(1, 32))
    sweep_period: float = setting(
        0.2,
        "How often the `default` preset searches for new faces. While it follows someone, or "
        "nothing moves, it searches a third as often.",
        unit="s",
        limits=(0.0, 5.0),
    )
