"""The fourth node: metric head pose, gaze and expression, whom to look at, and their TF frames."""

from __future__ import annotations

from geometry_msgs.msg import PointStamped

from facetrack_ros import presets
from facetrack_ros.errors import InputError
from facetrack_ros.messages.readers import read_shapes
from facetrack_ros.msg import FaceArray, ShapeParams
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.face_frames import face_transforms
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.health import ERROR
from facetrack_ros.nodes.inbox import DEPTH, Inbox
from facetrack_ros.nodes.optional import transform_broadcaster
from facetrack_ros.nodes.process import run
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.srv import Attend


class SocialSignalsNode(Follower):
    def __init__(self, inbox: Inbox) -> None:
        super().__init__("social_signals", inbox, "shape_params", ShapeParams, partner=True)
        self._social = presets.social(self.parameters.declare(SocialSettings))
        self._faces = self.create_publisher(FaceArray, "faces", DEPTH)
        self._look_at = self.create_publisher(PointStamped, "look_at", DEPTH)
        self._tf = transform_broadcaster(self)
        self.create_service(Attend, "attend", self._attend)

    def process(self, message: ShapeParams) -> None:
        social = self._social
        social.settings = self.parameters[SocialSettings]
        found = social.read(self.frame(message), read_shapes(message))
        faces = found.faces
        result = CONVERT.faces(message.header, message.capture, faces, found.look_at)
        # The frames go first, so that whoever hears of a face can look it up.
        if self._tf and faces and message.header.frame_id:
            self._tf.sendTransform(face_transforms(result))
        self._faces.publish(result)
        if point := CONVERT.look_at(result):
            self._look_at.publish(point)

        self.health.count_faces(len(faces))
        error = found.rig.rectification_error
        self.health.values["rectification error (px)"] = "" if error is None else f"{error:.2f}"
        if found.rig.fault:
            self.health.report(found.rig.fault, ERROR)
        if not message.header.frame_id:
            self.health.report("the images have no frame_id, so faces cannot be placed in TF")

    def _attend(self, request: Attend.Request, response: Attend.Response) -> Attend.Response:
        try:
            self._social.attend(request.id)
            response.success = True
        except InputError as error:
            response.message = str(error)
        return response


def main() -> None:
    run(SocialSignalsNode)
