"""The frames of a rosbag2 bag, paired and decoded by the code that the nodes use."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice, zip_longest
from pathlib import Path

from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Rig, Side
from facetrack_ros.images.exposure import Exposure
from facetrack_ros.messages.camera_info import RigSource
from facetrack_ros.messages.cameras import CameraTopics
from facetrack_ros.messages.images import decode, decode_depth
from facetrack_ros.messages.pairing import TOLERANCE, Pair, Pairer
from facetrack_ros.messages.readers import nanoseconds, seconds
from facetrack_ros.recordings.losses import ESTIMATED, PASSED_OVER
from facetrack_ros.recordings.recording import DEFAULT_FPS, Shot, halves, located
from facetrack_ros.recordings.storage import Message, Storage
from facetrack_ros.recordings.topics import (
    depth_topics,
    find_camera,
    is_oak_depth,
    match_camera,
    transform_topics,
)
from facetrack_ros.recordings.transforms import Transforms

_INFO = "sensor_msgs/msg/CameraInfo"
#: So many of a camera's first infos are searched for a sound one.
_FIRST_INFOS = 30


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
        self._losses = storage.losses
        self._stamped = False  #: whether any image so far had a stamp other than 0
        self._start: int | None = None  #: the first image's time in the bag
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
        rectified = self._rigs.rig.rectified if self._rigs.rig else camera.is_rectified
        self.description = f"{topics} ({'rectified' if rectified else 'raw'}) in {path}"
        count = storage.counts[camera.left]
        self.count: int | None = count
        self.fps = (count - 1) / storage.seconds if count > 1 and storage.seconds else DEFAULT_FPS

    def shots(self, step: int = 1) -> Iterator[Shot]:
        """Unusable messages are named and passed over, unless no image is left."""
        given = False
        try:
            for _, left, partner in self._pairs():
                if left.number % step == 0 and (shot := self._shot(left, partner)):
                    yield shot
                    given = True
        finally:
            self._storage.close()
        if not given:
            cause = (
                self._losses.first_passed_over or "it is cut off or damaged before its first image"
            )
            raise InputError(f"{self._path}: {cause}")
        self.notes += self._losses.notes

    def transforms(self) -> Transforms:
        topics = transform_topics(self._storage.types, self._camera.left)
        static = {topic for topic in topics if topic.endswith("_static")}
        read = self._storage.messages
        return Transforms(topics, read(static), read(set(topics) - static), self._losses)

    def messages(self, wanted: Mapping[str, Sequence[str]]) -> Iterator[Message]:
        """Those of some further topics, each of which must have one of its `wanted` types."""
        types, names = self._storage.types, ["/" + name.lstrip("/") for name in wanted]
        for name, kinds in zip(names, wanted.values(), strict=True):
            if types.get(name) not in kinds:
                have = ", ".join(sorted(n for n, kind in types.items() if kind in kinds)) or "none"
                raise InputError(
                    f"{self._path}: it has no {' or '.join(kinds)} on {name}; it has {have}"
                )
        return self._storage.messages(names)

    def _found(self) -> CameraTopics:
        types = self._storage.types
        camera = find_camera(types)
        # An OAK-D's depth has one name, whichever camera it is aligned with.
        if is_oak_depth(camera.depth) and self._frame(camera.depth) != self._frame(camera.left):
            camera = replace(camera, depth="")
        if not (camera.right or camera.depth) and (unused := depth_topics(types)):
            self.notes.append(
                f"{unused[0]} is not known to be aligned with the images, so distances are "
                f"estimated; if it is, give --left-topic {camera.left} --depth-topic {unused[0]}"
            )
        return camera

    def _frame(self, topic: str) -> str:
        return next((each.content.header.frame_id for each in self._storage.messages([topic])), "")

    def _open_calibration(self, files: Sequence[Path]) -> None:
        """Looks ahead for the first infos, as a camera may send them once and after its images."""
        camera = self._camera
        if camera.side_by_side and not files:
            raise InputError("a side-by-side camera needs --calibration LEFT.yaml RIGHT.yaml")
        if camera.depth and len(files) == 2:
            raise InputError("a camera with a depth image takes one calibration file, not two")
        self._rigs = RigSource(
            stereo=bool(camera.right) or camera.side_by_side,
            rectified=camera.known_rectified,
            files=files,
            may_be_blank=not (camera.right or camera.depth),
        )
        self._info_sides: dict[str, Side] = {}
        self._rigs_by_size: dict[tuple[int, ...], Rig] = {}
        for side in self._rigs.waiting:
            topic = camera.left_info if side == "left" else camera.right_info
            if self._storage.types.get(topic) == _INFO:
                self._info_sides.setdefault(topic, side)
        self._add_first_infos()
        if self._rigs.fault:
            raise InputError(self._rigs.fault)
        if self._rigs.waiting and (camera.right or camera.depth):
            side = self._rigs.waiting[0]
            topic = camera.left_info if side == "left" else camera.right_info
            raise InputError(
                f"it has no {side} calibration on {topic}: give files with --calibration, "
                f"or use one camera with --left-topic {camera.left}"
            )

    def _add_first_infos(self) -> None:
        streams = (self._storage.messages([topic]) for topic in self._info_sides)
        for number, infos in enumerate(islice(zip_longest(*streams), _FIRST_INFOS)):
            for info in filter(None, infos):
                self._add_info(info)
            if self._rigs.whole and number:  # the second too, lest the first have a wrong size
                return

    def _add_info(self, info: Message) -> None:
        if refusal := self._rigs.add(self._info_sides[info.topic], info.content):
            self._losses.add(PASSED_OVER, info.place, refusal)
        if rig := self._rigs.rig:
            self._rigs_by_size[rig.left.height, rig.left.width] = rig

    def _pairs(self) -> Iterator[Pair]:
        """Each left image's `Message`, with its partner's."""
        pairer, fault = self._pairer, ""
        topics = {self._camera.left, self._partner, *self._info_sides}
        for message in self._storage.messages(topics):
            topic, stamp = message.topic, seconds(message.content.header.stamp)
            if topic in self._info_sides:
                self._add_info(message)
            elif topic == self._partner:
                yield from pairer.add_right(stamp, message, message.received / 1e9)
            elif self._partner:
                yield from pairer.add_left(stamp, message, message.received / 1e9)
                fault = pairer.fault or fault
            else:
                yield Pair(stamp, message, None)
        yield from pairer.flush()
        if pairer.unpaired:
            cause = fault or pairer.fault or f"{self._partner} has no image for them"
            self.notes.append(
                f"{pairer.unpaired} of {pairer.paired + pairer.unpaired} frames have only "
                f"estimated distances: {cause}"
            )

    def _shot(self, left: Message, partner: Message | None) -> Shot | None:
        stamp, frame = self._stamp(left), None
        with self._losses.bearing(PASSED_OVER, f"frame {left.number}"):
            frame = self._left_frame(stamp, left)
        if frame is None:
            return None
        if partner:
            with self._losses.bearing(ESTIMATED, f"the partner of frame {left.number}"):
                frame = self._with_partner(frame, partner)
        partner_stamp = nanoseconds((partner or left).content.header.stamp)
        return Shot(left.number, self._name, frame, stamp, partner_stamp, left.received)

    def _stamp(self, image: Message) -> int:
        """Tracking needs time to pass, and some publishers never fill in the stamp."""
        stamp = nanoseconds(image.content.header.stamp)
        self._stamped |= stamp != 0
        self._start = image.received if self._start is None else self._start
        return stamp if self._stamped else image.received - self._start

    def _left_frame(self, stamp: int, left: Message) -> Frame:
        image, right, rig = decode(left.content, exposure=self._exposure), None, self._rigs.rig
        if (fitting := self._rigs_by_size.get(image.shape[:2], rig)) is not rig:
            rig, place = fitting, f"the camera info of frame {left.number}"
            self._losses.add(PASSED_OVER, place, "it is for images of another size")
        if rig and rig.right and not self._partner:
            image, right = halves(image, rig)
        return Frame(stamp / 1_000_000_000, image, right, None, rig, left.content.header.frame_id)

    def _with_partner(self, frame: Frame, partner: Message) -> Frame:
        if self._camera.depth:
            return replace(frame, depth=decode_depth(partner.content))
        return replace(frame, right=decode(partner.content, exposure=self._exposure))
