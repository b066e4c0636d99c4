"""The stages' values as the package's messages, for the nodes and for bags alike.

The stages work in the rectified frame. A message's 3D values are in its header's frame.
"""

from __future__ import annotations

import math
from array import array
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any
from weakref import WeakKeyDictionary

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import (
    BLENDSHAPES,
    MEASURES,
    Face,
    FaceRegion,
    FittedFace,
    LookAt,
    Shape,
    Signal,
    TrackedFace,
)
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.messages.turning import rectifying_turn, turned
from facetrack_ros.people.company import Company
from facetrack_ros.people.values import Event, PersonState

#: In the order of the constants of `Capture` and `Signal`.
PARTNERS = ("", "right", "depth")
SIGNAL_STATES = (None, False, True)
#: The fields of `Face` that hold one `Signal`.
SIGNALS = ("blink", "eye_contact", "smile", "mouth_open", "brow_raise", "frown", "lip_activity")

#: Those that `Observation` carries.
STATES = ("speaking", "stirs", "attends")

_UNCALIBRATED = Camera(0, 0, np.zeros((3, 3)), np.zeros(0), np.zeros((3, 3)), np.zeros((3, 4)), "")


def _doubles(numbers: Array) -> array[float]:
    return array("d", numbers.tobytes())


class Converter:
    """Makes messages from the classes that `message_class("geometry_msgs/msg/Point")` gives.

    `sequence` turns a float64 array into what those classes hold in a `float64[]` field.
    The default suits rclpy.
    """

    def __init__(
        self, message_class: Callable[[str], Any], sequence: Callable[[Array], Any] = _doubles
    ) -> None:
        #: The class of a kind of message.
        self.kind = cache(lambda kind: message_class(kind.replace("/", "/msg/")))
        self._infos = lru_cache(maxsize=2)(self._rig_infos)
        self._sequence = sequence
        #: Those who are away do not change from one frame to the next.
        self._people: WeakKeyDictionary[PersonState, Any] = WeakKeyDictionary()

    def header(self, nanoseconds: int, frame_id: str) -> Any:
        return self.make("std_msgs/Header", stamp=self.time(nanoseconds), frame_id=frame_id)

    def time(self, nanoseconds: int) -> Any:
        sec, nanosec = divmod(nanoseconds, 1_000_000_000)
        return self.make("builtin_interfaces/Time", sec=sec, nanosec=nanosec)

    def info(self, header: Any, camera: Camera) -> Any:
        """A `CameraInfo` that `camera_from_info` reads back as `camera`."""
        whole = self.make(
            "sensor_msgs/RegionOfInterest",
            x_offset=0,
            y_offset=0,
            height=0,
            width=0,
            do_rectify=False,
        )
        return self.make(
            "sensor_msgs/CameraInfo",
            header=header,
            width=int(camera.width),
            height=int(camera.height),
            distortion_model=camera.distortion_model,
            d=self._sequence(_flat(camera.d)),
            k=_flat(camera.k),
            r=_flat(camera.r),
            p=_flat(camera.p),
            binning_x=0,
            binning_y=0,
            roi=whole,
        )

    def capture(self, rig: Rig | None, partner: str = "", partner_stamp: Any = None) -> Any:
        """`partner` is `right`, `depth` or empty, and `partner_stamp` its `Time` message."""
        left, right = self._infos(rig)
        return self._own("Capture")(
            left=left,
            right=right,
            rectified=bool(rig and rig.rectified),
            partner=PARTNERS.index(partner),
            partner_stamp=partner_stamp or left.header.stamp,
        )

    def _rig_infos(self, rig: Rig | None) -> list[Any]:
        cameras = (rig.left, rig.right) if rig else (None, None)
        return [self.info(self.header(0, ""), camera or _UNCALIBRATED) for camera in cameras]

    def regions(self, header: Any, capture: Any, regions: Sequence[FaceRegion]) -> Any:
        made = [
            self._own("FaceRegion")(
                stamp=float(region.stamp),
                box=_flat(region.box),
                position=self._point(region.position, capture),
                score=float(region.score),
                frontal=_flat(region.frontal),
            )
            for region in regions
        ]
        return self._own("FaceRegionArray")(header=header, capture=capture, regions=made)

    def features(
        self, header: Any, capture: Any, faces: Sequence[TrackedFace], candidates: Array
    ) -> Any:
        return self._own("FeatureArray")(
            header=header,
            capture=capture,
            faces=[self._own("TrackedFace")(**self._tracked(face)) for face in faces],
            candidates=self._sequence(_flat(candidates)),
        )

    def shapes(self, header: Any, capture: Any, faces: Sequence[FittedFace]) -> Any:
        made = [self._own("FittedFace")(**self._fitted(face)) for face in faces]
        return self._own("ShapeParams")(header=header, capture=capture, faces=made)

    def faces(
        self, header: Any, capture: Any, faces: Sequence[Face], look_at: LookAt | None
    ) -> Any:
        turn = rectifying_turn(capture)
        return self._own("FaceArray")(
            header=header,
            capture=capture,
            faces=[self._face(face if turn is None else turned(face, turn.T)) for face in faces],
            look_at_id=look_at.face_id if look_at else "",
            look_at=self._point(look_at.point, capture) if look_at else self._xyz("Point", None),
        )

    def observations(self, header: Any, faces: Sequence[Face]) -> Any:
        made = [
            self._own("Observation")(
                id=face.id,
                **{key: bool(getattr(face, key)) for key in STATES},
                **{key: self._sequence(row) for key, row in vars(face.observation).items()},
            )
            for face in faces
        ]
        return self._own("ObservationArray")(header=header, names=list(MEASURES), faces=made)

    def blendshapes(self, header: Any, faces: Sequence[Face]) -> Any:
        made = [
            self._own("Blendshapes")(id=face.id, values=self._sequence(_flat([*shapes.values()])))
            for face in faces
            if (shapes := face.blendshapes)
        ]
        return self._own("BlendshapeArray")(header=header, names=list(BLENDSHAPES), faces=made)

    def look_at(self, header: Any, capture: Any, look_at: LookAt) -> Any:
        return self.make(
            "geometry_msgs/PointStamped", header=header, point=self._point(look_at.point, capture)
        )

    def people(self, header: Any, people: Sequence[PersonState]) -> Any:
        known = self._people
        made = [known.get(each) or known.setdefault(each, self._person(each)) for each in people]
        return self._own("PersonArray")(header=header, people=made)

    def company(self, header: Any, company: Company) -> Any:
        made = [
            self._own("Companion")(
                person=self._person(each),
                name=each.name or "",
                distance=_number(each.distance),
                bearing=_number(each.bearing),
                unseen_for=float(each.unseen_for),
                addresses_robot=each.addresses_robot,
            )
            for each in map(company.completed, company.here + company.gone)
        ]
        partner, summary = company.partner or "", company.summary
        return self._own("Company")(header=header, partner=partner, summary=summary, people=made)

    def _person(self, person: PersonState) -> Any:
        return self._own("Person")(
            id=person.id,
            visible=person.visible,
            position=self._xyz("Point", person.position),
            velocity=self._xyz("Vector3", person.velocity),
            facing=person.facing,
            engagement=person.engagement,
            speaking=person.speaking,
            expression=person.expression or "",
            target=person.target or "",
        )

    def event(self, header: Any, event: Event) -> Any:
        return self._own("PersonEvent")(stamp=header.stamp, id=event.id, kind=event.kind)

    def transform(self, header: Any, child: str, origin: Array, turn: Array) -> Any:
        """A `TransformStamped`, from a quaternion x, y, z, w."""
        transform = self.make(
            "geometry_msgs/Transform",
            translation=self._xyz("Vector3", origin),
            rotation=self._quaternion(turn),
        )
        return self.make(
            "geometry_msgs/TransformStamped",
            header=header,
            child_frame_id=child,
            transform=transform,
        )

    def _quaternion(self, turn: Array) -> Any:
        x, y, z, w = _flat(turn).tolist()
        return self.make("geometry_msgs/Quaternion", x=x, y=y, z=z, w=w)

    def make(self, kind: str, **fields: Any) -> Any:
        """A message of a `kind` such as `std_msgs/Header`."""
        return self.kind(kind)(**fields)

    def image(self, header: Any, image: Array) -> Any:
        """A BGR or grey array as rclpy's `Image`."""
        height, width = image.shape[:2]
        encoding, step = ("mono8", width) if image.ndim == 2 else ("bgr8", 3 * width)
        message = self.make(
            "sensor_msgs/Image",
            header=header,
            width=width,
            height=height,
            encoding=encoding,
            step=step,
        )
        message.data.frombytes(image.tobytes())  # assigning to `data` checks each byte in Python
        return message

    def jpeg(self, header: Any, image: Array) -> Any:
        """A BGR array as rclpy's `CompressedImage`, in the form that image_transport writes."""
        message = self.make("sensor_msgs/CompressedImage", header=header)
        message.format = "bgr8; jpeg compressed bgr8"
        message.data.frombytes(
            cv2.imencode(".jpg", image, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
        )
        return message

    def _own(self, name: str) -> Any:
        return self.kind(f"facetrack_ros/{name}")

    def _xyz(self, kind: str, vector: Array | None) -> Any:
        x, y, z = [math.nan] * 3 if vector is None else _flat(vector).tolist()
        return self.make(f"geometry_msgs/{kind}", x=x, y=y, z=z)

    def _point(self, rectified: Array, capture: Any) -> Any:
        turn = rectifying_turn(capture)
        return self._xyz("Point", rectified if turn is None else rectified @ turn)

    def _tracked(self, face: TrackedFace) -> dict[str, Any]:
        landmarks = self._own("Landmarks")(
            x=_flat(face.landmarks[:, 0]),
            y=_flat(face.landmarks[:, 1]),
            confidence=_flat(face.point_confidence),
            state=np.ascontiguousarray(face.point_state, np.uint8),
        )
        return {"id": face.id, "confidence": float(face.confidence), "landmarks": landmarks}

    def _fitted(self, face: FittedFace) -> dict[str, Any]:
        shapes = self._own("Shapes")(**{key: self._shape(s) for key, s in face.shapes.items()})
        return {**self._tracked(face), "shapes": shapes, "lid_gap": _flat(face.lid_gap)}

    def _shape(self, shape: Shape) -> Any:
        x, y, scale, angle = _flat(shape.pose).tolist()
        return self._own("Shape")(
            model=shape.model,
            x=x,
            y=y,
            scale=scale,
            angle=angle,
            b=self._sequence(_flat(shape.b)),
            contour=self._sequence(_flat(shape.contour)),
            quality=float(shape.quality),
        )

    def _signal(self, signal: Signal) -> Any:
        return self._own("Signal")(
            state=SIGNAL_STATES.index(signal.active),
            value=_number(signal.value),
            confidence=float(signal.confidence),
        )

    def _face(self, face: Face) -> Any:
        pose = self.make(
            "geometry_msgs/Pose",
            position=self._xyz("Point", face.position),
            orientation=self._quaternion(face.orientation),
        )
        return self._own("Face")(
            **self._fitted(face),
            pose=self.make(
                "geometry_msgs/PoseWithCovariance",
                pose=pose,
                covariance=_flat(face.pose_covariance),
            ),
            position_source=face.position_source,
            points_3d=_flat(face.points_3d),
            gaze=self._xyz("Vector3", face.gaze),
            gaze_state=face.gaze_state,
            gaze_confidence=float(face.gaze_confidence),
            pupil_distance=_number(face.pupil_distance),
            eye_opening=_flat([_number(each) for each in face.eye_opening or (None, None)]),
            mouth_opening=_number(face.mouth_opening),
            eye_openness=_flat([_number(each) for each in face.eye_openness]),
            eyes_closed=[self._signal(each) for each in face.eyes_closed],
            **{name: self._signal(getattr(face, name)) for name in SIGNALS},
            expression=face.expression or "",
        )


def _flat(numbers: Any) -> Array:
    return np.ascontiguousarray(numbers, np.float64).ravel()


def _number(value: float | None) -> float:
    return math.nan if value is None else float(value)
