"""Where to look for new faces: a sweep of the frame, and what stereo and skin colour propose."""

from __future__ import annotations

import math
from functools import lru_cache

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.faces import FaceRegion
from facetrack_ros.frame import Frame
from facetrack_ros.networks.detector import TYPICAL_SIZE, Detector, Proposal

#: The least score of the detector in a sweep, and where depth or colour already suggest a face.
_LEAST, _LEAST_IF_PROPOSED = 0.06, 0.03
#: The same in a first sweep, at full size. It halves at each level, where there is less clutter.
_LEAST_AT_FIRST = 0.06
#: A level with more pixels than this is swept in bands, which take turns.
_BAND_PIXELS = 90_000
_BAND_OVERLAP = 32
#: An image of up to so many pixels is swept at its full size too, when it is swept whole.
_FINE_PIXELS = 1_000_000
#: At other leans, faces under this many pixels are sought in one of so many rounds only.
_SMALLEST_LEANING, _THOROUGH = 26.0, 5
_EYE_DISTANCE = 0.063  # metres
_SKIN_GRID, _LEVELS = 80, 10
#: A sweep of a stream is spread over so many frames, so that none of them takes long.
PARTS = 3


class Search:
    def __init__(self, folder: str = "") -> None:
        self._detector = Detector(folder)
        self._skin = SkinModel.load(folder)
        self.reset()

    def reset(self) -> None:
        self._parts = (
            0  # counts those of all sweeps, so that bands, skin blobs and leans take turns
        )
        #: The quarter turns by which faces lean clockwise, as they do for a camera on its side.
        self.lean = 0

    def whole(self, frame: Frame) -> list[Proposal]:
        """The faces anywhere in the frame."""
        finest = int(math.prod(frame.left.shape[:2]) > _FINE_PIXELS)
        found = self._at_lean(frame, self.lean, 0, None, range(finest, _LEVELS))
        return found + self._in_blobs(frame, self._skin_blobs(frame.left))

    def next_part(self, frame: Frame) -> list[Proposal]:
        """One of a sweep's `PARTS`: its smallest faces, the larger ones, or those at another lean.

        In a large image, each sweep seeks the smallest faces in one band only.
        """
        turn, part = divmod(self._parts, PARTS)
        self._parts += 1
        if part == 0:
            return self._at_lean(frame, self.lean, 0, turn, range(1, 2))
        if part == 1:
            blobs = self._skin_blobs(frame.left)
            found = self._in_blobs(frame, blobs and [blobs[turn % len(blobs)]])
            return found + self._at_lean(frame, self.lean, 0, turn, range(2, _LEVELS))
        cycle, other = divmod(turn, 3)
        least = 0 if cycle % _THOROUGH == _THOROUGH - 1 else _SMALLEST_LEANING
        return self._at_lean(frame, (self.lean + 1 + other) % 4, least, cycle // _THOROUGH)

    def at_other_leans(self, frame: Frame) -> list[Proposal]:
        leans = (lean for lean in range(4) if lean != self.lean)
        return [each for lean in leans for each in self._at_lean(frame, lean, 0, None)]

    def _at_lean(
        self,
        frame: Frame,
        lean: int,
        least: float,
        band: int | None,
        levels: range = range(1, _LEVELS),
    ) -> list[Proposal]:
        """Faces of `least` pixels or more, in one `band` of each level or else in all of it."""
        found, (height, width) = [], frame.left.shape[:2]
        for level in levels:
            if min(height, width) >> level >= 12 and 1.5 * TYPICAL_SIZE * 2**level >= least:
                score = _LEAST_AT_FIRST / 2**level if band is None else _LEAST
                bands = _bands(-(-height >> level), -(-width >> level))
                for rows in bands if band is None else [bands[band % len(bands)]]:
                    found += self._detector.in_rows(frame.pyramid, level, rows, score, lean)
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
        step = math.ceil(max(image.shape[:2]) / _SKIN_GRID)
        mask = self._skin.mask(np.ascontiguousarray(image[::step, ::step])).astype(np.uint8)
        stats = cv2.connectedComponentsWithStats(mask, connectivity=4)[2][1:]
        width, height, area = stats[:, 2:].T
        compact = (
            (width >= 3) & (area > 0.45 * width * height) & (abs(height - 1.4 * width) < width)
        )
        largest = sorted(stats[compact].tolist(), key=lambda blob: -blob[4])[:4]
        return [(step * complex(x + w / 2, y + h / 2), step * w / 2.1) for x, y, w, h, _ in largest]


@lru_cache(maxsize=32)
def _bands(height: int, width: int) -> list[slice]:
    count = math.ceil(height * width / _BAND_PIXELS)
    rows = min(height, math.ceil(height / count) + _BAND_OVERLAP)
    return [slice(top, top + rows) for top in np.linspace(0, height - rows, count).astype(int)]
