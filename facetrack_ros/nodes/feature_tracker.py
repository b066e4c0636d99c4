"""The second node: finds faces and follows their features."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from facetrack_ros import presets
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.msg import FaceRegionArray, FeatureArray
from facetrack_ros.names.namer import Namer
from facetrack_ros.nodes.base import CONVERT, DEPTH, BaseNode, send
from facetrack_ros.nodes.follower import Follower
from facetrack_ros.nodes.latched import NAMES, PEOPLE, TableReader, TableSender
from facetrack_ros.srv import Enrol, Forget
from facetrack_ros.tracking.settings import TrackerSettings
from facetrack_ros.tracking.tracker import crowding


class FeatureTrackerNode(Follower):
    source = "face_regions", FaceRegionArray
    reads_partner = True  # with too many faces, depth tells which are pictures

    def __init__(self, after: BaseNode | None = None, **options: Any) -> None:
        super().__init__("feature_tracker", after, **options)
        self._tracker = presets.tracker(self.declare_stage(TrackerSettings))
        self._features = self.create_publisher(FeatureArray, "features", DEPTH)
        self._namer, self._names = Namer(self._tracker), TableSender(self, NAMES)
        self._people = TableReader(self, PEOPLE)
        self.share_memory()
        self.serve(Enrol, "enrol", self._enrol)
        self.serve(Forget, "forget", self._forget)

    def process(self, parcel: Parcel) -> Parcel:
        self._tracker.settings = self.parameters[TrackerSettings]
        found = self._tracker.track(parcel.frame, parcel.regions)
        self._namer.update(parcel.frame, found)
        self._names.send(self._namer.names)
        faces, labels = found.faces, found.candidates
        send(self._features, CONVERT.features, parcel.header, parcel.capture, faces, labels)
        self.health.count_faces(len(faces))
        self.health.values["last rejection"] = found.rejection
        if found.crowded:
            self.health.report(crowding(self._tracker.settings))
        return replace(parcel, features=faces, candidates=labels)

    def wait(self, idle: float) -> None:
        self._tracker.settings = self.parameters[TrackerSettings]
        self._tracker.wait(idle)
        self._namer.wait(idle)
        self._names.send(self._namer.names)

    def tick(self) -> None:
        super().tick()
        for note in self._namer.notes:
            self.health.report(note)

    def _enrol(self, request: Enrol.Request) -> None:
        self._namer.enrol(self._people.key(request.id, self._namer.in_view), request.name)
        self._names.send(self._namer.names)

    def _forget(self, request: Forget.Request) -> None:
        self._namer.forget(request.name)
        self._names.send(self._namer.names)

    def catch_up(self) -> None:
        self._tracker.method.catch_up()
