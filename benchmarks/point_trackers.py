"""The trackers that the relaxation paper compares. Each follows the two eyes and the nose.

A tracker takes BGR frames, the seconds between them and the (3,) points x + iy in the first.
It yields the points in each later frame.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import cache, partial

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex, as_points
from facetrack_ros.paper.tracker import PaperTracker
from facetrack_ros.paper.triangle import TEMPLATE, Triangle, refined_peak
from facetrack_ros.paper.view import EYE_PIXELS
from facetrack_ros.tracking.identity import new_ids
from facetrack_ros.tracking.settings import TrackerSettings

Tracker = Callable[[list[Array], float, Array], Iterator[Array]]


def eyes_and_nose(points: Array) -> Array:
    """(70, 2) landmarks as the (3,) points that are tracked."""
    return as_complex(np.vstack([landmarks.eye_centres(points), points[landmarks.NOSE_TIP]]))


def _template_side(points: Array) -> int:
    """The same share of the eye distance as relaxation's templates cover."""
    return int(abs(points[1] - points[0]) * TEMPLATE / EYE_PIXELS) | 1


def _greys(images: list[Array]) -> Iterator[Array]:
    return (cv2.cvtColor(image, cv2.COLOR_BGR2GRAY) for image in images)


def block_matching(images: list[Array], period: float, points: Array) -> Iterator[Array]:
    """Each point goes to the best correlation with its last window, within one eye distance."""
    side, reach = _template_side(points), round(abs(points[1] - points[0]))
    greys = _greys(images)
    last = next(greys)
    for grey in greys:
        shifts = []
        for centre in as_points(points).tolist():
            area = cv2.getRectSubPix(grey, (side + 2 * reach,) * 2, centre)
            block = cv2.getRectSubPix(last, (side, side), centre)
            scores = cv2.matchTemplate(area, block, cv2.TM_CCOEFF_NORMED)
            shifts.append(refined_peak(scores, *cv2.minMaxLoc(scores)[3]) - reach * (1 + 1j))
        moved = np.clip(as_points(points + shifts), 0, np.array(grey.shape[::-1]) - 1)
        points, last = as_complex(moved), grey
        yield points


def klt(images: list[Array], period: float, points: Array, levels: int) -> Iterator[Array]:
    """OpenCV's Lucas-Kanade tracker. A point that it gives up stays where it was."""
    window = (_template_side(points),) * 2
    greys = _greys(images)
    last, places = next(greys), as_points(points).astype(np.float32)
    for grey in greys:
        moved, found, _ = cv2.calcOpticalFlowPyrLK(
            last, grey, places, None, winSize=window, maxLevel=levels - 1
        )
        places, last = np.where(found, moved, places), grey
        yield as_complex(places)


def relaxation(images: list[Array], period: float, points: Array) -> Iterator[Array]:
    """The preset's relaxation alone, with no reinitialisation."""
    triangle = Triangle(Pyramid(images[0]), points)
    for image in images[1:]:
        triangle.follow(Pyramid(image))
        yield triangle.points


_paper_tracker = cache(PaperTracker)


def whole_preset(images: list[Array], period: float, points: Array) -> Iterator[Array]:
    """Detection, relaxation, MAD and reinitialisation. Without a face, the last points stand."""
    tracker, settings = _paper_tracker(), TrackerSettings(preset="paper", max_faces=1)
    tracker.reset(new_ids("", 0))
    for index, image in enumerate(images):
        for face in tracker.track(Frame(index * period, image), (), settings).faces:
            points = eyes_and_nose(face.landmarks)
        if index:
            yield points


TRACKERS: dict[str, Tracker] = {
    "Block matching": block_matching,
    "KLT, one level": partial(klt, levels=1),
    "KLT, pyramidal": partial(klt, levels=4),
    "Relaxation": relaxation,
    "Whole `paper` tracker": whole_preset,
}
