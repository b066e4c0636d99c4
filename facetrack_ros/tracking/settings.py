"""The settings of the feature tracker."""

from dataclasses import dataclass

from facetrack_ros.settings import StageSettings, setting


@dataclass(frozen=True)
class TrackerSettings(StageSettings):
    max_faces: int = setting(4, "The most faces that are followed at once.", limits=(1, 32))
