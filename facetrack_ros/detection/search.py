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
#: A level with more pixels than this is swept in bands, which take turns.
_BAND_PIXELS = 90_000
_BAND_OVERLAP = 32
_EYE_DISTANCE = 0.063  # metres
_SKIN_GRID = 80


class Search:
    def __init__(self, folder: str = "") -> None:
        self._detector = Detector(folder)
        self._skin = SkinModel.load(folder)
        self.turn = 0  #: counts the sweeps, so that bands and skin blobs take turns

    def sweep(self, frame: Frame, pyramid: Pyramid, *, whole: bool, least: float) -> list[Proposal]:
        """Unless `whole`, a large image's smallest faces are sought in one band of it only."""
        found, level = [], 1
        while 1.5 * TYPICAL_SIZE * 2**level < least:  # its faces are all too small to matter
            level += 1
        while min(frame.left.shape[:2]) >> level >= 12:
            bands = _bands(*pyramid.level(level).shape)
            for rows in bands if whole else [bands[self.turn % len(bands)]]:
                found += self._detector.in_rows(pyramid, level, rows, _LEAST)
            level += 1
        blobs = self._skin_blobs(frame.left)
        for centre, size in blobs if whole or not blobs else [blobs[self.turn % len(blobs)]]:
            found += self._detector.near(pyramid, centre, size, _LEAST_IF_PROPOSED)
        self.turn += 1
        return found

    def in_region(self, frame: Frame, pyramid: Pyramid, region: FaceRegion) -> list[Proposal]:
        """Depth gives the size to expect, so this finds faces that are too small for the sweep."""
        if frame.rig is None:
            return []
        x, y, width, height = region.box.tolist()
        size = _EYE_DISTANCE * frame.rig.focal / float(region.position[2])
        centre = complex(x + width / 2, y + height / 2)
        return self._detector.near(pyramid, centre, size, _LEAST_IF_PROPOSED)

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
