"""One person's face over time: from each frame's observation to a `Face`."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from facetrack_ros.faces import Face, FittedFace, Observation
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.social import observing as rows
from facetrack_ros.social.attending import Attending
from facetrack_ros.social.blendshapes import Blendshapes
from facetrack_ros.social.calibration import Sample
from facetrack_ros.social.gaze import Gaze, eye_contact
from facetrack_ros.social.levels import UNKNOWN, switched
from facetrack_ros.social.liveness import Liveness
from facetrack_ros.social.observing import Glimpse, Measurement
from facetrack_ros.social.pose import Pose, Sighting
from facetrack_ros.social.reading import Reader, Rests
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.social.size import Sizer
from facetrack_ros.social.visibility import visibility
from facetrack_ros.stereo.gauge import History, Measured

#: The spread of the depth through a lens that is unknown, and one whose `field_of_view` is given.
_LENS_DOUBTS = (0.33, 0.05)
#: Seconds: half of a long exposure. A face is smeared by as far as it moves in that time.
_SMEAR = 1 / 60


class Evidence(NamedTuple):
    """All that one frame has measured of one face."""

    glimpse: Glimpse
    measured: Measured
    found: Measurement
    seen: Observation


class Watched:
    """All that the social stage keeps of one person."""

    def __init__(self, rests: Rests) -> None:
        self.reader, self.depths = Reader(rests), History()
        self.elapsed: float | None = None  #: seconds since the frame before; None for a still
        self.is_bared = True  #: whether more of mouth and brows is in sight than a frame ago
        self._sizer, self._blendshapes = Sizer(), Blendshapes()
        self._attending, self._liveness = Attending(), Liveness()
        self._place, self._shown, self._contact = 0j, -1, UNKNOWN

    def glimpse(self, face: FittedFace, sighting: Sighting) -> Glimpse:
        old, self._place = self._place, complex(*face.landmarks[landmarks.SELLION].tolist())
        speed = abs(self._place - old) / self.elapsed if self.elapsed else 0.0
        smear = _SMEAR * speed * landmarks.EYE_DISTANCE / sighting.eye_pixels
        visible = visibility(face, sighting)
        shown = (visible.mouth > 0) + (visible.brows > 0)
        self.is_bared, self._shown = shown > self._shown, shown
        return Glimpse(face, sighting, visible, smear)

    def face(self, frame: Frame, rig: Rig, evidence: Evidence, settings: SocialSettings) -> Face:
        glimpse, measured, found, seen = evidence
        (face, sighting, visible, _), elapsed = glimpse, self.elapsed or 0.0
        reading = self.reader.read(seen, glimpse, found, self.elapsed)
        pose, gaze = self._pose(frame, evidence, settings), reading.gaze
        position = pose.points[landmarks.SELLION]
        self._read_contact(gaze, sighting, pose, rig, settings)
        if gaze.direction is not None:
            sample = Sample(frame.stamp, self.reader.sines, position, sighting.view, gaze.roll)
            self.reader.calibration.recent.add(sample)
        blinks, lives = bool(reading.blink.active), reading.speaking or self.depths.picture.is_solid

        pupils = eyes = lips = weights = None
        if settings.blendshapes:
            weights = self._blendshapes.read(glimpse, found, reading, self.elapsed)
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
            eye_contact=self._contact,
            smile=reading.smile,
            mouth_open=reading.mouth_open,
            brow_raise=reading.brow_raise,
            frown=reading.frown,
            lip_activity=reading.lip_activity,
            expression=reading.expression,
            speaking=reading.speaking,
            stirs=self._liveness.read(seen, glimpse, elapsed, blinks=blinks, lives=lives),
            attends=self._attending.read(self._contact, gaze, sighting.head.facing, elapsed),
            observation=seen,
            blendshapes=weights,
        )

    def _pose(self, frame: Frame, evidence: Evidence, settings: SocialSettings) -> Pose:
        glimpse, measured, found, seen = evidence
        noise = seen.noise[rows.ANGLES].tolist()
        if depth := measured.depth:
            pose = glimpse.sighting.measured(depth, noise)
            self._sizer.add_measured(pose.size, depth.relative_sigma, self.elapsed or 0.0)
            return pose
        if found.heads is not None and self.reader.is_clear:
            self._sizer.add_looks(found.heads)
        pose = glimpse.sighting.estimated(self._sizer.size, noise)
        if frame.rig is None:  # a wrong focal length scales the depth, and nothing else
            doubt = _LENS_DOUBTS[settings.field_of_view != SocialSettings.field_of_view]
            pose.covariance[2, 2] += (doubt * pose.points.item(landmarks.SELLION, 2)) ** 2
        return pose

    def _read_contact(
        self, gaze: Gaze, sighting: Sighting, pose: Pose, rig: Rig, settings: SocialSettings
    ) -> None:
        robot = np.array(settings.contact_point)
        target = sighting.toward(robot if rig.rectified else rig.left.r @ robot, pose)
        contact = eye_contact(gaze, sighting.head, target, math.radians(settings.contact_angle))
        self._contact = switched(self._contact, *contact) if contact else UNKNOWN
