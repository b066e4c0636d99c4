"""The third node: fits the shape models to each tracked face."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from facetrack_ros import presets
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.msg import FeatureArray, ShapeParams
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.shape.fitter import FitterSettings


class ShapeFitterNode(Follower):
    source = "features", FeatureArray

    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("shape_fitter", after, **options)
        self._fitter = presets.fitter(self.declare_stage(FitterSettings))
        self._shapes = self.create_publisher(ShapeParams, "shape_params", DEPTH)

    def process(self, parcel: Parcel) -> Parcel:
        self._fitter.settings = self.parameters[FitterSettings]
        fitted = self._fitter.fit(parcel.frame, parcel.features)
        send(self._shapes, CONVERT.shapes, parcel.header, parcel.capture, fitted)
        self.health.count_faces(len(fitted))
        return replace(parcel, fitted=fitted)
