"""The four stages in order, in one process and without ROS."""

from __future__ import annotations

from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeVar

from facetrack_ros import presets
from facetrack_ros.arrays import Array
from facetrack_ros.clock import Clock
from facetrack_ros.detection.localizer import LocalizerSettings
from facetrack_ros.errors import InputError
from facetrack_ros.faces import Face, FaceRegion, LookAt, TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.settings import Settings, Spec
from facetrack_ros.shape.fitter import FitterSettings
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.stereo.camera import Rig
from facetrack_ros.tracking.settings import TrackerSettings

S = TypeVar("S", bound=Settings)

#: Every setting that `Pipeline` takes as a keyword.
SPECS: dict[str, Spec] = {
    **LocalizerSettings.specs(),
    **TrackerSettings.specs(),
    **FitterSettings.specs(),
    **SocialSettings.specs(),
}


@dataclass(frozen=True, eq=False)
class Result:
    stamp: float
    regions: tuple[FaceRegion, ...]
    features: tuple[TrackedFace, ...]  #: the tracker's points, before the shapes are fitted
    faces: tuple[Face, ...]  #: largest first
    look_at: LookAt | None
    stereo_fault: str  #: why no face could be measured in the last pair that showed one, or empty
    rectification_error: float | None  #: pixels between a face's rows in the two images
    stamp_fault: str


class Pipeline:
    """Turns images into faces.

    `rig` is the calibration, which a right or a depth image needs. With `stills`, each image is
    unrelated to the one before. Other keywords are the settings of docs/parameters.md.
    """

    def __init__(self, *, rig: Rig | None = None, stills: bool = False, **settings: Any) -> None:
        for name in settings.keys() - SPECS.keys():
            choices = get_close_matches(name, SPECS) or sorted(SPECS)
            raise InputError(f"there is no setting {name!r}; did you mean {' or '.join(choices)}?")

        def chosen(group: type[S]) -> S:
            return group(**{name: settings[name] for name in group.specs() if name in settings})

        self.rig = rig
        self._clock = Clock()
        self.localizer = presets.localizer(chosen(LocalizerSettings), stills=stills)
        self.tracker = presets.tracker(chosen(TrackerSettings), stills=stills)
        self.fitter = presets.fitter(chosen(FitterSettings), stills=stills)
        self.social = presets.social(chosen(SocialSettings), stills=stills)

    def process(
        self, left: Array, *, stamp: float, right: Array | None = None, depth: Array | None = None
    ) -> Result:
        """The faces in a BGR or grey image taken at `stamp` seconds. `depth` is in metres."""
        return self.process_frame(Frame(stamp, left, right, depth, self.rig))

    def process_frame(self, frame: Frame) -> Result:
        """Like `process`, for a frame that carries its own calibration."""
        stamp = frame.stamp
        frame, stamp_fault = self._clock.timed(frame)
        regions = self.localizer.locate(frame).regions
        features = self.tracker.track(frame, regions).faces
        signals = self.social.read(frame, self.fitter.fit(frame, features))
        self.localizer.catch_up()  # now, because the caller may reuse the images' memory
        self.tracker.method.catch_up()
        rig = signals.rig
        return Result(
            stamp,
            regions,
            features,
            signals.faces,
            signals.look_at,
            rig.fault,
            rig.rectification_error,
            stamp_fault,
        )
