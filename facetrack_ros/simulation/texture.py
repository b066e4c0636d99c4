"""A head's texture: the photo, plus the teeth, lids and creases that one photo cannot show."""

from __future__ import annotations

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.simulation import mesh

TEXELS_PER_MM = 2.0
_WIDTH, _PHOTO_HEIGHT, _HEIGHT = 448, 544, 672
_SELLION = np.array([224.0, 256.0])
#: Where the middle of the closed lips lies in the picture of the mouth's inside.
MOUTH_ORIGIN = np.array([112.0, 584.0])
#: The white of an eye: its columns from the outer corner inward, and its rows at the two lids.
WHITE_COLUMNS = np.linspace(272, 400, 9)
WHITE_ROWS = (584.0, 632.0)


class HeadTexture:
    """`photo` is BGR, and `vertices` is its (478, 2) mesh in pixels."""

    def __init__(self, photo: Array, vertices: Array, mm_per_pixel: float, smiling: bool) -> None:
        zoom = mm_per_pixel * TEXELS_PER_MM
        shift = _SELLION - zoom * vertices[mesh.SELLION]
        #: (478, 2) the mesh in texels.
        self.uv = uv = zoom * vertices + shift
        if zoom < 1:
            photo = cv2.GaussianBlur(photo, (0, 0), 0.4 / zoom)
        image = cv2.warpAffine(
            photo,
            np.c_[zoom * np.eye(2), shift],
            (_WIDTH, _HEIGHT),
            flags=cv2.INTER_CUBIC,
            borderMode=cv2.BORDER_REPLICATE,
        )
        self.skin = _colour(image, uv[mesh.CHEEKS.ravel()])
        ring = 7 * np.array([(np.cos(turn), np.sin(turn)) for turn in np.linspace(0, np.pi, 9)])
        self.iris = _colour(image, (uv[mesh.PUPILS, None] + ring).reshape(-1, 2))
        brightness = min(110 + 0.45 * float(self.skin.max()), 215)
        self.white = brightness * (0.7 + 0.3 * self.skin / self.skin.max())
        image[_PHOTO_HEIGHT:, : _WIDTH // 2] = _mouth_inside(self.white)
        image[_PHOTO_HEIGHT:, _WIDTH // 2 :] = _eye_white(self.white, self.skin)
        if smiling:
            image = self._unsmiling(image)
        self._image = cv2.cvtColor(image, cv2.COLOR_BGR2BGRA)
        self._lids = [self._closed_lid(side) for side in (0, 1)]
        self._folds = self._smile_folds()

    def painted(self, lids: tuple[float, float], smile: float) -> Array:
        """The BGRA texture for an expression."""
        image = self._image.copy()
        shares = (smile, 1.5 * (1 - lids[0]), 1.5 * (1 - lids[1]))
        for (area, change), share in zip((self._folds, *self._lids), shares, strict=True):
            if share > 0:
                part = image[area]
                image[area] = cv2.addWeighted(part, 1, change, min(share, 1), 0, dtype=cv2.CV_8U)
        return image

    def _unsmiling(self, photo: Array) -> Array:
        """The photo without the creases of its smile, and with a shadow in place of its teeth."""
        uv, image = self.uv, photo.astype(np.float32)
        outer, inner = (
            np.vstack([uv[mesh.UPPER_LIP[line]], uv[mesh.LOWER_LIP[line, ::-1]]]) for line in (3, 0)
        )
        lips = _stroke(outer, None, 1.2)
        skin = np.clip(_stroke(uv[mesh.AROUND_MOUTH], None, 3.0) - lips, 0, 1)
        total, weight = (cv2.GaussianBlur(each, (0, 0), 20) for each in (image * skin, skin))
        image += 0.85 * skin * (total / np.maximum(weight[..., None], 1e-3) - image)
        image += 0.6 * lips * (self.skin * (0.72, 0.64, 0.84) - image)
        seam = np.maximum(_stroke(inner, None, 0.8), _stroke(inner, 2, 0.8))
        return (image + 0.85 * seam * (self.skin * (0.3, 0.26, 0.42) - image)).astype(np.uint8)

    def _closed_lid(self, side: int) -> tuple[tuple[slice, slice], Array]:
        """Smooth skin over the folded lid, with the lashes along its edge."""
        edge = self.uv[mesh.UPPER_LIDS[side]]
        top = (self.uv[mesh.CREASES[side]] + self.uv[mesh.UNDER_BROWS[side]]) / 2
        lid = _stroke(np.vstack([edge + (0, 3), top[::-1]]), None, 1.5)
        lashes = _stroke(edge, 2, 0.6)
        image = self._image[..., :3].astype(np.float32)
        painted = image + 0.9 * lid * (self.skin * (0.84, 0.87, 0.94) - image)
        return _patch((painted + 0.9 * lashes * (0.18 * self.skin - painted)) - image)

    def _smile_folds(self) -> tuple[tuple[slice, slice], Array]:
        """The shadows that run from the nose's wings around the mouth's corners."""
        shadow = np.zeros((_HEIGHT, _WIDTH, 1), np.float32)
        corners = self.uv[mesh.UPPER_LIP[3, [0, -1]]]
        for out, wing, corner in zip((-1, 1), self.uv[mesh.NOSE_WINGS], corners, strict=True):
            bend = (wing + corner) / 2 + (11 * out, -4)
            fold = np.array([wing, bend, corner + (12 * out, -2), corner + (11 * out, 14)])
            shadow += _stroke(fold, 4, 3.0)
        return _patch(shadow * (-0.34, -0.3, -0.2) * self._image[..., :3])


def _colour(image: Array, points: Array) -> Array:
    x, y = points.round().astype(int).T
    return np.median(image[y, x], axis=0)


def _stroke(points: Array, thickness: int | None, blur: float) -> Array:
    """A soft line, or without `thickness` a filled outline, as (H, W, 1) from 0 to 1."""
    mask = np.zeros((_HEIGHT, _WIDTH), np.uint8)
    sixteenths = [np.round(points * 16).astype(np.int32)]
    if thickness is None:
        cv2.fillPoly(mask, sixteenths, (255,), cv2.LINE_AA, 4)
    else:
        cv2.polylines(mask, sixteenths, False, (255,), thickness, cv2.LINE_AA, 4)
    return cv2.GaussianBlur(mask, (0, 0), blur)[..., None] / np.float32(255)


def _patch(change: Array) -> tuple[tuple[slice, slice], Array]:
    """The area in which a BGR change is not zero, and the change there as BGRA."""
    x, y, width, height = cv2.boundingRect(np.asarray(change.any(axis=2), np.uint8))
    area = (slice(y, y + height), slice(x, x + width))
    return area, np.pad(change[area], ((0, 0), (0, 0), (0, 1))).astype(np.float32)


def _mouth_inside(white: Array) -> Array:
    """The upper teeth, which stay with the skull, over the dark of the mouth and the tongue."""
    rows, columns = np.mgrid[_PHOTO_HEIGHT:_HEIGHT, : _WIDTH // 2]
    x = np.abs(columns - MOUTH_ORIGIN[0]) / TEXELS_PER_MM
    y = (rows - MOUTH_ORIGIN[1]) / TEXELS_PER_MM
    tongue = np.exp(-((x / 16) ** 2) - ((y - 19) / 7) ** 2)[..., None]
    inside = (22, 20, 42) + tongue * (45, 45, 95)
    gap = np.abs(x[..., None] - (0, 8.5, 15, 20.5, 25, 29)).min(axis=2)
    edge = 3.0 - 0.006 * x**2 - 0.9 * np.exp(-gap)
    teeth = np.clip((edge - y) * 2, 0, 1)[..., None]
    light = (1.08 - 0.3 * np.exp(-2 * gap)) * np.exp(-((x / 30) ** 4))
    return np.clip(inside + teeth * (white * light[..., None] - inside), 0, 255)


def _eye_white(white: Array, skin: Array) -> Array:
    """It lies in the upper lid's shadow, and turns pink in the corners."""
    rows, columns = np.mgrid[_PHOTO_HEIGHT:_HEIGHT, _WIDTH // 2 : _WIDTH]
    light = np.interp(rows, np.linspace(*WHITE_ROWS, 5), (0.45, 0.8, 0.97, 1.0, 0.9))
    pink = np.interp(columns, WHITE_COLUMNS, (1, 0.6, 0.2, 0, 0, 0, 0.1, 0.7, 1))[..., None]
    return (white + pink * (skin * (0.62, 0.6, 0.75) - white)) * light[..., None]
