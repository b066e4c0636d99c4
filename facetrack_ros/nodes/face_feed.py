"""One camera's frames on their way into `people_tracker`."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from posixpath import join
from typing import Any

from facetrack_ros.messages.backlog import CAPACITY
from facetrack_ros.messages.parcel import Parcel, contents
from facetrack_ros.messages.readers import nanoseconds, read_regions, seconds, with_observations
from facetrack_ros.msg import FaceArray, FaceRegionArray, ObservationArray
from facetrack_ros.nodes.base import BaseNode
from facetrack_ros.nodes.inputs import Input
from facetrack_ros.timing.clock import Clock, Tick


class FaceFeed:
    """Without a call from the node before, it reads `faces`, which alone will do, and joins to each
    the `observations` and `face_regions` of its frame.
    """

    def __init__(self, namespace: str) -> None:
        self.namespace = namespace
        self.source: Input | None = None
        self.waiting: deque[tuple[Parcel, Tick]] = deque()
        self._clock = Clock()
        self._observations, self._regions = (deque[Any](maxlen=4 * CAPACITY) for _ in range(2))

    def subscribe(
        self,
        node: BaseNode,
        on_faces: Callable[[FaceFeed, Parcel], None],
        on_more: Callable[[], None],
    ) -> None:
        def faces(message: FaceArray) -> None:
            on_faces(self, Parcel(message.header, message.capture, **contents(message)))

        def observations(message: ObservationArray) -> None:
            self._observations.append(message)
            on_more()

        Input(node, join(self.namespace, "observations"), observations, ObservationArray)
        Input(node, join(self.namespace, "face_regions"), self._regions.append, FaceRegionArray)
        self.source = Input(node, join(self.namespace, "faces"), faces, FaceArray)

    def timed(self, parcel: Parcel) -> Tick:
        return self._clock.tick(seconds(parcel.header.stamp))

    def is_incomplete(self, parcel: Parcel) -> bool:
        """Whether the newest observations are still those of a frame before this one."""
        stamp = nanoseconds(parcel.header.stamp)
        return bool(self._observations) and nanoseconds(self._observations[-1].header.stamp) < stamp

    def completed(self, parcel: Parcel) -> Parcel:
        for message in (each for each in self._observations if each.header == parcel.header):
            parcel = replace(parcel, faces=with_observations(parcel.faces, message))
        for message in (each for each in self._regions if each.header == parcel.header):
            parcel = replace(parcel, regions=read_regions(message))
        return parcel
