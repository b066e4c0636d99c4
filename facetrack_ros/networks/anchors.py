"""Anchors from three networks: one sees the whole face, and two look closely at eyes and mouth."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from facetrack_ros import landmarks as lm
from facetrack_ros.arrays import Array
from facetrack_ros.models import mean_face
from facetrack_ros.networks import parts
from facetrack_ros.networks.parts import EYE, FACE, MOUTH, Part
from facetrack_ros.networks.runtime import Network, sigmoid
from facetrack_ros.similarity import PoseFitter, as_complex
from facetrack_ros.windows import Pyramid, Window, standardised

_CLOSE_POINTS = np.r_[EYE.points, lm.MIRROR[EYE.points], MOUTH.points]
_MOUTH_MIRROR = np.argmax(lm.MIRROR[MOUTH.points][:, None] == MOUTH.points, axis=1)
#: How much a close look counts against the whole face's, which knows the context.
_CLOSE_SHARE = np.select(
    [np.isin(_CLOSE_POINTS, each) for each in (np.r_[17:27], lm.NOSE, (68, 69))],
    [0.72, 0.6, 1],
    0.88,
)
#: In a carried face the other side is an earlier frame, which may not hold back lids or lips.
_CARRIED_SHARE = np.where(_CLOSE_SHARE > 0.8, 1, _CLOSE_SHARE)
#: Among those, the ones that expressions hardly move: the eyes' corners and the nose.
_RIGID = np.flatnonzero(np.isin(_CLOSE_POINTS, [36, 39, 42, 45, 29, 30, 33]))

#: The share of the lower lip's movement that each point of the jaw makes with it.
_WITH_THE_LIP = 0.6 * np.maximum(1 - ((lm.JAW - lm.CHIN_TIP) / 5) ** 2, 0)
_LOWER_LIP = _CLOSE_POINTS.tolist().index(57)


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
        return bool(self.visible[len(lm.JAW) :].min() > 0.5)


class AnchorFinder:
    def __init__(self, folder: str = "") -> None:
        self._networks = {
            part: Network(part.network, folder, any_shape=part is EYE)
            for part in (FACE, EYE, MOUTH)
        }
        self.pose = PoseFitter(as_complex(mean_face(folder)))

    def whole(self, pyramid: Pyramid, a: complex, t: complex, *, mirrored: bool = False) -> Anchors:
        """A look at the face that should be at this pose."""
        window = parts.face_window(a, t)._replace(mirrored=mirrored)
        points, visible, evidence = self._look(FACE, pyramid, [window])
        if mirrored:
            points, visible = points[lm.MIRROR], visible[lm.MIRROR]
        return Anchors(points, sigmoid(visible) ** 2, evidence, *self.pose(points))

    def settled(self, pyramid: Pyramid, a: complex, t: complex, hopeless: float = -2.0) -> Anchors:
        """Looks again, twice at most, while the face turns out to be off the window's centre."""
        for _ in range(3):
            face = self.whole(pyramid, a, t)
            off = abs(face.t + 0.6j * face.a - t - 0.6j * a) + abs(face.a - a)
            if off < 0.2 * abs(a) or face.evidence < hopeless:
                break
            a, t = face.a, face.t
        return face

    def refined(self, pyramid: Pyramid, face: Anchors) -> Anchors:
        """`face`, with the points of its eyes, brows, nose and mouth from close looks."""
        return _merged(face, *self._close_looks(pyramid, face.points, face.a), _CLOSE_SHARE)

    def carried(self, pyramid: Pyramid, face: Anchors, shift: complex) -> tuple[Anchors, float]:
        """A recent `face` that has slid a little, by about `shift`, from close looks alone.

        The jaw follows the eyes, nose and lip. The number is how much the face's shape has
        changed, in face sizes, which says how far to trust that.
        """
        close, seen, evidence = self._close_looks(pyramid, face.points + shift, face.a)
        before = face.points[_CLOSE_POINTS]
        t = complex((close - before)[_RIGID].mean())
        moved = face._replace(points=face.points + t, t=face.t + t)
        moves = close - before - t
        moved.points[lm.JAW] += _WITH_THE_LIP * moves[_LOWER_LIP]
        change = np.abs(moves).max() / abs(face.a)
        return _merged(moved, close, seen, evidence, _CARRIED_SHARE), float(change)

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
        close, seen, evidence = (
            (first + second) / 2 for first, second in zip(*closer, strict=True)
        )
        mean = _merged(mean, close, seen, evidence, _CLOSE_SHARE)
        weights = looks[0].visible + looks[1].visible + 0.1  # points under a mask are guesses
        apart = np.average(np.abs(looks[0].points - looks[1].points), weights=weights) / abs(mean.a)
        return mean._replace(evidence=mean.evidence - 15 * max(float(apart) - 0.04, 0))

    def _close_looks(
        self, pyramid: Pyramid, points: Array, a: complex, mirrored: bool = False
    ) -> tuple[Array, Array, float]:
        """`mirrored` applies to the mouth. Each eye is always seen as a right one.

        The evidence is the clearer eye's, since a mask or a turn may hide all else.
        """
        sides = [parts.eye_window(points, a), parts.eye_window(points, a, left=True)]
        eyes = self._look(EYE, pyramid, sides)
        lips, visible, _ = self._look(
            MOUTH, pyramid, [parts.mouth_window(points, a)._replace(mirrored=mirrored)]
        )
        if mirrored:
            lips, visible = lips[_MOUTH_MIRROR], visible[_MOUTH_MIRROR]
        seen = sigmoid(np.concatenate([eyes[1], visible]))
        return np.concatenate([eyes[0], lips]), seen, eyes[2]

    def _look(
        self, part: Part, pyramid: Pyramid, windows: list[Window]
    ) -> tuple[Array, Array, float]:
        """All windows' points in the image, their logits of visibility, and the best evidence."""
        crops = np.array([standardised(pyramid.cut(window, part.size)) for window in windows])
        outputs, count = self._networks[part](crops), len(part.points)
        u = outputs[:, : 2 * count].astype(np.float64).view(np.complex128)
        points = np.concatenate(
            [window.to_image(row) for window, row in zip(windows, u, strict=True)]
        )
        return points, outputs[:, 2 * count : -1].ravel(), float(outputs[:, -1].max())


def _merged(
    face: Anchors, close: Array, seen: Array, evidence: float, share: Array | float
) -> Anchors:
    """A close look wins where it sees its point. Under a cover, the whole face knows better."""
    points, visible = face.points.copy(), face.visible.copy()
    points[_CLOSE_POINTS] += (close - points[_CLOSE_POINTS]) * np.minimum(1.25 * seen, 1) * share
    visible[_CLOSE_POINTS] *= seen**2
    return Anchors(points, visible, 0.85 * face.evidence + 0.15 * evidence, face.a, face.t)
