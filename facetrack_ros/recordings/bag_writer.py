"""Results as a bag with the topics that the nodes publish."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import numpy as np

from facetrack_ros.messages.turning import rectifying_turn, turned_company
from facetrack_ros.pipeline import Result
from facetrack_ros.recordings.message_types import bag_converter, typestore
from facetrack_ros.recordings.recording import Shot
from facetrack_ros.recordings.tables import FORMAT_VERSION

_TOPICS = {
    "/face_regions": "facetrack_ros/msg/FaceRegionArray",
    "/features": "facetrack_ros/msg/FeatureArray",
    "/shape_params": "facetrack_ros/msg/ShapeParams",
    "/faces": "facetrack_ros/msg/FaceArray",
    "/observations": "facetrack_ros/msg/ObservationArray",
    "/look_at": "geometry_msgs/msg/PointStamped",
    "/people": "facetrack_ros/msg/PersonArray",
    "/events": "facetrack_ros/msg/PersonEvent",
    "/company": "facetrack_ros/msg/Company",
    "/blendshapes": "facetrack_ros/msg/BlendshapeArray",
}


class BagWriter:
    def __init__(self, path: Path, fixed_frame: str) -> None:
        from rosbags.rosbag2 import StoragePlugin, Writer

        self._convert, self._fixed_frame = bag_converter(), fixed_frame.lstrip("/")
        # Version 9 stores quality of service in a form that Humble cannot read.
        self._writer = Writer(path, version=8, storage_plugin=StoragePlugin.MCAP)
        self._writer.set_custom_data("facetrack_format_version", str(FORMAT_VERSION))
        self._writer.open()
        self._connections = [
            self._writer.add_connection(topic, kind, typestore=typestore())
            for topic, kind in _TOPICS.items()
        ]

    def write(self, shot: Shot, result: Result) -> None:
        for connection, messages in zip(
            self._connections, self._messages(shot, result), strict=True
        ):
            for msg in messages:
                data = typestore().serialize_cdr(msg, connection.msgtype)
                self._writer.write(connection, shot.received, data)

    def close(self) -> None:
        self._writer.close()

    def _messages(self, shot: Shot, result: Result) -> list[list[Any]]:
        """Those of each topic."""
        convert, frame = self._convert, shot.frame
        partner = "right" if frame.right is not None else "depth" if frame.depth is not None else ""
        partner_stamp = convert.time(shot.partner_stamp) if partner else None
        header = convert.header(shot.stamp, frame.frame_id)
        capture = convert.capture(frame.rig, partner, partner_stamp)
        turn, company = rectifying_turn(capture), result.company
        if turn is not None and not self._fixed_frame:
            company = turned_company(company, turn.T)
        fixed = convert.header(shot.stamp, self._fixed_frame or frame.frame_id)
        return [
            [convert.regions(header, capture, result.regions)],
            [convert.features(header, capture, result.features, np.empty((0, 3)))],
            [convert.shapes(header, capture, result.faces)],
            [convert.faces(header, capture, result.faces, result.look_at)],
            [convert.observations(header, result.faces)],
            [convert.look_at(header, capture, result.look_at)] if result.look_at else [],
            [convert.people(fixed, company.states)],
            [convert.event(header, event) for event in result.events],
            [convert.company(fixed, company)],
            [convert.blendshapes(header, result.faces)] * any(f.blendshapes for f in result.faces),
        ]
