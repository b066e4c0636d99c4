"""One face as the messages of REP-155."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from hri_msgs.msg import (
    Expression,
    FacialActionUnits,
    FacialLandmarks,
    NormalizedPointOfInterest2D,
    NormalizedRegionOfInterest2D,
)
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from facetrack_ros.faces import Face
from facetrack_ros.landmarks import eye_centres
from facetrack_ros.nodes.pictures import image_message
from facetrack_ros.similarity import as_complex, as_points

#: The topics that need the image, or at least its size.
IMAGE_TOPICS = {
    "roi": NormalizedRegionOfInterest2D,
    "landmarks": FacialLandmarks,
    "cropped": Image,
    "aligned": Image,
}
TOPICS = {**IMAGE_TOPICS, "facs": FacialActionUnits, "expression": Expression}


@dataclass(frozen=True)
class HriFace:
    """Has a method for each of `TOPICS`."""

    header: Header
    face: Face
    image: Any  #: the left image; None will do for topics outside `IMAGE_TOPICS`
    crop_size: int

    def roi(self) -> NormalizedRegionOfInterest2D:
        points = self._normalized()
        (xmin, ymin), (xmax, ymax) = points.min(axis=0).tolist(), points.max(axis=0).tolist()
        return NormalizedRegionOfInterest2D(
            header=self.header, xmin=xmin, ymin=ymin, xmax=xmax, ymax=ymax, c=self.face.confidence
        )

    def landmarks(self) -> FacialLandmarks:
        rows = np.column_stack([self._normalized(), self.face.point_confidence]).tolist()
        height, width = self.image.shape[:2]
        points = [NormalizedPointOfInterest2D(x=x, y=y, c=c) for x, y, c in rows]
        return FacialLandmarks(header=self.header, landmarks=points, height=height, width=width)

    def cropped(self) -> Image:
        return self._crop(1)

    def aligned(self) -> Image:
        right, left = as_complex(eye_centres(self.face.landmarks))
        return self._crop((left - right) / abs(left - right))

    def facs(self) -> FacialActionUnits:
        """A unit that is unknown or not measured has confidence 0."""
        face, message = self.face, FacialActionUnits(header=self.header)
        # Both eyes are only as closed as the more open one, and unknown if either is.
        closed = min(face.eyes_closed, key=lambda eye: -1 if eye.value is None else eye.value)
        signals = {
            FacialActionUnits.INNER_BROW_RAISER: face.brow_raise,
            FacialActionUnits.OUTER_BROW_RAISER: face.brow_raise,
            FacialActionUnits.BROW_LOWERER: face.frown,
            FacialActionUnits.LIP_CORNER_PULLER: face.smile,
            FacialActionUnits.LIPS_PART: face.mouth_open,
            FacialActionUnits.JAW_DROP: face.mouth_open,
            FacialActionUnits.EYES_CLOSED: closed,
            FacialActionUnits.BLINK: face.blink,
        }
        for unit, signal in signals.items():
            if signal.value is not None:
                message.intensity[unit], message.confidence[unit] = signal.value, signal.confidence
        return message

    def expression(self) -> Expression:
        """An unknown expression is empty, with confidence 0."""
        label = self.face.expression or ""
        confidence = self.face.smile.confidence if label else 0.0
        return Expression(header=self.header, expression=label, confidence=confidence)

    def _normalized(self) -> Any:
        return np.clip((self.face.landmarks + 0.5) / self.image.shape[1::-1], 0, 1)

    def _crop(self, across: complex) -> Image:
        """The landmarks' box along the direction `across`: scaled, centred and zero-padded."""
        upright = as_points(as_complex(self.face.landmarks) / across)
        low, high = upright.min(axis=0), upright.max(axis=0)
        scale = self.crop_size / (high - low).max()
        width, height = np.maximum(np.round((high - low) * scale), 1).astype(int).tolist()
        step = across / scale
        origin = complex(*low) * across + step * (0.5 + 0.5j)
        source = np.array(
            [[step.real, -step.imag, origin.real], [step.imag, step.real, origin.imag]]
        )
        box = cv2.warpAffine(
            self.image, source, (width, height), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        )
        crop = np.zeros((self.crop_size, self.crop_size, 3), np.uint8)
        top, left = (self.crop_size - height) // 2, (self.crop_size - width) // 2
        crop[top : top + height, left : left + width] = np.atleast_3d(box)
        return image_message(self.header, crop)
