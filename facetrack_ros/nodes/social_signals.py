"""The fourth node: metric head pose, gaze and expression, whom to look at, and their TF frames."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from geometry_msgs.msg import PointStamped

from facetrack_ros import presets
from facetrack_ros.errors import InputError
from facetrack_ros.messages.frames import face_frames
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.msg import FaceArray, ObservationArray, ShapeParams
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.health import ERROR
from facetrack_ros.nodes.hearing import Hearing
from facetrack_ros.nodes.libraries import FULL_ROS
from facetrack_ros.nodes.told import keep_copy
from facetrack_ros.social.settings import SocialSettings, assumed_lens
from facetrack_ros.srv import Attend

if FULL_ROS:
    from tf2_ros import TransformBroadcaster


class SocialSignalsNode(Follower):
    source, reads_partner = ("shape_params", ShapeParams), True

    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("social_signals", after, **options)
        self._social = presets.social(self.declare_stage(SocialSettings))
        self._hearing = Hearing(self, self._social.settings)
        keep_copy(self)
        self._faces = self.create_publisher(FaceArray, "faces", DEPTH)
        self._observations = self.create_publisher(ObservationArray, "observations", DEPTH)
        self._look_at = self.create_publisher(PointStamped, "look_at", DEPTH)
        self._tf = TransformBroadcaster(self) if FULL_ROS else None
        if not FULL_ROS:
            self.get_logger().info(
                "TF is off: this ROS lacks tf2_ros, cv_bridge or message_filters"
            )
        self.create_service(Attend, "attend", self._attend)

    def process(self, parcel: Parcel) -> Parcel:
        self._social.settings = self.parameters[SocialSettings]
        found = self._social.read(parcel.frame, parcel.fitted, self._hearing.voice(parcel))
        parcel, header, capture = replace(parcel, faces=found.faces), parcel.header, parcel.capture
        if not header.frame_id:
            self.health.report("the images have no frame_id, so faces cannot be placed in TF")
        elif self._tf and found.faces and self._tf.pub_tf.get_subscription_count():
            # The frames go first, so that whoever hears of a face can look it up.
            frames = face_frames(parcel.faces_as_published)
            self._tf.sendTransform([CONVERT.transform(header, *each) for each in frames])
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

    def tick(self) -> None:
        super().tick()
        self._hearing.tick()

    def wait(self, idle: float) -> None:
        self._social.wait(idle)

    def _attend(self, request: Attend.Request, response: Attend.Response) -> Attend.Response:
        try:
            self._social.attend(request.id)
            response.success = True
        except InputError as error:
            response.message = str(error)
        return response
