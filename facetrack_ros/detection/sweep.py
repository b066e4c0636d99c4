"""Where new faces may be: a sweep of the frame, and what stereo and skin colour propose.

A *lean* is the number of quarter turns by which faces are rolled clockwise, as they are for a
camera on its side.
"""

from __future__ import annotations

import math
from collections.abc import Collection
from functools import lru_cache

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.detection.stillness import sampled_sparsely
from facetrack_ros.faces import FaceRegion
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.landmarks import EYE_DISTANCE
from facetrack_ros.networks.detector import Detector, Proposal
from facetrack_ros.networks.sheets import Sheet
from facetrack_ros.timing.schedule import Schedule

#: The least score of the detector. In a first sweep it halves at each level, with the clutter.
_LEAST = 0.06
#: The same where depth or colour already suggest a face.
_LEAST_IF_PROPOSED = 0.03
#: The same at an unusual lean, where only a clear face is believed.
_LEAST_IF_LEANING = 0.2
#: A level with more pixels than this is swept in bands, which take turns.
_BAND_PIXELS = 90_000
#: Rows that two bands share.
_BAND_OVERLAP = 32
#: An image of up to so many pixels is swept at its full size too, when it is swept whole.
_FINE_PIXELS = 1_000_000
#: So many of the coarsest levels share a sheet.
_TOGETHER = 4
_LEVELS = 10
#: A sweep of a stream is done in so many parts, so that none of them takes long.
PARTS = 3

Band = tuple[int, slice]  #: a level of the pyramid, and some of its rows


class Sweep:
    def __init__(self, folder: str = "") -> None:
        self._detector = Detector(folder)
        self._skin = SkinModel.load(folder)
        self.reset()

    def reset(self) -> None:
        self._parts = 0  # so far, so that bands, skin blobs and leans take turns
        self._small_turns = 0  # the same for small faces at unusual leans
        self._leaning: list[Proposal] = []  # found on the second part's sheets, for the third
        self._schedule = Schedule()

    def whole(self, frame: Frame) -> list[Proposal]:
        """The upright faces anywhere in the frame."""
        finest = int(math.prod(frame.left.shape[:2]) > _FINE_PIXELS)
        found = self._everywhere(frame, finest, [0])
        return found + self._near(frame, self._skin_blobs(frame.left), [0])

    def leaning(self, frame: Frame) -> list[Proposal]:
        return self._everywhere(frame, 1, [1, 2, 3])

    def next_part(self, frame: Frame, leans: Collection[int], *, thorough: bool) -> list[Proposal]:
        """A stream's smallest faces, its larger ones, and then one skin blob and one unusual lean.

        The first two are at the usual `leans`. A large level is swept in one of its bands only.
        """
        (turn, part), self._parts = divmod(self._parts, PARTS), self._parts + 1
        levels = _levels(*frame.left.shape[:2], 1) or [[(1, slice(0, 1))]]
        finest, *coarser = (bands[turn % len(bands)] for bands in levels)
        if part == 0:
            return self._in_sheets(_sheets(frame, [finest]), leans, _LEAST)
        if part == 1:
            sheets = _sheets(frame, coarser)
            shared = sheets if thorough else sheets[-1:]
            self._leaning = self._in_sheets(shared, [1 + turn % 3], _LEAST_IF_LEANING)
            return self._in_sheets(sheets, leans, _LEAST)
        blobs = self._skin_blobs(frame.left)
        found = self._near(frame, blobs and [blobs[turn % len(blobs)]], leans)
        if thorough and self._schedule.due("small leaning faces", frame.stamp):
            turn, self._small_turns = self._small_turns, self._small_turns + 1
            sheets = _sheets(frame, [levels[0][turn // 3 % len(levels[0])]])
            self._leaning = self._in_sheets(sheets, [1 + turn % 3], _LEAST_IF_LEANING)
        return found + self._leaning

    def in_region(self, frame: Frame, region: FaceRegion, leans: Collection[int]) -> list[Proposal]:
        """Depth gives the size to expect, so this finds faces that are too small for the sweep."""
        if frame.rig is None:
            return []
        x, y, width, height = region.box.tolist()
        size = EYE_DISTANCE * frame.rig.focal / float(region.position[2])
        return self._near(frame, [(complex(x + width / 2, y + height / 2), size)], leans)

    def _everywhere(self, frame: Frame, finest: int, leans: list[int]) -> list[Proposal]:
        return [
            proposal
            for bands in _levels(*frame.left.shape[:2], finest)
            for band in bands
            for proposal in self._in_sheets(_sheets(frame, [band]), leans, _LEAST / 2 ** band[0])
        ]

    def _in_sheets(
        self, sheets: list[Sheet], leans: Collection[int], least: float
    ) -> list[Proposal]:
        find = self._detector.in_sheet
        return [each for sheet in sheets for lean in leans for each in find(sheet, least, lean)]

    def _near(
        self, frame: Frame, places: list[tuple[complex, float]], leans: Collection[int]
    ) -> list[Proposal]:
        """Around each centre, of about that face size."""
        near = self._detector.near
        return [
            proposal
            for centre, size in places
            for lean in leans
            for proposal in near(frame.pyramid, centre, size * 1j**lean, _LEAST_IF_PROPOSED)
        ]

    def _skin_blobs(self, image: Array) -> list[tuple[complex, float]]:
        """The centre and face size of up to four compact patches of skin colour."""
        if image.ndim == 2:
            return []
        small, step = sampled_sparsely(image)
        mask = self._skin.mask(small).view(np.uint8)
        stats = cv2.connectedComponentsWithStats(mask, connectivity=4)[2][1:]
        compact = [
            (area, step * complex(x + w / 2, y + h / 2), step * w / 2.1)
            for x, y, w, h, area in stats.tolist()
            if w >= 3 and area > 0.45 * w * h and abs(h - 1.4 * w) < w
        ]
        return [blob[1:] for blob in sorted(compact, key=lambda blob: -blob[0])[:4]]


def _sheets(frame: Frame, bands: list[Band]) -> list[Sheet]:
    groups = [[band] for band in bands[:-_TOGETHER]] + [bands[-_TOGETHER:]]
    return [Sheet(frame.pyramid, group) for group in groups if group]


@lru_cache(maxsize=4)
def _levels(height: int, width: int, finest: int) -> list[list[Band]]:
    """The bands of each level that can hold a face."""
    levels = [level for level in range(finest, _LEVELS) if min(height, width) >> level >= 12]
    return [_bands(level, -(-height >> level), -(-width >> level)) for level in levels]


def _bands(level: int, height: int, width: int) -> list[Band]:
    count = math.ceil(height * width / _BAND_PIXELS)
    rows = min(height, math.ceil(height / count) + _BAND_OVERLAP)
    tops = np.linspace(0, height - rows, count).astype(int).tolist()
    return [(level, slice(top, top + rows)) for top in tops]
