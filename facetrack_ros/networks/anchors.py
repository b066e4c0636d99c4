"""Anchors from three networks: one sees the whole face, and two look closely at eyes and mouth."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import PoseFitter, as_complex
from facetrack_ros.geometry.windows import Pyramid, Window, standardised
from facetrack_ros.models import mean_face
from facetrack_ros.networks import parts
from facetrack_ros.networks.parts import EYE, FACE, MOUTH, Part
from facetrack_ros.networks.runtime import Network, sigmoid

#: The points of the close looks, in their order.
CLOSE_POINTS = np.r_[EYE.points, lm.MIRROR[EYE.points], MOUTH.points]
_MOUTH_MIRROR = np.argmax(lm.MIRROR[MOUTH.points][:, None] == MOUTH.points, axis=1)
#: How much a close look counts against the whole face's, which knows the context.
CLOSE_SHARE = np.select(
    [np.isin(CLOSE_POINTS, each) for each in (np.r_[17:27], lm.NOSE, (68, 69))],
    [0.72, 0.6, 1],
    0.88,
)


class Look(NamedTuple):
    """What a network makes of its windows."""

    points: Array  #: complex pixels
    seen: Array  #: the probability that each is in sight
    evidence: float  #: the logit of a face, in the clearest window


class Anchors(NamedTuple):
    points: Array  #: (70,) complex pixels
    #: (70,) 0 to 1: the product of the networks' squared probabilities that each point is in sight.
    #: They are nearly sure of one in plain sight, so any doubt should count heavily.
    visible: Array
    evidence: float  #: the logit of this being a face
    a: complex  #: with t, the pose of the mean face
    t: complex

    @property
    def inner_points_visible(self) -> bool:
        return bool(min(self.visible[len(lm.JAW) :].tolist()) > 0.5)


class AnchorFinder:
    def __init__(self, folder: str = "") -> None:
        self._networks = {
            part: Network(part.network, folder, any_shape=part is EYE)
            for part in (FACE, EYE, MOUTH)
        }
        self.pose = PoseFitter(as_complex(mean_face(folder)))

    def whole(self, pyramid: Pyramid, a: complex, t: complex, *, mirrored: bool = False) -> Anchors:
        """A look at the face that should be at this pose."""
        window = parts.face_window(a, t)
        points, seen, evidence = self._look(FACE, pyramid, [Window(*window[:2], mirrored)])
        if mirrored:
            points, seen = points[lm.MIRROR], seen[lm.MIRROR]
        return Anchors(points, seen * seen, evidence, *self.pose(points))

    def settled(self, pyramid: Pyramid, a: complex, t: complex, hopeless: float = -2.0) -> Anchors:
        """Looks again, twice at most, while the face turns out to be off the window's centre."""
        for _ in range(3):
            face = self.whole(pyramid, a, t)
            off = abs(face.t + 0.6j * face.a - t - 0.6j * a) + abs(face.a - a)
            if off < 0.2 * abs(a) or face.evidence < hopeless:
                break
            a, t = face.a, face.t
        return face

    def verified(self, pyramid: Pyramid, face: Anchors) -> Anchors:
        """The mean of looks at a new face as it is and in a mirror, refined.

        The two looks agree on a face, and seldom on anything else. That adds to the evidence.
        """
        looks = [self.whole(pyramid, face.a, face.t, mirrored=side) for side in (False, True)]
        mean = Anchors(*((first + second) / 2 for first, second in zip(*looks, strict=True)))
        closer = [
            self._close_looks(pyramid, mean.points, mean.a * zoom, flip)
            for zoom, flip in ((1.05, False), (0.93, True))
        ]
        close = Look(*((first + second) / 2 for first, second in zip(*closer, strict=True)))
        mean = merged(mean, close, CLOSE_SHARE)
        weights = looks[0].visible + looks[1].visible + 0.1  # points under a mask are guesses
        apart = np.average(np.abs(looks[0].points - looks[1].points), weights=weights) / abs(mean.a)
        return mean._replace(evidence=mean.evidence - 15 * max(float(apart) - 0.04, 0))

    def read(self, part: Part, windows: list[Window], crops: list[Array]) -> Look:
        """The points of all `crops`, which were cut from those windows."""
        outputs = self._networks[part](np.array([standardised(crop) for crop in crops]))
        outputs, end = outputs.astype(np.float64), 2 * len(part.points)
        points = [
            window.to_image(row[:end].view(np.complex128))
            for window, row in zip(windows, outputs, strict=True)
        ]
        seen = sigmoid(outputs[:, end:-1].ravel())
        return Look(np.concatenate(points), seen, max(outputs[:, -1].tolist()))

    def _look(self, part: Part, pyramid: Pyramid, windows: list[Window]) -> Look:
        return self.read(part, windows, [pyramid.cut(window, part.size) for window in windows])

    def _close_looks(self, pyramid: Pyramid, points: Array, a: complex, mirrored: bool) -> Look:
        """`mirrored` applies to the mouth. Each eye is always seen as a right one."""
        eyes, (lips,) = parts.close_windows(points, a).values()
        mouth = self._look(MOUTH, pyramid, [lips._replace(mirrored=mirrored)])
        if mirrored:
            mouth = Look(mouth.points[_MOUTH_MIRROR], mouth.seen[_MOUTH_MIRROR], mouth.evidence)
        return joined(self._look(EYE, pyramid, eyes), mouth)


def joined(eyes: Look, mouth: Look) -> Look:
    """The evidence is the clearer eye's, since a mask or a turn may hide all else."""
    points = np.concatenate((eyes.points, mouth.points))
    return Look(points, np.concatenate((eyes.seen, mouth.seen)), eyes.evidence)


def merged(face: Anchors, close: Look, share: Array) -> Anchors:
    """A close look wins where it sees its point. Under a cover, the whole face knows better."""
    points, visible = face.points.copy(), face.visible.copy()
    before = points[CLOSE_POINTS]
    points[CLOSE_POINTS] = before + (close.points - before) * (
        np.minimum(1.25 * close.seen, 1.0) * share
    )
    visible[CLOSE_POINTS] *= close.seen * close.seen
    return Anchors(points, visible, 0.85 * face.evidence + 0.15 * close.evidence, face.a, face.t)
