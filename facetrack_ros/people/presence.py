"""For how long someone has been missing from where the robot looks. Unseen is not gone."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face, FaceRegion
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.timing.filter import Filter

#: Metres across a head. Its middle lies half of that behind any side.
_HEAD = 0.18
#: Radians by which the camera must have turned, for that to be why someone is out of view.
_TURNED = math.radians(3)
#: Seconds from a stereo search to its result. With them, one search may miss a head.
_SEARCH = 0.3
#: Metres by which that search's depth may be out at 1 m. It grows with the square.
_COARSE = 0.03


class Field(NamedTuple):
    """The tangents from the optical axis to the image's edges. The default is a usual webcam's."""

    across: float = 0.64
    down: float = 0.48

    @staticmethod
    def of(rig: Rig | None) -> Field:
        if rig is None:
            return Field()
        return Field(rig.left.width / 2 / rig.focal, rig.left.height / 2 / rig.focal)

    def beyond(self, place: Array, pose: Array) -> float:
        """Radians by which a face at this place of the fixed frame reaches out of the image."""
        x, y, z = ((place - pose[:3, 3]) @ pose[:3, :3]).tolist()
        aside = math.atan2(abs(x), z) - math.atan(self.across)
        above = math.atan2(abs(y), z) - math.atan(self.down)
        return max(aside, above) + math.atan2(_HEAD / 2, math.hypot(x, y, z))


class Surroundings(NamedTuple):
    """What comes with one frame's faces."""

    heads: Sequence[FaceRegion] = ()  #: the localizer's
    field: Field = Field()
    look_at: str | None = None
    names: Mapping[str, str] = {}  #: by the face's id
    camera: str = ""  #: one of the setting `cameras`


class Moment(NamedTuple):
    time: float
    elapsed: float
    pose: Array | None  #: of the camera in the fixed frame, if it is known
    earlier_pose: Array
    around: Surroundings
    settings: PeopleSettings


def placed(point: Array, pose: Array) -> Array:
    """A point of the camera's frame in the fixed one."""
    return pose[:3, :3].dot(point) + pose[:3, 3]


class _LastSight(NamedTuple):
    sellion: Array
    further: float  #: the filtered distance over the measured one
    rotation: Array
    pose: Array | None
    earlier_pose: Array


class Presence:
    def __init__(self) -> None:
        self.missing = 0.0  #: seconds
        self.out_of_view = False  #: whether the robot has turned away from them
        self._last: _LastSight | None = None
        self._distance = Filter(1, _SEARCH / 2)

    def see(self, face: Face, rotation: Array, now: Moment) -> None:
        """The last sight of a face that turns away is the worst, so its distance is filtered."""
        self.missing, self.out_of_view, self._time = 0.0, False, now.time
        distance = math.hypot(*face.position.tolist())
        steady = self._distance.weigh(distance, face.pose_covariance.item(2, 2) ** 0.5, now.elapsed)
        self._last = _LastSight(
            face.position, steady / distance, rotation, now.pose, now.earlier_pose
        )

    def miss(self, now: Moment) -> None:
        time, pose, around, last = now.time, now.pose, now.around, self._last
        self.missing, self.out_of_view = self.missing + now.elapsed, False
        if last is None or last.pose is None or pose is None:
            return
        head = placed(last.sellion * last.further - last.rotation[:, 0] * (_HEAD / 2), last.pose)
        beyond = around.field.beyond(head, pose)
        if beyond > max(around.field.beyond(head, last.earlier_pose) + _TURNED, 0):
            self.missing, self.out_of_view = 0.0, True
        # Only a head in the very place counts, so no chair or coat stand beside it can.
        for region in (each for each in around.heads if each.stamp > self._time):
            surface, known = math.hypot(*region.position), math.dist(head, pose[:3, 3])
            slack = _COARSE * surface**2
            along = min(max(known, surface + _HEAD / 2 - slack), surface + _HEAD / 2 + slack)
            middle = region.position * (along / surface)
            if math.dist(placed(middle, pose), head) < _HEAD:
                self._time, self.missing = region.stamp, time - region.stamp - _SEARCH
