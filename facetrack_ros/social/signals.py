"""The fourth stage: what a social robot acts on, for each fitted face."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from itertools import repeat
from typing import Any, NamedTuple

import numpy as np

from facetrack_ros.common.checks import checked_point
from facetrack_ros.errors import InputError
from facetrack_ros.faces import Face, FittedFace, LookAt, Observation
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.social import observing as rows
from facetrack_ros.social.attending import Attending
from facetrack_ros.social.attention import Attention
from facetrack_ros.social.blendshapes import Blendshapes
from facetrack_ros.social.calibration import Calibration, Sample
from facetrack_ros.social.gaze import eye_contact
from facetrack_ros.social.head import HeadModel
from facetrack_ros.social.levels import UNKNOWN, switched
from facetrack_ros.social.liveness import Liveness
from facetrack_ros.social.noise import NoiseModel, causes
from facetrack_ros.social.observing import Due, Glimpse, Measurement, Observer
from facetrack_ros.social.pose import Pose, Sighting, assumed_rig
from facetrack_ros.social.reading import Reader, Rests
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.social.size import Sizer
from facetrack_ros.social.visibility import uncovered, visibility
from facetrack_ros.social.voices import Voice, Voices
from facetrack_ros.stereo.gauge import DepthGauge, History, Measured, RigState
from facetrack_ros.timing.memory import Memory
from facetrack_ros.timing.schedule import GAP, Schedule

#: Seconds after which the choice of an unseen person lapses.
_CHOICE_LASTS = 5.0
#: The spread of the depth through a lens that is unknown, and one whose `field_of_view` is given.
_LENS_DOUBTS = (0.33, 0.05)
#: Seconds: half of a long exposure. A face is smeared by as far as it moves in that time.
_SMEAR = 1 / 60
#: Radians by which a smear of one metre may bend the head's angles.
_SMEARED_TURN = 6.0
_UNHEARD = Voice()


class Signals(NamedTuple):
    faces: tuple[Face, ...]
    look_at: LookAt | None = None
    rig: RigState = RigState()
    pictures: tuple[str, ...] = ()  #: a sentence about each face that is left out


class _Kept:
    """All that this stage keeps of one person."""

    def __init__(self, rests: Rests) -> None:
        self.reader, self.sizer, self.depths = Reader(rests), Sizer(), History()
        self.blendshapes, self.attending, self.liveness = Blendshapes(), Attending(), Liveness()
        self.place = 0j  #: in the image
        self.contact = UNKNOWN
        self.shown = -1  #: how many of mouth and brows were in sight
        self.elapsed: float | None = None  #: seconds since the frame before; None for a still

    def stirs(self, glimpse: Glimpse, seen: Observation) -> bool:
        last = self.reader.last
        blinks, lives = bool(last.blink.active), last.speaking or self.depths.picture.is_solid
        return self.liveness.read(seen, glimpse, self.elapsed or 0.0, blinks=blinks, lives=lives)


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
        self._people: Memory[_Kept] = Memory()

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

    def _known(self, face_id: str) -> _Kept:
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
        glimpses = [self._glimpse(frame, rig, face) for face in fitted]
        depths, state = self._depths(frame, glimpses)
        faces, pictures = [], []
        for glimpse, depth, (found, seen) in zip(
            glimpses, depths, self._observed(frame, glimpses), strict=True
        ):
            verdict = self._people[glimpse.face.id].depths.picture.verdict
            if verdict and not self.settings.keep_pictures:
                pictures.append(f"a face is left out as a picture: {verdict}")
            else:
                faces.append(self._face(frame, rig, glimpse, depth, found, seen))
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
            person = people.get(name) or _Kept(self._rests)
            if not self._stills:
                person.elapsed = min(stamp - people.seen.get(name, stamp), GAP)
            people.see(name, person, stamp)

    def _bring_into_view(self, present: list[str]) -> None:
        for name in self.in_view:
            if name not in present:
                self._people[name].reader.calibration.drop_crops()
        self.in_view = present

    def _glimpse(self, frame: Frame, rig: Rig, face: FittedFace) -> Glimpse:
        person, cropped = self._people[face.id], self._stills and not frame.rig
        sighting = Sighting(self._heads, rig, face.landmarks, cropped=cropped)
        old, person.place = person.place, complex(*face.landmarks[landmarks.SELLION].tolist())
        speed = abs(person.place - old) / person.elapsed if person.elapsed else 0.0
        smear = _SMEAR * speed * landmarks.EYE_DISTANCE / sighting.eye_pixels
        return Glimpse(face, sighting, visibility(face, sighting), smear)

    def _due(self, glimpses: list[Glimpse]) -> Due:
        """What a cover looked like must not outlast it, so a part that is bared is read at once."""
        bared = calibrated = False
        for face, _, visible, _ in glimpses:
            person = self._people[face.id]
            before, person.shown = person.shown, (visible.mouth > 0) + (visible.brows > 0)
            bared |= person.shown > before
            calibrated |= person.reader.calibration.looks > 0
        return Due(
            bool(self._schedule.due("expression", self._stamp)) or bared,
            self.settings.blendshapes,
            bool(self._schedule.due("fine gaze", self._stamp)) or bared or calibrated,
        )

    def _depths(self, frame: Frame, glimpses: list[Glimpse]) -> tuple[list[Measured], RigState]:
        if not frame.has_depth:
            return [Measured()] * len(glimpses), RigState()
        faces = [
            (each.sighting.guess(uncovered(each.face)), self._people[each.face.id].depths)
            for each in glimpses
        ]
        return self._gauge.measure(frame, faces)

    def _observed(
        self, frame: Frame, glimpses: list[Glimpse]
    ) -> list[tuple[Measurement, Observation]]:
        if not glimpses:
            return []
        observed, measured = [], self._observer.measure(frame, glimpses, self._due(glimpses))
        noises = self._noise([*map(causes, repeat(frame.pyramid), glimpses, measured)])
        for glimpse, found, noise in zip(glimpses, measured, noises.tolist(), strict=True):
            noise[rows.ANGLES] = [math.hypot(n, _SMEARED_TURN * glimpse.smear) for n in noise[:3]]
            steady = self._rests.spread.copy()
            steady[rows.ANGLES], steady[rows.GAZE] = glimpse.sighting.turn_sigma, found.gaze_spread
            found.values[rows.ANGLES] = glimpse.sighting.head.angles
            observed.append((found, Observation(found.values, np.array(noise), steady)))
        return observed

    def _face(
        self,
        frame: Frame,
        rig: Rig,
        glimpse: Glimpse,
        measured: Measured,
        found: Measurement,
        seen: Observation,
    ) -> Face:
        (face, sighting, visible, *_), person = glimpse, self._people[glimpse.face.id]
        reading = person.reader.read(seen, glimpse, found, person.elapsed)
        if found.heads is not None and person.reader.is_clear:
            person.sizer.add_looks(found.heads)
        pose = self._pose(frame, person, sighting, measured, seen.noise[rows.ANGLES].tolist())

        robot, gaze = np.array(self.settings.contact_point), reading.gaze
        target = sighting.toward(robot if rig.rectified else rig.left.r @ robot, pose)
        cone = math.radians(self.settings.contact_angle)
        contact = eye_contact(gaze, sighting.head, target, cone)
        person.contact = switched(person.contact, *contact) if contact else UNKNOWN
        position = pose.points[landmarks.SELLION]
        if gaze.direction is not None:
            sample = Sample(frame.stamp, person.reader.sines, position, sighting.view, gaze.roll)
            person.reader.calibration.watch(sample)
        facing = sighting.head.facing

        pupils = eyes = lips = weights = None
        if self.settings.blendshapes:
            weights = person.blendshapes.read(glimpse, found, reading, person.elapsed)
        if measured.depth:
            pupils = math.dist(*pose.points[landmarks.RIGHT_PUPIL :].tolist())
            right, left, lips = (pose.size * gap for gap in sighting.head.openings())
            eyes = (right, left) if None not in reading.openness else None
            lips = lips if visible.mouth else None
        return Face(
            **{name: getattr(face, name) for name in FittedFace.__dataclass_fields__},
            position=position,
            position_source=measured.source,
            orientation=pose.orientation,
            pose_covariance=pose.covariance,
            points_3d=pose.points,
            gaze=None if gaze.direction is None else sighting.view.dot(gaze.direction),
            gaze_state=gaze.state,
            gaze_confidence=gaze.confidence,
            pupil_distance=pupils,
            eye_opening=eyes,
            mouth_opening=lips,
            eye_openness=reading.openness,
            eyes_closed=reading.closed,
            blink=reading.blink,
            eye_contact=person.contact,
            smile=reading.smile,
            mouth_open=reading.mouth_open,
            brow_raise=reading.brow_raise,
            frown=reading.frown,
            lip_activity=reading.lip_activity,
            expression=reading.expression,
            speaking=reading.speaking,
            stirs=person.stirs(glimpse, seen),
            attends=person.attending.read(person.contact, gaze, facing, person.elapsed or 0.0),
            observation=seen,
            blendshapes=weights,
        )

    def _pose(
        self,
        frame: Frame,
        person: _Kept,
        sighting: Sighting,
        measured: Measured,
        noise: list[float],
    ) -> Pose:
        if depth := measured.depth:
            pose = sighting.measured(depth, noise)
            person.sizer.add_measured(pose.size, depth.relative_sigma, person.elapsed or 0.0)
            return pose
        pose = sighting.estimated(person.sizer.size, noise)
        if frame.rig is None:  # a wrong focal length scales the depth, and nothing else
            doubt = _LENS_DOUBTS[self.settings.field_of_view != SocialSettings.field_of_view]
            pose.covariance[2, 2] += (doubt * pose.points.item(landmarks.SELLION, 2)) ** 2
        return pose
