"""The 3D picture of the faces as the messages of rviz's stock displays."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing.scene import Mark
from facetrack_ros.messages.results import Converter

#: rviz drops a marker so many seconds after receiving it, even if the node dies.
_LIFETIME = 2


class Markers:
    def __init__(self, convert: Converter) -> None:
        self._make = convert.make
        self._ever_shown: set[tuple[str, int]] = set()

    def array(self, header: Any, marks: Iterable[Mark]) -> Any:
        """Leaving a marker out does not remove it. Each array deletes all others, so that rviz may
        skip to the newest.
        """
        markers = [self._marker(header, mark) for mark in marks]
        shown = {(each.ns, each.id) for each in markers}
        self._ever_shown |= shown
        for group, number in sorted(self._ever_shown - shown):
            markers.append(
                self._make("visualization_msgs/Marker", header=header, ns=group, id=number)
            )
            markers[-1].action = markers[-1].DELETE
        return self._make("visualization_msgs/MarkerArray", markers=markers)

    def cloud(self, header: Any, points: Array) -> Any:
        """`points` is an array of `scene.CLOUD_POINT`."""
        message = self._make("sensor_msgs/PointCloud2", header=header, height=1, is_dense=True)
        message.width, message.point_step, message.row_step = (
            len(points),
            points.itemsize,
            points.nbytes,
        )
        for index, name in enumerate(("x", "y", "z", "rgb")):
            field = self._make("sensor_msgs/PointField", name=name, offset=4 * index, count=1)
            field.datatype = field.FLOAT32
            message.fields.append(field)
        message.data.frombytes(points.tobytes())
        return message

    def _marker(self, header: Any, mark: Mark) -> Any:
        points = [
            self._make("geometry_msgs/Point", x=x, y=y, z=z) for x, y, z in mark.points.tolist()
        ]
        palette = {
            (b, g, r): self._make("std_msgs/ColorRGBA", r=r / 255, g=g / 255, b=b / 255, a=1.0)
            for b, g, r in set(mark.colours)
        }
        marker = self._make(
            "visualization_msgs/Marker", header=header, ns=mark.group, id=mark.number
        )
        marker.color, marker.lifetime.sec, scale = palette[mark.colours[0]], _LIFETIME, marker.scale
        if mark.kind == "lines":
            marker.type, marker.points, scale.x = marker.LINE_LIST, points, mark.size
            marker.colors = [palette[colour] for colour in mark.colours]
        elif mark.kind == "arrow":
            marker.type, marker.points = marker.ARROW, points
            scale.x, scale.y, scale.z = mark.size, 3 * mark.size, 5 * mark.size
        else:
            marker.type, marker.text, scale.z = marker.TEXT_VIEW_FACING, mark.text, mark.size
            marker.pose.position = points[0]
        return marker
