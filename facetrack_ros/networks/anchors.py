"""Anchors from three networks: one sees the whole face, and two see eyes and mouth closely."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import PoseFitter, Similarity, as_complex
from facetrack_ros.models import mean_face
from facetrack_ros.networks import parts
from facetrack_ros.networks.decoding import decode
from facetrack_ros.networks.parts import EYE, FACE, MIDDLE, MOUTH
from facetrack_ros.networks.runtime import Network

#: In face sizes: how far from its window's middle and size a face is still read well.
_CENTRED = 0.2
#: The evidence under which a window is not worth centring.
HOPELESS = -2.0
#: The eyes' share of the evidence. The clearer one counts: a mask or a turn may hide all else.
_EYE_EVIDENCE = 0.15
#: In face sizes: how far a face's points lie from its mirror image's.
_AGREEING = 0.04
#: The evidence that each further face size between them takes away.
_DISAGREEMENT = 15.0


class Anchors(NamedTuple):
    points: Array  #: (70,) complex pixels
    #: (70,) 0 to 1: the product of the networks' squared probabilities that each point is in sight.
    #: They are nearly sure of one in plain sight, so any doubt should count heavily.
    visible: Array
    evidence: float  #: the logit of this being a face
    pose: Similarity


class AnchorFinder:
    """Each method takes any number of faces, which share each network's call."""

    def __init__(self, folder: str = "") -> None:
        self._face, self._eye, self._mouth = (
            Network(part.network, folder) for part in (FACE, EYE, MOUTH)
        )
        self.pose = PoseFitter(as_complex(mean_face(folder)))

    def whole(
        self, pyramid: Pyramid, poses: Sequence[Similarity], *, mirrored: bool = False
    ) -> list[Anchors]:
        """The faces that should be at these poses."""
        windows, faces = [parts.face_window(pose, mirrored=mirrored) for pose in poses], []
        outputs = self._face.infer(pyramid, windows)
        for row, window in enumerate(windows):
            points, visible = np.empty(lm.COUNT, complex), np.empty(lm.COUNT)
            decode(outputs[row], window, FACE.points, points, visible, False)
            faces.append(Anchors(points, visible, outputs.item(row, -1), self.pose(points)))
        return faces

    def centred(
        self,
        pyramid: Pyramid,
        poses: Sequence[Similarity],
        hopeless: float = HOPELESS,
        retries: int = 2,
    ) -> list[Anchors]:
        """As `whole`, and again from where each face turns out to be, if that is off centre."""
        faces = self.whole(pyramid, poses)
        for index, (face, pose) in enumerate(zip(faces, poses, strict=True)):
            off = abs(face.pose(MIDDLE) - pose(MIDDLE)) + abs(face.pose.axis - pose.axis)
            if retries and off > _CENTRED * pose.size and face.evidence > hopeless:
                (faces[index],) = self.centred(pyramid, [face.pose], hopeless, retries - 1)
        return faces

    def refined(
        self, pyramid: Pyramid, faces: Sequence[Anchors], zoom: float = 1, *, mirrored: bool = False
    ) -> list[Anchors]:
        """With their eyes, brows, nose and mouth from close crops. `mirrored` is for the mouth."""
        eyes = [
            parts.eye_window(face.points, zoom * face.pose.axis, left=left)
            for face in faces
            for left in (False, True)
        ]
        mouths = [
            parts.mouth_window(f.points, zoom * f.pose.axis, mirrored=mirrored) for f in faces
        ]
        of_eyes, of_mouths = self._eye.infer(pyramid, eyes), self._mouth.infer(pyramid, mouths)
        refined = []
        for index, face in enumerate(faces):
            points, visible, pair = (
                face.points.copy(),
                face.visible.copy(),
                (2 * index, 2 * index + 1),
            )
            for row in pair:
                decode(of_eyes[row], eyes[row], EYE.points, points, visible, True)
            decode(of_mouths[index], mouths[index], MOUTH.points, points, visible, True)
            clearer = max(of_eyes.item(row, -1) for row in pair)
            evidence = face.evidence + _EYE_EVIDENCE * (clearer - face.evidence)
            refined.append(Anchors(points, visible, evidence, face.pose))
        return refined

    def verified(self, pyramid: Pyramid, pose: Similarity) -> Anchors:
        """The mean of a new face as it is and in a mirror, refined.

        The two agree on a face, and seldom on anything else. That adds to the evidence.
        """
        (plain,), (mirror,) = (self.whole(pyramid, [pose], mirrored=m) for m in (False, True))
        rough = [self._mean(plain, mirror)]
        face = self._mean(
            *self.refined(pyramid, rough, 1.05), *self.refined(pyramid, rough, 0.93, mirrored=True)
        )._replace(pose=rough[0].pose)
        weights = plain.visible + mirror.visible + 0.1  # points under a mask are guesses
        apart = float(np.average(abs(plain.points - mirror.points), weights=weights))
        doubt = _DISAGREEMENT * max(apart / face.pose.size - _AGREEING, 0)
        return face._replace(evidence=face.evidence - doubt)

    def _mean(self, one: Anchors, other: Anchors) -> Anchors:
        points, visible = (one.points + other.points) / 2, (one.visible + other.visible) / 2
        return Anchors(points, visible, (one.evidence + other.evidence) / 2, self.pose(points))
