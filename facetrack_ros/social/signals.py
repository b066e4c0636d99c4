"""The fourth stage: what a social robot acts on, for each fitted face."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np

from facetrack_ros.common.checks import checked_point
from facetrack_ros.errors import InputError
from facetrack_ros.faces import Face, FittedFace, LookAt, Observation
from facetrack_ros.frame import Frame
from facetrack_ros.social import observing as rows
from facetrack_ros.social.attention import Attention
from facetrack_ros.social.calibration import Calibration
from facetrack_ros.social.head import HeadModel
from facetrack_ros.social.noise import NoiseModel, causes
from facetrack_ros.social.observing import Due, Glimpse, Measurement, Observer
from facetrack_ros.social.pose import Sighting, assumed_rig
from facetrack_ros.social.reading import Rests
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.social.visibility import uncovered
from facetrack_ros.social.voices import Voice, Voices
from facetrack_ros.social.watched import Evidence, Watched
from facetrack_ros.stereo.gauge import DepthGauge, Measured, RigState
from facetrack_ros.timing.memory import Memory
from facetrack_ros.timing.schedule import GAP, Schedule

#: Seconds after which the choice of an unseen person lapses.
_CHOICE_LASTS = 5.0
#: Radians by which a smear of one metre may bend the head's angles.
_SMEARED_TURN = 6.0
_UNHEARD = Voice()


class Signals(NamedTuple):
    faces: tuple[Face, ...]
    look_at: LookAt | None = None
    rig: RigState = RigState()
    pictures: tuple[str, ...] = ()  #: a sentence about each face that is left out


class SocialSignals:
    def __init__(
        self,
        settings: SocialSettings,
        heads: HeadModel,
        observer: Observer,
        noise: NoiseModel,
        *,
        stills: bool = False,
    ) -> None:
        self.settings = settings
        self._heads, self._observer, self._noise, self._stills = heads, observer, noise, stills
        self._rests = Rests(observer)
        self.on_calibrated: Callable[[], None] = lambda: None
        self._reset()

    def _reset(self) -> None:
        self._gauge, self._attention, self._voices = DepthGauge(), Attention(), Voices()
        self._stamp, self._schedule = 0.0, Schedule()
        self.in_view: list[str] = []
        self._people: Memory[Watched] = Memory()

    def attend(self, face_id: str) -> None:
        """Keeps `look_at` on this face until it has left. "" returns to the automatic choice."""
        if face_id:
            self._known(face_id)
        self._attention.chosen = face_id

    def calibrate_gaze(self, face_id: str, point: Any) -> None:
        """Corrects the gaze of someone who has just looked at a point of the optical frame."""
        self.calibration(face_id).learn(checked_point(point, "the point"), self._stamp)
        self.on_calibrated()

    def calibration(self, face_id: str) -> Calibration:
        return self._known(face_id).reader.calibration

    def _known(self, face_id: str) -> Watched:
        if face_id not in self._people:
            known = ", ".join(self._people) or "none"
            raise InputError(f"there is no face {face_id!r}; the known faces are: {known}")
        return self._people[face_id]

    def drop(self, ids: Iterable[str]) -> None:
        """Forgets all of those who are away, and the calibration of those in view."""
        for each in filter(self._people.__contains__, ids):
            if each in self.in_view:
                self._people[each].reader.calibration = Calibration()
            else:
                self._people.pop(each)

    def wait(self, idle: float) -> None:
        """No frame has come for `idle` seconds."""
        self._bring_into_view([])
        self._people.forget(self._stamp + idle, self.settings.id_memory)

    def read(self, frame: Frame, fitted: Sequence[FittedFace], voice: Voice = _UNHEARD) -> Signals:
        """The signals of each face in `frame`, in the same order."""
        if frame.restarts or self._stills:
            self._reset()
        self._remember(frame.stamp, [face.id for face in fitted])
        rig = frame.rig or assumed_rig(frame.left.shape[:2], self.settings.field_of_view)
        people, cropped = [self._people[face.id] for face in fitted], self._stills and not frame.rig
        glimpses = [
            person.glimpse(face, Sighting(self._heads, rig, face.landmarks, cropped=cropped))
            for person, face in zip(people, fitted, strict=True)
        ]
        depths, state = self._depths(frame, people, glimpses)
        found = self._observer.measure(frame, glimpses, self._due(people)) if people else []
        evidences = map(Evidence, glimpses, depths, found, self._observed(frame, glimpses, found))
        faces, pictures = [], []
        for person, evidence in zip(people, evidences, strict=True):
            if (verdict := person.depths.picture.verdict) and not self.settings.keep_pictures:
                pictures.append(f"a face is left out as a picture: {verdict}")
            else:
                faces.append(person.face(frame, rig, evidence, self.settings))
        heard = tuple(self._voices(faces, voice, frame.stamp))
        look_at = self._attention.update(heard, frame.stamp, self.settings.look_at_hold)
        return Signals(heard, look_at, state, tuple(pictures))

    def _remember(self, stamp: float, present: list[str]) -> None:
        people, self._stamp = self._people, stamp
        self._bring_into_view(present)
        people.forget(stamp, self.settings.id_memory, present)
        if stamp - people.seen.get(self._attention.chosen, -math.inf) > _CHOICE_LASTS:
            self._attention.chosen = ""
        for name in present:
            person = people.get(name) or Watched(self._rests)
            if not self._stills:
                person.elapsed = min(stamp - people.seen.get(name, stamp), GAP)
            people.see(name, person, stamp)

    def _bring_into_view(self, present: list[str]) -> None:
        for name in self.in_view:
            if name not in present:
                self._people[name].reader.calibration.drop_crops()
        self.in_view = present

    def _due(self, people: list[Watched]) -> Due:
        """What a cover looked like must not outlast it, so a part that is bared is read at once."""
        bared = any(each.is_bared for each in people)
        calibrated = any(each.reader.calibration.looks for each in people)
        return Due(
            bool(self._schedule.due("expression", self._stamp)) or bared,
            self.settings.blendshapes,
            bool(self._schedule.due("fine gaze", self._stamp)) or bared or calibrated,
        )

    def _depths(
        self, frame: Frame, people: list[Watched], glimpses: list[Glimpse]
    ) -> tuple[list[Measured], RigState]:
        if not frame.has_depth:
            return [Measured()] * len(glimpses), RigState()
        faces = [
            (each.sighting.guess(uncovered(each.face)), person.depths)
            for person, each in zip(people, glimpses, strict=True)
        ]
        return self._gauge.measure(frame, faces)

    def _observed(
        self, frame: Frame, glimpses: list[Glimpse], measurements: list[Measurement]
    ) -> Iterator[Observation]:
        """Each face's values, with their spreads."""
        if not glimpses:
            return
        noises = self._noise([*map(causes, repeat(frame.pyramid), glimpses, measurements)])
        for glimpse, found, noise in zip(glimpses, measurements, noises, strict=True):
            noise[rows.ANGLES] = np.hypot(noise[rows.ANGLES], _SMEARED_TURN * glimpse.smear)
            steady = self._rests.spread.copy()
            steady[rows.ANGLES], steady[rows.GAZE] = glimpse.sighting.turn_sigma, found.gaze_spread
            found.values[rows.ANGLES] = glimpse.sighting.head.angles
            yield Observation(found.values, noise, steady)
