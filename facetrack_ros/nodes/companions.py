"""What `people_tracker`, in a process of its own, reads beside `faces`."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from facetrack_ros.messages.backlog import CAPACITY
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.readers import nanoseconds, read_regions, with_observations
from facetrack_ros.msg import FaceRegionArray, ObservationArray
from facetrack_ros.nodes.base import BaseNode
from facetrack_ros.nodes.inputs import Input


class Companions:
    """The `observations` and `face_regions` of the same frame. `faces` alone will do."""

    def __init__(self, node: BaseNode, on_news: Callable[[], None]) -> None:
        self._on_news = on_news
        self._observations, self._regions = (deque[Any](maxlen=4 * CAPACITY) for _ in range(2))
        Input(node, "observations", self._add, ObservationArray)
        Input(node, "face_regions", self._regions.append, FaceRegionArray)

    def are_coming(self, parcel: Parcel) -> bool:
        """Whether the newest observations are still those of a frame before this one."""
        stamp = nanoseconds(parcel.header.stamp)
        return bool(self._observations) and nanoseconds(self._observations[-1].header.stamp) < stamp

    def joined(self, parcel: Parcel) -> Parcel:
        for message in (each for each in self._observations if each.header == parcel.header):
            parcel = replace(parcel, faces=with_observations(parcel.faces, message))
        for message in (each for each in self._regions if each.header == parcel.header):
            parcel = replace(parcel, regions=read_regions(message))
        return parcel

    def _add(self, message: Any) -> None:
        self._observations.append(message)
        self._on_news()
