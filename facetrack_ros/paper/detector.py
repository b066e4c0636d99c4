"""Finds faces and their features as the two papers do, with no neural network.

Stereo, skin colour and Viola-Jones propose rough eyes. The corner cascades then place the face,
and their votes decide whether it is one. Points are complex numbers x + iy in the image.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.faces import FaceRegion
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.paper.anchors import ANCHORS, MeanFace
from facetrack_ros.paper.corners import CORNERS, CornerDetector
from facetrack_ros.paper.eye_pairs import find_eyes, skin_regions
from facetrack_ros.paper.nose import find_nose
from facetrack_ros.paper.view import EYE_PIXELS, EYES, View
from facetrack_ros.paper.viola_jones import FaceCascade, box_around

#: A corner with fewer votes counts as unseen.
_SEEN = 1.8
#: The sum of the seen corners' votes that confirms a Viola-Jones box, and that needs no box.
_CONFIRMS, _SUFFICES = 10.0, 13.0


@dataclass(frozen=True, eq=False)
class Detection:
    points: Array  #: (70,)
    unseen: Array  #: the indices of the points that rest on a corner which was not found
    votes: float

    @property
    def eyes(self) -> Array:
        return landmarks.eye_centres(self.points)

    @property
    def confidence(self) -> float:
        """0.5 for a face that only just passes, and near 1 for a clear one."""
        return 1 / (1 + math.exp((_CONFIRMS - self.votes) / 2))


def same_place(eyes: Array, others: Array) -> bool:
    """Whether two (2,) pairs of eyes are too close to belong to two visible faces."""
    size = max(abs(eyes[1] - eyes[0]), abs(others[1] - others[0]))
    return bool(abs(eyes.mean() - others.mean()) < 1.1 * size)


class PaperDetector:
    def __init__(self, folder: str = "") -> None:
        self.mean_face = MeanFace(folder)
        self.rejection = ""
        self._skin = SkinModel.load(folder)
        self._faces = FaceCascade(folder)
        self._corners = CornerDetector(folder)

    def sweep(
        self, image: Array, pyramid: Pyramid, regions: tuple[FaceRegion, ...], known: list[Array]
    ) -> Iterator[Detection]:
        """The faces other than those with the `known` eyes. It searches only as far as is read."""
        known = list(known)
        self.rejection = "" if known else "Viola-Jones: no frontal face in the image"
        for rough in self._proposals(image, pyramid, regions, known):
            if any(same_place(rough, eyes) for eyes in known):
                continue
            holes = find_eyes(image, self._skin, *box_around(rough)) if image.ndim == 3 else None
            starts = [rough] if holes is None else [holes, rough]
            best = max((self._place(pyramid, eyes) for eyes in starts), key=lambda d: d.votes)
            if best.votes < _CONFIRMS:
                self.rejection = "corner cascades: no eye and mouth corners in the face's box"
            elif not any(same_place(best.eyes, eyes) for eyes in known):
                self.rejection = ""
                known.append(best.eyes)
                yield best

    def around(self, pyramid: Pyramid, eyes: Array) -> Detection | None:
        """The face that a track holds, or has just slipped from."""
        found = self._place(pyramid, eyes)
        if found.votes >= _SUFFICES:
            return found
        for rough in self._faces.in_view(View(pyramid, eyes))[:1]:
            found = max(found, self._place(pyramid, rough), key=lambda d: d.votes)
            if found.votes >= _CONFIRMS:
                return found
        return None

    def _proposals(
        self, image: Array, pyramid: Pyramid, regions: tuple[FaceRegion, ...], known: list[Array]
    ) -> Iterator[Array]:
        for region in regions:
            yield from self._faces.in_region(pyramid, region)
        yield from self._faces.in_frame(pyramid)
        if image.ndim == 3:  # eyes in the skin reveal a head that is rolled too far for the sweep
            for centre, width in skin_regions(image, self._skin):
                if any(abs(centre - eyes.mean()) < abs(eyes[1] - eyes[0]) for eyes in known):
                    continue
                holes = find_eyes(image, self._skin, centre, width)
                if holes is not None:
                    yield from self._faces.in_view(View(pyramid, holes))

    def _place(self, pyramid: Pyramid, eyes: Array) -> Detection:
        """Fits the mean face to the four corners, which are sought again from the first fit."""
        mean_face, view = self.mean_face, View(pyramid, eyes)
        expected = EYES.mean() + EYE_PIXELS * mean_face.points[CORNERS]
        for _ in range(2):
            corners, votes = self._corners.find(view, expected)
            seen = votes > _SEEN
            if seen.sum() < 2:
                return Detection(view.to_image(mean_face.points), CORNERS, 0.0)
            corners = view.to_image(np.where(seen, corners, expected))
            weights = np.where(seen, 1, 0.05)
            view = View(
                pyramid, landmarks.eye_centres(mean_face.fitted(0, CORNERS, corners, weights))
            )
        turn = mean_face.turn(view)
        points = mean_face.fitted(turn, CORNERS, corners, weights)
        shifts = np.where(seen, corners - points[CORNERS], 0)
        for moved, shift in zip(
            (landmarks.RIGHT_EYE, landmarks.LEFT_EYE, *CORNERS[2:]), shifts, strict=True
        ):
            points[moved] += shift
        nose = view.to_image(find_nose(view, view.from_image(points[landmarks.NOSE_TIP])))
        points = mean_face.through(turn, points[ANCHORS], nose)
        return Detection(points, CORNERS[~seen], float(votes[seen].sum()))
