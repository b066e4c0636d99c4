"""The fourth node: metric head pose, gaze and expression, whom to look at, and their TF frames."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import Any

from geometry_msgs.msg import PointStamped

from facetrack_ros import presets
from facetrack_ros.messages.frames import face_frames
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.readers import read_vector
from facetrack_ros.messages.turning import rectifying_turn
from facetrack_ros.msg import BlendshapeArray, FaceArray, ObservationArray, ShapeParams
from facetrack_ros.names.gazes import KeptGazes
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.health import ERROR
from facetrack_ros.nodes.hearing import Hearing
from facetrack_ros.nodes.latched import NAMES, PEOPLE, TableReader
from facetrack_ros.nodes.libraries import FULL_ROS
from facetrack_ros.nodes.lookups import matrix_now
from facetrack_ros.nodes.told import keep_copy
from facetrack_ros.social.settings import SocialSettings, assumed_lens
from facetrack_ros.srv import Attend, CalibrateGaze

if FULL_ROS:
    from tf2_ros import TransformBroadcaster


@lru_cache(maxsize=1)
def _with_blendshapes(settings: SocialSettings) -> SocialSettings:
    return replace(settings, blendshapes=True)


class SocialSignalsNode(Follower):
    source, reads_partner = ("shape_params", ShapeParams), True

    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("social_signals", after, **options)
        self._social = presets.social(self.declare_stage(SocialSettings))
        self._hearing = Hearing(self, self._social.settings)
        keep_copy(self)
        self._faces = self.create_publisher(FaceArray, "faces", DEPTH)
        self._observations = self.create_publisher(ObservationArray, "observations", DEPTH)
        self._blendshapes = self.create_publisher(BlendshapeArray, "blendshapes", DEPTH)
        self._look_at = self.create_publisher(PointStamped, "look_at", DEPTH)
        self._tf = TransformBroadcaster(self) if FULL_ROS else None
        if not FULL_ROS:
            self.get_logger().info(
                "TF is off: this ROS lacks tf2_ros, cv_bridge or message_filters"
            )
        self._gazes, self._people = KeptGazes(self._social), TableReader(self, PEOPLE)
        self._names = TableReader(self, NAMES, self._gazes.follow)
        self._last: Parcel | None = None
        self.share_memory()
        self.serve(Attend, "attend", lambda asked: self._social.attend(self._face_of(asked.id)))
        self.serve(CalibrateGaze, "calibrate_gaze", self._calibrate)

    def process(self, parcel: Parcel) -> Parcel:
        settings, wanted = (
            self.parameters[SocialSettings],
            self._blendshapes.get_subscription_count(),
        )
        self._social.settings = _with_blendshapes(settings) if wanted else settings
        found = self._social.read(parcel.frame, parcel.fitted, self._hearing.voice(parcel))
        look_at = found.look_at.face_id if found.look_at else None
        parcel = replace(parcel, faces=found.faces, look_at=look_at)
        header, capture = parcel.header, parcel.capture
        self._last = Parcel(header, capture)
        if not header.frame_id:
            self.health.report("the images have no frame_id, so faces cannot be placed in TF")
        elif self._tf and found.faces and self._tf.pub_tf.get_subscription_count():
            # The frames go first, so that whoever hears of a face can look it up.
            frames = face_frames(parcel.faces_as_published)
            self._tf.sendTransform([CONVERT.transform(header, *each) for each in frames])
        if wanted:
            self._blendshapes.publish(CONVERT.blendshapes(header, found.faces))
        send(self._faces, CONVERT.faces, header, capture, found.faces, found.look_at)
        send(self._observations, CONVERT.observations, header, found.faces)
        if found.look_at:
            send(self._look_at, CONVERT.look_at, header, capture, found.look_at)
        self.health.count_faces(len(found.faces))
        error = found.rig.rectification_error
        self.health.values["rectification error (px)"] = "" if error is None else f"{error:.2f}"
        if not parcel.frame.rig and (note := assumed_lens(self._social.settings)):
            self.get_logger().info(note, once=True)
        for picture in found.pictures:
            self.health.report(picture)
        if found.rig.fault:
            self.health.report(found.rig.fault, ERROR)
        return parcel

    def catch_up(self) -> None:
        self._gazes.follow(self._names.table)

    def tick(self) -> None:
        super().tick()
        if self._gazes.fault:
            self.health.report(self._gazes.fault)
        self._hearing.tick()

    def wait(self, idle: float) -> None:
        self._social.settings = self.parameters[SocialSettings]
        self._social.wait(idle)

    def _face_of(self, person: str) -> str:
        return self._people.key(person, self._social.in_view)

    def _calibrate(self, request: CalibrateGaze.Request) -> None:
        point, frame = read_vector(request.point), request.frame_id.lstrip("/")
        self._social.calibration(face := self._face_of(request.id))
        assert self._last, "a known face has been in a frame"
        camera, turn = self._last.header.frame_id.lstrip("/"), rectifying_turn(self._last.capture)
        if frame not in ("", camera):
            matrix = matrix_now(self, camera, frame)
            point = matrix[:3, :3] @ point + matrix[:3, 3]
        self._social.calibrate_gaze(face, point if turn is None else turn @ point)
