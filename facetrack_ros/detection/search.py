"""Where to look for new faces: a sweep of the frame, and what stereo and skin colour propose."""

from __future__ import annotations

import math
from functools import lru_cache

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.detection.stillness import sampled_sparsely
from facetrack_ros.faces import FaceRegion
from facetrack_ros.frame import Frame
from facetrack_ros.networks.detector import Detector, Proposal
from facetrack_ros.networks.sheets import Sheet

#: The least score of the detector in a sweep, and where depth or colour already suggest a face.
_LEAST, _LEAST_IF_PROPOSED = 0.06, 0.03
#: The same at another lean than the last faces', where only a clear face is believed.
_LEANING = 0.2
#: The same in a first sweep, at full size. It halves at each level, where there is less clutter.
_LEAST_AT_FIRST = 0.06
#: A level with more pixels than this is swept in bands, which take turns.
_BAND_PIXELS = 90_000
_BAND_OVERLAP = 32
#: An image of up to so many pixels is swept at its full size too, when it is swept whole.
_FINE_PIXELS = 1_000_000
#: Seconds between searches for the smallest faces at another lean.
_THOROUGH = 0.9
#: So many of the coarsest levels share a sheet.
_TOGETHER = 4
_EYE_DISTANCE = 0.063  # metres
_LEVELS = 10
#: A sweep of a stream is done in so many parts, so that none of them takes long.
PARTS = 3


class Search:
    def __init__(self, folder: str = "") -> None:
        self._detector = Detector(folder)
        self._skin = SkinModel.load(folder)
        self.reset()

    def reset(self) -> None:
        self._parts = 0  # so far, so that bands, skin blobs and leans take turns
        self._sheets: list[Sheet] = []  # of the larger faces, to be turned in the next part
        self._leans, self._thorough = 0, -math.inf  # those searches so far, and the last stamp
        #: The quarter turns by which faces lean clockwise, as they do for a camera on its side.
        self.lean = 0

    def whole(self, frame: Frame) -> list[Proposal]:
        """The faces anywhere in the frame."""
        finest = int(math.prod(frame.left.shape[:2]) > _FINE_PIXELS)
        found = self._everywhere(frame, finest, [self.lean])
        return found + self._in_blobs(frame, self._skin_blobs(frame.left))

    def at_other_leans(self, frame: Frame) -> list[Proposal]:
        return self._everywhere(frame, 1, [lean for lean in range(4) if lean != self.lean])

    def next_part(self, frame: Frame, *, thorough: bool) -> list[Proposal]:
        """A stream's smallest faces, its larger ones, and a patch of skin: `PARTS` in turn.

        A large level is swept in one of its bands only. Small faces at other leans are `thorough`.
        """
        (turn, part), self._parts = divmod(self._parts, PARTS), self._parts + 1
        finest, *levels = _levels(*frame.left.shape[:2], 1) or [(1, [slice(0, 1)])]
        find, pyramid = self._detector.in_sheet, frame.pyramid
        if part == 0:
            return find(Sheet(pyramid, [_band(finest, turn)]), _LEAST, self.lean)
        if part == 1:
            bands = [_band(level, turn) for level in levels]
            alone = max(len(bands) - _TOGETHER, 0)
            groups = [*([band] for band in bands[:alone]), bands[alone:]]
            self._sheets = [Sheet(pyramid, group) for group in groups if group]
            return [each for sheet in self._sheets for each in find(sheet, _LEAST, self.lean)]
        sheets, other = self._sheets if thorough else self._sheets[-1:], turn
        if thorough and frame.stamp - self._thorough >= _THOROUGH:
            other, self._leans, self._thorough = self._leans, self._leans + 1, frame.stamp
            sheets = [Sheet(pyramid, [_band(finest, other // 3)])]
        blobs, lean = self._skin_blobs(frame.left), (self.lean + 1 + other % 3) % 4
        found = self._in_blobs(frame, blobs and [blobs[turn % len(blobs)]])
        return found + [each for sheet in sheets for each in find(sheet, _LEANING, lean)]

    def _everywhere(self, frame: Frame, finest: int, leans: list[int]) -> list[Proposal]:
        found = []
        for level, bands in _levels(*frame.left.shape[:2], finest):
            for sheet in (Sheet(frame.pyramid, [(level, rows)]) for rows in bands):
                for lean in leans:
                    found += self._detector.in_sheet(sheet, _LEAST_AT_FIRST / 2**level, lean)
        return found

    def _in_blobs(self, frame: Frame, blobs: list[tuple[complex, float]]) -> list[Proposal]:
        near, turn = self._detector.near, 1j**self.lean
        return [
            each
            for centre, size in blobs
            for each in near(frame.pyramid, centre, size * turn, _LEAST_IF_PROPOSED)
        ]

    def in_region(self, frame: Frame, region: FaceRegion) -> list[Proposal]:
        """Depth gives the size to expect, so this finds faces that are too small for the sweep."""
        if frame.rig is None:
            return []
        x, y, width, height = region.box.tolist()
        size = _EYE_DISTANCE * frame.rig.focal / float(region.position[2])
        centre = complex(x + width / 2, y + height / 2)
        return self._detector.near(frame.pyramid, centre, size * 1j**self.lean, _LEAST_IF_PROPOSED)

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


def _band(level: tuple[int, list[slice]], turn: int) -> tuple[int, slice]:
    return level[0], level[1][turn % len(level[1])]


@lru_cache(maxsize=4)
def _levels(height: int, width: int, finest: int) -> list[tuple[int, list[slice]]]:
    """Each level that can hold a face, with its bands."""
    levels = [level for level in range(finest, _LEVELS) if min(height, width) >> level >= 12]
    return [(level, _bands(-(-height >> level), -(-width >> level))) for level in levels]


def _bands(height: int, width: int) -> list[slice]:
    count = math.ceil(height * width / _BAND_PIXELS)
    rows = min(height, math.ceil(height / count) + _BAND_OVERLAP)
    return [slice(top, top + rows) for top in np.linspace(0, height - rows, count).astype(int)]
