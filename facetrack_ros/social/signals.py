"""The last stage: what a social robot acts on, for each fitted face."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields
from typing import NamedTuple

import numpy as np

from facetrack_ros.errors import InputError
from facetrack_ros.faces import Face, FittedFace, LookAt
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.social.attention import Attention
from facetrack_ros.social.blinks import BlinkGuard
from facetrack_ros.social.filters import UNKNOWN, Switch, blend
from facetrack_ros.social.gaze import eye_contact
from facetrack_ros.social.head import EYE_DISTANCE, HeadModel
from facetrack_ros.social.lips import LipActivity, MouthOpening
from facetrack_ros.social.pose import HeadSize, Pose, Sighting, assumed_rig
from facetrack_ros.social.reading import Glimpse, Reader
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.social.visibility import uncovered, visibility
from facetrack_ros.stereo.face_surface import FaceDepth
from facetrack_ros.stereo.gauge import DepthGauge, History, Measured, RigState, Views

#: Seconds after which the choice of an unseen person lapses.
_CHOICE_LASTS = 5.0
#: The spread of the depth through a lens that is unknown, and one whose `field_of_view` is given.
_LENS_DOUBTS = (0.33, 0.05)
_FITTED = [each.name for each in fields(FittedFace)]


class Signals(NamedTuple):
    faces: tuple[Face, ...]
    look_at: LookAt | None = None
    rig: RigState = RigState()
    pictures: tuple[str, ...] = ()  #: a sentence about each face that is left out


@dataclass
class _Person:
    seen: float
    reader: Reader
    size: HeadSize | None = None  #: as last measured by depth
    history: History = field(default_factory=History)
    blinks: BlinkGuard = field(default_factory=BlinkGuard)
    mouth: MouthOpening = field(default_factory=MouthOpening)
    lips: LipActivity = field(default_factory=LipActivity)
    contact: Switch = field(default_factory=Switch)


class SocialSignals:
    def __init__(
        self,
        settings: SocialSettings,
        heads: HeadModel,
        new_reader: Callable[[], Reader],
        *,
        stills: bool = False,
    ) -> None:
        self.settings = settings
        self._heads, self._new_reader, self._stills = heads, new_reader, stills
        self._reset()

    def _reset(self) -> None:
        self._gauge = DepthGauge()
        self._people: dict[str, _Person] = {}
        self._attention = Attention()

    def attend(self, face_id: str) -> None:
        """Keeps `look_at` on this face until it has left. "" returns to the automatic choice."""
        if face_id and face_id not in self._people:
            known = ", ".join(self._people) or "none"
            raise InputError(f"there is no face {face_id!r}; the known faces are: {known}")
        self._attention.chosen = face_id

    def read(self, frame: Frame, fitted: Sequence[FittedFace]) -> Signals:
        """The signals of each face in `frame`, in the same order."""
        if frame.restarts or self._stills:
            self._reset()
        self._forget(frame.stamp, {face.id for face in fitted})
        for face in fitted:
            if face.id not in self._people:
                self._people[face.id] = _Person(frame.stamp, self._new_reader())
        rig = frame.rig or assumed_rig(frame.left.shape[:2], self.settings.field_of_view)
        cropped = self._stills and not frame.rig
        sightings = [Sighting(self._heads, rig, face.landmarks, cropped=cropped) for face in fitted]
        depths, state = self._measure(frame, rig, fitted, sightings)
        faces, pictures = [], []
        for face, sighting, measured in zip(fitted, sightings, depths, strict=True):
            person = self._people[face.id]
            verdict = person.history.picture.verdict
            if verdict and not self.settings.keep_pictures:
                pictures.append(f"a face is left out as a picture: {verdict}")
            else:
                faces.append(self._face(frame, rig, face, sighting, measured))
            person.seen = frame.stamp
        look_at = self._attention.update(faces, frame.stamp, self.settings.look_at_hold)
        return Signals(tuple(faces), look_at, state, tuple(pictures))

    def _forget(self, stamp: float, present: set[str]) -> None:
        for face_id, person in list(self._people.items()):
            if face_id not in present and stamp - person.seen > self.settings.id_memory:
                del self._people[face_id]
        chosen = self._people.get(self._attention.chosen)
        if chosen is None or stamp - chosen.seen > _CHOICE_LASTS:
            self._attention.chosen = ""

    def _measure(
        self, frame: Frame, rig: Rig, fitted: Sequence[FittedFace], sightings: list[Sighting]
    ) -> tuple[list[Measured], RigState]:
        if frame.right is None and frame.depth is None:
            return [Measured()] * len(fitted), RigState()
        faces = [
            (seen.guess(uncovered(face)), self._people[face.id].history)
            for face, seen in zip(fitted, sightings, strict=True)
        ]
        views = Views(frame.stamp, rig, frame.pyramid, frame.right, frame.depth)
        return self._gauge.measure(views, faces)

    def _face(
        self, frame: Frame, rig: Rig, face: FittedFace, sighting: Sighting, measured: Measured
    ) -> Face:
        person = self._people[face.id]
        # A gap in the sightings says nothing about the face in between.
        elapsed = None if self._stills else min(frame.stamp - person.seen, 0.5)
        head = sighting.head
        depth, source = measured
        visible = visibility(face, head, sighting.eye_pixels)
        reading = person.reader.read(Glimpse(frame, face, sighting, visible, elapsed))
        gaze, lids = reading.gaze, reading.lids
        if depth:
            pose = sighting.measured(depth)
            person.size = _remeasured(person.size, pose, depth, elapsed or 0.0)
        else:  # a head once measured keeps its size, so its distance holds when depth fails
            size, sigma = person.size or reading.size
            size *= person.blinks.growth(head, lids, elapsed or 0.0)
            pose = sighting.estimated(HeadSize(size, sigma))
        if frame.rig is None:  # a wrong focal length scales the depth, and nothing else
            doubt = _LENS_DOUBTS[self.settings.field_of_view != SocialSettings.field_of_view]
            pose.covariance[2, 2] += (doubt * pose.points[landmarks.SELLION, 2]) ** 2
        robot = np.array(self.settings.contact_point)
        target = sighting.toward(robot if rig.rectified else rig.left.r @ robot, pose)
        contact = eye_contact(gaze, head, target, math.radians(self.settings.contact_angle))

        pupils = eyes = lips = None
        if depth:
            pupils = math.dist(*pose.points[landmarks.RIGHT_PUPIL :].tolist())
            right, left, lips = (pose.size * gap for gap in head.openings())
            eyes = (right, left) if None not in lids.openness else None
            lips = lips if visible.mouth else None
        return Face(
            **{name: getattr(face, name) for name in _FITTED},
            position=pose.points[landmarks.SELLION],
            position_source=source,
            orientation=pose.orientation,
            pose_covariance=pose.covariance,
            points_3d=pose.points,
            gaze=None if gaze.direction is None else sighting.view.dot(gaze.direction),
            gaze_state=gaze.state,
            gaze_confidence=gaze.confidence,
            pupil_distance=pupils,
            eye_opening=eyes,
            mouth_opening=lips,
            eye_openness=lids.openness,
            eyes_closed=lids.closed,
            blink=lids.blink,
            eye_contact=UNKNOWN if contact is None else person.contact.read(*contact),
            smile=reading.smile,
            mouth_open=person.mouth.read(reading.lip_gap, visible.mouth, elapsed),
            brow_raise=reading.brow_raise,
            frown=reading.frown,
            lip_activity=person.lips.read(
                reading.lip_gap, visible.mouth, elapsed, EYE_DISTANCE / sighting.eye_pixels
            ),
            expression=reading.expression,
        )


def _remeasured(known: HeadSize | None, pose: Pose, depth: FaceDepth, elapsed: float) -> HeadSize:
    size = known.size + blend(elapsed, 1.0) * (pose.size - known.size) if known else pose.size
    return HeadSize(size, math.hypot(0.03, depth.relative_sigma))
