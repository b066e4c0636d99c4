"""The flat things in a scene: the wall, a person's shoulders, a book, a hand and furniture."""

from __future__ import annotations

from functools import cache

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.simulation.raster import Card


def grain(width: int, height: int, cells: tuple[int, ...], seed: int) -> Array:
    """(H, W, 1) smooth noise of about unit strength, with blotches of each size in `cells`."""
    random = np.random.default_rng(seed)
    total = np.zeros((height, width), np.float32)
    for cell in cells:
        coarse = random.standard_normal((height // cell + 2, width // cell + 2), np.float32)
        total += cv2.resize(coarse, (width, height), interpolation=cv2.INTER_CUBIC)
    return total[..., None] / len(cells) ** 0.5


@cache
def wall() -> Card:
    """A wall with shelves of books, 12 m by 8 m, anchored at its middle."""
    width, height = 1200, 800
    random = np.random.default_rng(1)
    bgr = np.full((height, width, 3), (176, 170, 158), np.uint8)
    for shelf in range(60, height, 62):
        cv2.rectangle(bgr, (0, shelf), (width, shelf + 3), (105, 105, 110), -1)
        x = 0
        while x < width:
            thickness, tall = int(random.integers(3, 8)), int(random.integers(20, 38))
            colour = random.uniform(70, 150) + random.uniform((-10, -20, -35), (45, 25, 15))
            cv2.rectangle(bgr, (x, shelf - tall), (x + thickness, shelf), colour.tolist(), -1)
            x += thickness + (int(random.integers(20, 90)) if random.random() < 0.12 else 1)
    shaded = cv2.GaussianBlur(bgr, (0, 0), 0.7) * (1 + 0.04 * grain(width, height, (2, 6, 60), 2))
    return Card(shaded, np.full((height, width), 255), 0.01, np.array([width, height]) / 2)


def body(skin: Array, shirt: tuple[int, int, int]) -> Card:
    """A neck, shoulders and a chest, anchored where the head turns on the neck."""
    width, height, middle, pivot = 250, 380, 125, 20
    y, x = np.mgrid[:height, :width].astype(np.float32)
    x, y = 2 * np.abs(x - middle), 2 * (y - pivot)  # mm from the pivot
    half_width = np.interp(
        y, (-30, 45, 80, 100, 135, 165, 230, 700), (52, 52, 58, 85, 175, 208, 228, 235)
    )
    alpha = cv2.GaussianBlur(
        np.clip((half_width - x) / 2, 0, 1) * ((y > -30) & (y < 700)), (0, 0), 0.7
    )
    neck_light = np.interp(y, (45, 100), (0.62, 0.9)) * (1 - 0.3 * np.minimum(x / 60, 1) ** 2)
    neck = (
        skin
        * neck_light[..., None] ** (1.1, 1, 0.75)
        * (1 + 0.015 * grain(width, height, (2, 6), 3))
    )
    cloth = shirt * (1 - 0.3 * (x / 235) ** 2)[..., None]
    cloth *= 1 + 0.09 * grain(width, height, (2, 5, 25), 4)
    dressed = np.clip((np.hypot(x / 66, np.maximum(y - 70, 0) / 62) - 1) * 30, 0, 1)[..., None]
    bgr = neck + dressed * (cloth - neck)
    return Card(bgr, 255 * alpha, 0.002, np.array([middle, pivot]))


@cache
def book() -> Card:
    """A blue book, 16 cm wide and 11 cm high, anchored at its middle."""
    bgr = np.full((114, 164, 3), (130, 75, 35), np.uint8)
    cv2.rectangle(bgr, (12, 12), (151, 101), (190, 200, 205), 1)
    for text, corner in (("FIELD", (38, 52)), ("NOTES", (30, 84))):
        cv2.putText(bgr, text, corner, cv2.FONT_HERSHEY_DUPLEX, 1, (200, 215, 220), 2, cv2.LINE_AA)
    alpha = np.pad(np.full((110, 160), 255), 2)
    return Card(bgr * (1 + 0.04 * grain(164, 114, (2, 20), 5)), alpha, 0.001, np.array([82, 57]))


@cache
def hand() -> Card:
    """The back of a level hand, 8 cm high, anchored at the middle of its fingers."""
    parts = [((20 + 9 * abs(i - 1), 16 + 19 * i), (125, 19 + 17 * i), 18) for i in range(4)]
    parts += [((135, 45), (160, 48), 72), ((170, 50), (225, 62), 54)]
    mask = np.zeros((100, 260), np.uint8)
    for start, end, thickness in parts:
        cv2.line(mask, start, end, (255,), thickness, cv2.LINE_AA)
    alpha = mask.copy()
    for i in range(3):
        cv2.line(mask, (0, 25 + 19 * i), (100, 27 + 18 * i), (0,), 1)
    roundness = np.minimum(cv2.distanceTransform(mask, cv2.DIST_L2, 3) / 8, 1) ** 0.5
    light = 0.55 + 0.45 * cv2.GaussianBlur(roundness, (0, 0), 1)[..., None]
    bgr = (140, 165, 215) * light * (1 + 0.025 * grain(260, 100, (2, 12), 6))
    return Card(bgr, alpha, 0.001, np.array([80, 45]))


@cache
def chair() -> Card:
    """The back of a chair in tan leather, anchored at its headrest of 24 by 20 cm."""
    mask = np.zeros((200, 120), np.uint8)
    cv2.ellipse(mask, (60, 27), (30, 25), 0, 0, 360, (255,), -1, cv2.LINE_AA)
    cv2.rectangle(mask, (5, 56), (114, 198), (255,), -1)
    bgr = (110, 145, 200) * (1 + 0.08 * grain(120, 200, (2, 6), 7))
    return Card(bgr, mask, 0.004, np.array([60, 27]))


@cache
def coat_stand() -> Card:
    """A dark coat under a straw hat as large as a head, anchored at the hat."""
    mask = np.zeros((300, 120), np.uint8)
    cv2.ellipse(mask, (60, 30), (22, 28), 0, 0, 360, (255,), -1, cv2.LINE_AA)
    cv2.fillPoly(
        mask, [np.array([(50, 55), (70, 55), (112, 90), (105, 298), (15, 298), (8, 90)])], (255,)
    )
    colours = np.where(np.arange(300)[:, None, None] < 58, (130, 165, 210), (70, 60, 55))
    return Card(colours * (1 + 0.08 * grain(120, 300, (2, 6), 8)), mask, 0.004, np.array([60, 30]))
