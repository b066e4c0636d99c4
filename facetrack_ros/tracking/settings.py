"""The settings of the feature tracker."""

from dataclasses import dataclass

from facetrack_ros.common.settings import GallerySettings, MemorySettings, StageSettings, setting
from facetrack_ros.errors import InputError


@dataclass(frozen=True)
class TrackerSettings(GallerySettings, MemorySettings, StageSettings):
    max_faces: int = setting(10, "The most faces that are followed at once.", limits=(1, 32))
    sweep_period: float = setting(
        0.2,
        "How often the `default` preset searches for new faces. While it follows someone, or "
        "nothing moves, it searches a third as often.",
        unit="s",
        limits=(0.0, 5.0),
    )
    recogniser: str = setting(
        "",
        "The ONNX file of Intel's face-reidentification-retail-0095 or of OpenCV's SFace.",
        live=False,
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.gallery and not self.recogniser:
            raise InputError("a gallery needs a recogniser: docs/names.md says how to get one")
        if self.recogniser and self.preset == "paper":
            raise InputError("the `paper` preset has no use for a recogniser")
