"""The five stages in order, in one process and without ROS."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, TypeVar

from facetrack_ros import presets
from facetrack_ros.common.arrays import Array
from facetrack_ros.common.checks import (
    checked_direction,
    checked_pose,
    checked_targets,
    checked_voice,
)
from facetrack_ros.common.settings import Settings, Spec
from facetrack_ros.common.threads import one_blas_thread
from facetrack_ros.detection.localizer import LocalizerSettings
from facetrack_ros.errors import InputError
from facetrack_ros.faces import Face, FaceRegion, LookAt, TrackedFace
from facetrack_ros.frame import FRAME_ID, Frame
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.names.gazes import KeptGazes
from facetrack_ros.names.namer import Namer
from facetrack_ros.people.company import Company
from facetrack_ros.people.presence import Field, Surroundings
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.tracker import PeopleTracker
from facetrack_ros.people.values import Event, PersonState
from facetrack_ros.shape.fitter import FitterSettings
from facetrack_ros.social.settings import SocialSettings, assumed_lens
from facetrack_ros.social.voices import Voice
from facetrack_ros.timing.clock import Clock
from facetrack_ros.tracking.settings import TrackerSettings
from facetrack_ros.tracking.tracker import crowding

S = TypeVar("S", bound=Settings)

#: Every setting that `Pipeline` takes as a keyword.
SPECS: dict[str, Spec] = {
    **LocalizerSettings.specs(),
    **TrackerSettings.specs(),
    **FitterSettings.specs(),
    **SocialSettings.specs(),
    **PeopleSettings.specs(),
}


@dataclass(frozen=True, eq=False)
class Result:
    stamp: float
    regions: tuple[FaceRegion, ...]
    features: tuple[TrackedFace, ...]  #: the tracker's points, before the shapes are fitted
    faces: tuple[Face, ...]  #: largest first
    look_at: LookAt | None
    company: Company
    stereo_fault: str  #: what is wrong with the last stereo pair that showed a face, or nothing
    rectification_error: float | None  #: pixels between a face's rows in the two images
    warnings: tuple[str, ...]  #: all that the nodes would put on /diagnostics

    @property
    def people(self) -> tuple[PersonState, ...]:
        return self.company.people

    @property
    def events(self) -> tuple[Event, ...]:
        return self.company.events

    @property
    def partner(self) -> str | None:
        """The id of the one whom the robot should answer."""
        return self.company.partner

    @property
    def summary(self) -> str:
        return self.company.summary


class Pipeline:
    """Turns images into faces.

    `rig` is the calibration, which a right or a depth image needs. With `stills`, each image is
    unrelated to the one before. Cameras with different `frame_id`s give different ids. Other
    keywords are the settings of docs/parameters.md.
    """

    def __init__(
        self,
        *,
        rig: Rig | None = None,
        stills: bool = False,
        frame_id: str = FRAME_ID,
        **settings: Any,
    ) -> None:
        for name in settings.keys() - SPECS.keys():
            choices = get_close_matches(name, SPECS) or sorted(SPECS)
            raise InputError(f"there is no setting {name!r}; did you mean {' or '.join(choices)}?")

        def chosen(group: type[S]) -> S:
            return group(**{name: settings[name] for name in group.specs() if name in settings})

        self.rig, self.frame_id = rig, frame_id
        self._clock, self._stills = Clock(), stills
        self.localizer = presets.localizer(chosen(LocalizerSettings), stills=stills)
        self.tracker = presets.tracker(chosen(TrackerSettings), stills=stills)
        self.fitter = presets.fitter(chosen(FitterSettings), stills=stills)
        self.social = presets.social(chosen(SocialSettings), stills=stills)
        self.people = PeopleTracker(chosen(PeopleSettings), stills=stills)
        if self.people.settings.cameras:
            raise InputError("`cameras` is for the people_tracker node: a pipeline has one camera")
        self._namer, self._gazes = Namer(self.tracker, stills=stills), KeptGazes(self.social)

    def enrol(self, face_id: str, name: str) -> None:
        """Saves a few good views of someone who is in view into the gallery."""
        self._namer.enrol(face_id, name)
        self._gazes.follow(self._namer.names)

    def forget(self, name: str) -> None:
        """Deletes that name's photos, and all that is in memory of them."""
        self._namer.forget(name)
        self._gazes.follow(self._namer.names)
        self.people.tell_names("", self._namer.names)

    def process(
        self,
        left: Array,
        *,
        stamp: float,
        right: Array | None = None,
        depth: Array | None = None,
        camera_pose: Array | None = None,
        targets: Mapping[str, Any] | None = None,
        voice: bool | None = None,
        voice_direction: Array | None = None,
    ) -> Result:
        """The faces in a BGR or grey image taken at `stamp` seconds. `depth` is in metres.

        `camera_pose` is the 4x4 matrix from the left optical frame to the fixed frame, and
        `targets` are the places there of what people may look at, by name. `voice` is whether a
        microphone hears one, and `voice_direction` a vector toward it in the fixed frame.
        """
        frame = Frame(stamp, left, right, depth, self.rig, self.frame_id)
        return self.process_frame(
            frame,
            camera_pose=camera_pose,
            targets=targets,
            voice=voice,
            voice_direction=voice_direction,
        )

    @one_blas_thread()
    def process_frame(
        self,
        frame: Frame,
        *,
        camera_pose: Array | None = None,
        targets: Mapping[str, Any] | None = None,
        voice: bool | None = None,
        voice_direction: Array | None = None,
    ) -> Result:
        """Like `process`, for a frame that carries its own calibration."""
        pose = None if camera_pose is None else checked_pose(camera_pose)
        places = None if targets is None else checked_targets(targets)
        heard = self._heard(voice, voice_direction, pose)
        frame, tick = self._clock.timed(frame)
        regions = self.localizer.locate(frame).regions
        tracked = self.tracker.track(frame, regions)
        self._namer.update(frame, tracked)
        signals = self.social.read(frame, self.fitter.fit(frame, tracked.faces), heard)
        look_at = signals.look_at.face_id if signals.look_at else None
        around = Surroundings(regions, Field.of(frame.rig), look_at, self._namer.names)
        company = self.people.update(tick, signals.faces, pose, places, around)
        self.localizer.catch_up()  # now, because the caller may reuse the images' memory
        self.tracker.method.catch_up()
        self._gazes.follow(self._namer.names)
        crowded = crowding(self.tracker.settings) if tracked.crowded else ""
        stamps = "" if self._stills else tick.fault
        lens = "" if frame.rig else assumed_lens(self.social.settings)
        faults = stamps, crowded, lens, signals.rig.fault, company.fault, self._gazes.fault
        return Result(
            stamp=tick.stamp,
            regions=regions,
            features=tracked.faces,
            faces=signals.faces,
            look_at=signals.look_at,
            company=company,
            stereo_fault=signals.rig.fault,
            rectification_error=signals.rig.rectification_error,
            warnings=tuple(filter(None, (*faults, *signals.pictures, *self._namer.notes))),
        )

    def _heard(self, voice: Any, direction: Any, pose: Array | None) -> Voice:
        """In the camera's frame. A direction is of no use while the camera's pose is unknown."""
        heard = None if voice is None else checked_voice(voice)
        if direction is None:
            return Voice(heard)
        found = Voice(heard, checked_direction(direction))
        if pose is None:
            return Voice(heard) if self.people.camera_moves else found
        return found.turned(pose[:3, :3].T)
