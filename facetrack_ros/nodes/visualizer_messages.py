"""The 3D picture of the faces as the messages of rviz's stock displays."""

from __future__ import annotations

from builtin_interfaces.msg import Duration
from geometry_msgs.msg import Point, Vector3
from sensor_msgs.msg import PointCloud2, PointField
from std_msgs.msg import ColorRGBA, Header
from visualization_msgs.msg import Marker

from facetrack_ros.arrays import Array
from facetrack_ros.drawing.scene import Mark

#: rviz drops a marker this long after receiving it, even if this node dies.
_LIFETIME = Duration(sec=2)
_TYPES = {"lines": Marker.LINE_LIST, "arrow": Marker.ARROW, "text": Marker.TEXT_VIEW_FACING}
_FIELDS = [
    PointField(name=name, offset=4 * index, datatype=PointField.FLOAT32, count=1)
    for index, name in enumerate(("x", "y", "z", "rgb"))
]


def marker(header: Header, mark: Mark) -> Marker:
    points = [Point(x=x, y=y, z=z) for x, y, z in mark.points.tolist()]
    palette = {
        (b, g, r): ColorRGBA(r=r / 255, g=g / 255, b=b / 255, a=1.0)
        for b, g, r in set(mark.colours)
    }
    message = Marker(
        header=header,
        ns=mark.group,
        id=mark.number,
        type=_TYPES[mark.kind],
        color=palette[mark.colours[0]],
        lifetime=_LIFETIME,
    )
    if mark.kind == "lines":
        message.points, message.colors = points, [palette[colour] for colour in mark.colours]
        message.scale = Vector3(x=mark.size)
    elif mark.kind == "arrow":
        message.points = points
        message.scale = Vector3(x=mark.size, y=3 * mark.size, z=5 * mark.size)
    else:
        message.pose.position, message.text = points[0], mark.text
        message.scale = Vector3(z=mark.size)
    return message


def deletion(header: Header, group: str, number: int) -> Marker:
    """Leaving a marker out of an array does not remove it."""
    return Marker(header=header, ns=group, id=number, action=Marker.DELETE)


def point_cloud(header: Header, points: Array) -> PointCloud2:
    """`points` is an array of `scene.CLOUD_POINT`."""
    message = PointCloud2(
        header=header,
        height=1,
        width=len(points),
        fields=_FIELDS,
        point_step=points.itemsize,
        row_step=points.nbytes,
        is_dense=True,
    )
    message.data.frombytes(points.tobytes())
    return message
