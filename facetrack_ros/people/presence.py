"""For how long someone has been missing from where the robot looks. Unseen is not gone."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import FaceRegion
from facetrack_ros.geometry.camera import Rig

#: Metres from the sellion within which a head lies.
_HEAD = 0.2
#: Radians by which the camera must have turned, for that to be why someone is out of view.
_TURNED = math.radians(3)
#: Seconds from a stereo search to its result. With them, one search may miss a head.
_SEARCH = 0.3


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
    """What one frame shows besides its faces."""

    heads: Sequence[FaceRegion] = ()  #: the localizer's
    field: Field = Field()


class Presence:
    def __init__(self) -> None:
        self.missing = 0.0  #: seconds
        self.out_of_view = False  #: whether the robot has turned away from them
        self._head: Array | None = None

    def see(self, time: float, place: Array | None, earlier_pose: Array) -> None:
        self.missing, self.out_of_view = 0.0, False
        self._head, self._time, self._pose = place, time, earlier_pose

    def miss(self, time: float, elapsed: float, pose: Array | None, around: Surroundings) -> None:
        self.missing, self.out_of_view = self.missing + elapsed, False
        if self._head is None or pose is None:
            return
        beyond = around.field.beyond(self._head, pose)
        if beyond > max(around.field.beyond(self._head, self._pose) + _TURNED, 0):
            self.missing, self.out_of_view = 0.0, True
        # Only a head in the very place counts, so no chair or coat stand beside it can.
        for region in (each for each in around.heads if each.stamp > self._time):
            place = pose[:3, :3] @ region.position + pose[:3, 3]
            if math.dist(place, self._head) < _HEAD:
                self._time, self.missing = region.stamp, time - region.stamp - _SEARCH
