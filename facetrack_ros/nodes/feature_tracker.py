"""The second node: finds faces and follows their features."""

from __future__ import annotations

from facetrack_ros import presets
from facetrack_ros.messages.readers import read_regions
from facetrack_ros.msg import FaceRegionArray, FeatureArray
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.inbox import DEPTH, Inbox
from facetrack_ros.nodes.process import run
from facetrack_ros.tracking.settings import TrackerSettings


class FeatureTrackerNode(Follower):
    def __init__(self, inbox: Inbox) -> None:
        super().__init__("feature_tracker", inbox, "face_regions", FaceRegionArray)
        self._tracker = presets.tracker(self.parameters.declare(TrackerSettings))
        self._features = self.create_publisher(FeatureArray, "features", DEPTH)

    def process(self, message: FaceRegionArray) -> None:
        self._tracker.settings = self.parameters[TrackerSettings]
        method = self._tracker.track(self.frame(message), read_regions(message))
        faces = method.faces
        self._features.publish(
            CONVERT.features(message.header, message.capture, faces, method.candidates)
        )
        self.health.count_faces(len(faces))
        self.health.values["last rejection"] = method.rejection
        self._tracker.catch_up()


def main() -> None:
    run(FeatureTrackerNode)
