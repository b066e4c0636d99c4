"""One face as the messages of REP-155."""

from __future__ import annotations

import re
import unicodedata
import zlib
from dataclasses import dataclass
from typing import Any

import numpy as np

from facetrack_ros.drawing.crop import face_crop
from facetrack_ros.faces import Face
from facetrack_ros.messages.results import Converter

#: Each topic's type: first of those that need the image, or at least its size.
IMAGE_TOPICS = {
    "roi": "hri_msgs/NormalizedRegionOfInterest2D",
    "landmarks": "hri_msgs/FacialLandmarks",
    "cropped": "sensor_msgs/Image",
    "aligned": "sensor_msgs/Image",
}
TOPICS = {**IMAGE_TOPICS, "facs": "hri_msgs/FacialActionUnits", "expression": "hri_msgs/Expression"}
#: The share of names that are right.
_SURE = 0.99
#: The action unit of each blendshape that starts so. The stronger side counts.
_UNITS = {
    "browInnerUp": 1,
    "browOuterUp": 2,
    "browDown": 4,
    "eyeWide": 5,
    "cheekSquint": 6,
    "eyeSquint": 7,
    "mouthClose": 8,
    "noseSneer": 9,
    "mouthUpperUp": 10,
    "mouthSmile": 12,
    "mouthDimple": 14,
    "mouthFrown": 15,
    "mouthLowerDown": 16,
    "mouthShrugLower": 17,
    "mouthPucker": 18,
    "mouthStretch": 20,
    "mouthFunnel": 22,
    "mouthPress": 24,
    "jawOpen": 26,
    "mouthRoll": 28,
    "jawForward": 29,
    "jawLeft": 30,
    "jawRight": 30,
    "cheekPuff": 34,
}
#: The units that are signals too, which have the last word.
_SIGNALLED = (4, 12, 26)


def person_id(name: str) -> str:
    """It becomes part of a topic's name. One that is not plain gets a checksum, to stay its own."""
    if re.fullmatch(r"[A-Za-z][A-Za-z0-9]{0,63}", name):
        return name
    words = re.findall(r"[A-Za-z0-9]+", unicodedata.normalize("NFKD", name)[:40])
    return "_".join(["person", *words, f"{zlib.crc32(name.encode()):08x}"])


def person_match(convert: Converter, face_id: str, person: str, holds: bool) -> Any:
    """The `IdsMatch` that names a face, or withdraws that."""
    match = convert.make("hri_msgs/IdsMatch", id1=face_id, id2=person, confidence=_SURE * holds)
    match.id1_type, match.id2_type = match.FACE, match.PERSON
    return match


@dataclass(frozen=True)
class HriFace:
    """Has a method for each of `TOPICS`."""

    convert: Converter
    header: Any
    face: Face
    image: Any  #: the left image; None will do for topics outside `IMAGE_TOPICS`
    crop_size: int

    def has(self, topic: str) -> bool:
        """libhri warns of every expression that it does not know, an empty one too."""
        if topic in IMAGE_TOPICS:
            return self.image is not None
        return topic != "expression" or self.face.expression is not None

    def roi(self) -> Any:
        points = self._normalized()
        (xmin, ymin), (xmax, ymax) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
        return self._message(
            "roi", xmin=xmin, ymin=ymin, xmax=xmax, ymax=ymax, c=self.face.confidence
        )

    def landmarks(self) -> Any:
        rows = np.column_stack([self._normalized(), self.face.point_confidence]).tolist()
        height, width = self.image.shape[:2]
        points = [
            self.convert.make("hri_msgs/NormalizedPointOfInterest2D", x=x, y=y, c=c)
            for x, y, c in rows
        ]
        return self._message("landmarks", landmarks=points, height=height, width=width)

    def cropped(self) -> Any:
        return self.convert.image(
            self.header, face_crop(self.image, self.face.landmarks, self.crop_size)
        )

    def aligned(self) -> Any:
        crop = face_crop(self.image, self.face.landmarks, self.crop_size, level=True)
        return self.convert.image(self.header, crop)

    def facs(self) -> Any:
        """A unit that is unknown or not measured has confidence 0."""
        face, message = self.face, self._message("facs")
        # Both eyes are only as closed as the more open one, and unknown if either is.
        closed = min(face.eyes_closed, key=lambda eye: -1 if eye.value is None else eye.value)
        signals = {
            message.INNER_BROW_RAISER: face.brow_raise,
            message.OUTER_BROW_RAISER: face.brow_raise,
            message.BROW_LOWERER: face.frown,
            message.LIP_CORNER_PULLER: face.smile,
            message.LIPS_PART: face.mouth_open,
            message.JAW_DROP: face.mouth_open,
            message.EYES_CLOSED: closed,
            message.BLINK: face.blink,
        }
        for unit, signal in signals.items():
            if signal.value is not None:
                message.intensity[unit], message.confidence[unit] = signal.value, signal.confidence
        for unit, value in _units(face.blendshapes or {}).items():
            if unit not in _SIGNALLED:
                message.intensity[unit], message.confidence[unit] = value, face.confidence
        return message

    def expression(self) -> Any:
        label, confidence = self.face.expression, self.face.smile.confidence
        return self._message("expression", expression=label, confidence=confidence)

    def _message(self, topic: str, **fields: Any) -> Any:
        return self.convert.make(TOPICS[topic], header=self.header, **fields)

    def _normalized(self) -> Any:
        return np.clip((self.face.landmarks + 0.5) / self.image.shape[1::-1], 0, 1)


def _units(blendshapes: dict[str, float | None]) -> dict[int, float]:
    found: dict[int, float] = {}
    for start, unit in _UNITS.items():
        for name, value in blendshapes.items():
            if value is not None and name.startswith(start):
                found[unit] = max(value, found.get(unit, 0.0))
    return found
