"""The frames of a rosbag2 bag, paired and decoded by the code that the nodes use."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.messages.camera_info import RigSource
from facetrack_ros.messages.cameras import CAMERAS, CameraTopics
from facetrack_ros.messages.exposure import Exposure
from facetrack_ros.messages.images import decode, decode_depth
from facetrack_ros.messages.pairing import TOLERANCE, Pair, Pairer
from facetrack_ros.messages.readers import nanoseconds, seconds
from facetrack_ros.recordings.message_types import typestore
from facetrack_ros.recordings.recording import Shot, halves, located
from facetrack_ros.recordings.storage import Storage
from facetrack_ros.recordings.topics import find_camera, match_camera
from facetrack_ros.recordings.transforms import Transforms
from facetrack_ros.recordings.video import DEFAULT_FPS
from facetrack_ros.stereo.camera import Side

_INFO = "sensor_msgs/msg/CameraInfo"


class BagRecording:
    """Without `camera`, the bag must hold just one. `calibration` replaces its camera infos."""

    def __init__(
        self,
        path: Path,
        *,
        camera: CameraTopics | None = None,
        calibration: Sequence[Path] = (),
        rectified: bool | None = None,
        tolerance: float = TOLERANCE,
    ) -> None:
        self._path, self._name = path, path.resolve().name
        self._storage = storage = Storage(path)
        self.paths = [path, *storage.files]
        self.notes = storage.notes
        self.stills = False
        self._exposure = Exposure()
        self._zero: int | None = None  #: the time in the bag since which every stamp has been 0
        with located(path):
            types = storage.types
            self._camera = match_camera(camera, types) if camera else self._found()
            if rectified is not None:
                self._camera = replace(self._camera, rectified=rectified)
            self._open_calibration(calibration)
        camera = self._camera
        self._partner = camera.right or camera.depth
        self._pairer = Pairer(tolerance, "depth" if camera.depth else "right", live=False)
        topics = " and ".join(filter(None, (camera.left, self._partner)))
        self.description = f"{topics} ({'rectified' if camera.is_rectified else 'raw'}) in {path}"
        count = storage.counts[camera.left]
        self.count: int | None = count
        self.fps = (count - 1) / storage.seconds if count > 1 and storage.seconds else DEFAULT_FPS

    def shots(self, step: int = 1) -> Iterator[Shot]:
        try:
            index = -1
            for index, pair in enumerate(self._pairs()):
                if index % step == 0:
                    with located(f"{self._path}, frame {index}"):
                        shot = self._shot(index, pair)
                    yield shot
        finally:
            self._storage.close()
        if index < 0:
            raise InputError(f"{self._path} is cut off or damaged before its first image")
        if index + 1 < self._storage.counts[self._camera.left]:
            self._storage.note_damage(self._path)

    def transforms(self) -> Transforms:
        static, moving = (self._messages([topic]) for topic in ("/tf_static", "/tf"))
        return Transforms(static, moving)

    def _found(self) -> CameraTopics:
        camera = find_camera(self._storage.types)
        # An OAK-D gives raw and rectified images the same name, and only the raw ones distortion.
        if camera.left_info == CAMERAS["oak_d"].left_info and not camera.is_rectified:
            info = self._first_info(camera.left_info)
            return replace(camera, rectified=info is not None and not info.d.any())
        return camera

    def _open_calibration(self, files: Sequence[Path]) -> None:
        """Looks ahead for the first infos, as a camera may send them once and after its images."""
        camera = self._camera
        if camera.side_by_side and not files:
            raise InputError("a side-by-side camera needs --calibration LEFT.yaml RIGHT.yaml")
        if camera.depth and len(files) == 2:
            raise InputError("a camera with a depth image takes one calibration file, not two")
        self._rigs = RigSource(
            stereo=bool(camera.right) or camera.side_by_side,
            rectified=camera.is_rectified,
            files=files,
        )
        self._info_sides: dict[str, Side] = {}
        for side in self._rigs.waiting:
            topic = camera.left_info if side == "left" else camera.right_info
            info = None if topic in self._info_sides else self._first_info(topic)
            if not (camera.right or camera.depth) and (info is None or info.k[0] == 0):
                continue
            if info is None:
                raise InputError(
                    f"it has no {side} calibration on {topic}: give files with --calibration, "
                    f"or use one camera with --left-topic {camera.left}"
                )
            self._info_sides[topic] = side
            self._add_info(topic, info)

    def _first_info(self, topic: str) -> Any | None:
        if self._storage.types.get(topic) != _INFO:
            return None
        return next((msg for _, _, msg in self._messages([topic])), None)

    def _add_info(self, topic: str, msg: Any) -> None:
        self._rigs.add(self._info_sides[topic], msg)
        if self._rigs.fault:
            raise InputError(self._rigs.fault)

    def _messages(self, topics: Collection[str]) -> Iterator[tuple[str, int, Any]]:
        from rosbags.serde import SerdeError

        for topic, kind, time, data in self._storage.records(topics):
            try:
                msg = typestore().deserialize_cdr(data, kind)
            except SerdeError:
                self._storage.note_damage(self._path)
                return
            yield topic, time, msg

    def _pairs(self) -> Iterator[Pair]:
        """Each left image, as (time in the bag, message), with its partner's message."""
        pairer, fault = self._pairer, ""
        for topic, time, msg in self._messages(
            {self._camera.left, self._partner, *self._info_sides}
        ):
            stamp = seconds(msg.header.stamp)
            if topic in self._info_sides:
                with located(self._path):
                    self._add_info(topic, msg)
            elif topic == self._partner:
                yield from pairer.add_right(stamp, msg, time / 1e9)
            elif self._partner:
                yield from pairer.add_left(stamp, (time, msg), time / 1e9)
                fault = pairer.fault or fault
            else:
                yield Pair(stamp, (time, msg), None)
        yield from pairer.flush()
        if pairer.unpaired:
            cause = fault or pairer.fault or f"{self._partner} has no image for them"
            self.notes.append(
                f"{pairer.unpaired} of {pairer.paired + pairer.unpaired} frames have only "
                f"estimated distances: {cause}"
            )

    def _shot(self, index: int, pair: Pair) -> Shot:
        (received, msg), partner, rig = pair.left, pair.right, self._rigs.rig
        left, right, depth = decode(msg, exposure=self._exposure), None, None
        if partner is not None and self._camera.depth:
            depth = decode_depth(partner)
        elif partner is not None:
            right = decode(partner, exposure=self._exposure)
        elif rig and rig.right and not self._partner:
            left, right = halves(left, rig)
        stamp = nanoseconds(msg.header.stamp)
        if stamp or self._zero is None:
            self._zero = None if stamp else received
        else:  # tracking needs time to pass, and some publishers never fill in the stamp
            stamp = received - self._zero
        frame = Frame(stamp / 1_000_000_000, left, right, depth, rig, msg.header.frame_id)
        partner_stamp = nanoseconds((partner or msg).header.stamp)
        return Shot(index, self._name, frame, stamp, partner_stamp, received)
