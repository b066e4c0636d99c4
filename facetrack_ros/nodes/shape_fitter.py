"""The third node: fits the shapes of the eyes, brows, mouth and chin."""

from __future__ import annotations

from facetrack_ros import presets
from facetrack_ros.messages.readers import read_features
from facetrack_ros.msg import FeatureArray, ShapeParams
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.inbox import DEPTH, Inbox
from facetrack_ros.nodes.process import run
from facetrack_ros.shape.fitter import FitterSettings


class ShapeFitterNode(Follower):
    def __init__(self, inbox: Inbox) -> None:
        super().__init__("shape_fitter", inbox, "features", FeatureArray)
        self._fitter = presets.fitter(self.parameters.declare(FitterSettings))
        self._shapes = self.create_publisher(ShapeParams, "shape_params", DEPTH)

    def process(self, message: FeatureArray) -> None:
        self._fitter.settings = self.parameters[FitterSettings]
        faces = self._fitter.fit(self.frame(message), read_features(message))
        self._shapes.publish(CONVERT.shapes(message.header, message.capture, faces))
        self.health.count_faces(len(faces))


def main() -> None:
    run(ShapeFitterNode)
