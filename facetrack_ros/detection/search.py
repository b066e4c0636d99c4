"""Where to look for new faces: a sweep of the frame, and what stereo and skin colour propose."""

from __future__ import annotations

import math

import cv2
import numpy as np

from facetrack_ros.arrays import Array
from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.faces import FaceRegion
from facetrack_ros.frame import Frame
from facetrack_ros.networks.detector import TYPICAL_SIZE, Detector, Proposal
from facetrack_ros.windows import Pyramid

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
_SKIN_GRID = 80


class Search:
    def __init__(self, folder: str = "") -> None:
        self._detector = Detector(folder)
        self._skin = SkinModel.load(folder)
        self.reset()

    def reset(self) -> None:
        self._turn = 0  # counts the sweeps, so that bands, skin blobs and leans take turns
        #: The quarter turns by which faces lean clockwise, as they do for a camera on its side.
        self.lean = 0

    def sweep(self, frame: Frame, pyramid: Pyramid, *, whole: bool, least: float) -> list[Proposal]:
        """Unless `whole`, a large image's smallest faces are sought in one band of it only.

        Then the larger faces are also sought at one of the other three leans.
        """
        turn = None if whole else self._turn
        finest = int(not whole or math.prod(frame.left.shape[:2]) > _FINE_PIXELS)
        found = self._at_lean(frame, pyramid, self.lean, least, turn, finest)
        if turn is not None:
            cycle, other = divmod(turn, 3)
            thorough = cycle % _THOROUGH == _THOROUGH - 1
            least = least if thorough else max(least, _SMALLEST_LEANING)
            found += self._at_lean(
                frame, pyramid, (self.lean + 1 + other) % 4, least, cycle // _THOROUGH
            )
        blobs = self._skin_blobs(frame.left)
        for centre, size in blobs if whole or not blobs else [blobs[self._turn % len(blobs)]]:
            found += self._detector.near(pyramid, centre, size * 1j**self.lean, _LEAST_IF_PROPOSED)
        self._turn += 1
        return found

    def at_other_leans(self, frame: Frame, pyramid: Pyramid) -> list[Proposal]:
        leans = (lean for lean in range(4) if lean != self.lean)
        return [each for lean in leans for each in self._at_lean(frame, pyramid, lean, 0, None)]

    def _at_lean(
        self,
        frame: Frame,
        pyramid: Pyramid,
        lean: int,
        least: float,
        band: int | None,
        level: int = 1,
    ) -> list[Proposal]:
        """Faces of `least` pixels or more, in one `band` or else all of `level` and those above."""
        found = []
        while 1.5 * TYPICAL_SIZE * 2**level < least:  # its faces are all too small to matter
            level += 1
        while min(frame.left.shape[:2]) >> level >= 12:
            score = _LEAST_AT_FIRST / 2**level if band is None else _LEAST
            bands = _bands(*pyramid.level(level).shape)
            for rows in bands if band is None else [bands[band % len(bands)]]:
                found += self._detector.in_rows(pyramid, level, rows, score, lean)
            level += 1
        return found

    def in_region(self, frame: Frame, pyramid: Pyramid, region: FaceRegion) -> list[Proposal]:
        """Depth gives the size to expect, so this finds faces that are too small for the sweep."""
        if frame.rig is None:
            return []
        x, y, width, height = region.box.tolist()
        size = _EYE_DISTANCE * frame.rig.focal / float(region.position[2])
        centre = complex(x + width / 2, y + height / 2)
        return self._detector.near(pyramid, centre, size * 1j**self.lean, _LEAST_IF_PROPOSED)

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


def _bands(height: int, width: int) -> list[slice]:
    """Bands of equal height, so that one network serves them all."""
    count = math.ceil(height * width / _BAND_PIXELS)
    rows = min(height, math.ceil(height / count) + _BAND_OVERLAP)
    return [slice(top, top + rows) for top in np.linspace(0, height - rows, count).astype(int)]
