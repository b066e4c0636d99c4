"""Blendshape weights for rendered heads: single shapes, whole expressions and random mixtures."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import BLENDSHAPES

#: The shapes that the renders have, with a pair's two sides under one name.
MOVEMENTS = sorted(
    {name.removesuffix("Left").removesuffix("Right") for name in BLENDSHAPES}
    - {"jaw", "mouth", "tongueOut"}
    | {"jawLeft", "jawRight", "mouthLeft", "mouthRight"}
)
_OF_THE_SKIN = [name for name in MOVEMENTS if "Look" not in name]
#: The most of each movement in the prototypes of FACS, and in two vowels.
_EXPRESSIONS: dict[str, dict[str, float]] = {
    "joy": {
        "mouthSmile": 1,
        "cheekSquint": 1,
        "eyeSquint": 0.6,
        "mouthUpperUp": 0.5,
        "mouthLowerDown": 0.6,
        "jawOpen": 0.2,
    },
    "surprise": {
        "browInnerUp": 1,
        "browOuterUp": 1,
        "eyeWide": 1,
        "jawOpen": 0.9,
        "mouthFunnel": 0.3,
    },
    "fear": {
        "browInnerUp": 1,
        "browDown": 0.7,
        "eyeWide": 0.8,
        "mouthStretch": 1,
        "mouthLowerDown": 0.9,
        "jawOpen": 0.25,
    },
    "sadness": {"browInnerUp": 1, "browDown": 0.8, "mouthFrown": 1, "mouthShrugLower": 0.7},
    "worry": {"browInnerUp": 1, "browDown": 1},
    "anger": {
        "browDown": 1,
        "eyeSquint": 1,
        "mouthPress": 1,
        "mouthShrugLower": 0.5,
        "mouthRollLower": 0.4,
        "mouthRollUpper": 0.4,
    },
    "snarl": {
        "browDown": 1,
        "noseSneer": 0.7,
        "mouthUpperUp": 0.9,
        "mouthLowerDown": 0.8,
        "jawOpen": 0.4,
    },
    "disgust": {
        "noseSneer": 1,
        "browDown": 1,
        "eyeSquint": 1,
        "cheekSquint": 0.6,
        "mouthUpperUp": 0.5,
        "mouthShrugLower": 0.5,
    },
    "contempt": {"mouthDimple": 1, "mouthPress": 0.6, "mouthSmile": 0.2},
    "ah": {"jawOpen": 0.5, "mouthLowerDown": 0.6, "mouthUpperUp": 0.4, "mouthStretch": 0.3},
    "oh": {"mouthFunnel": 0.8, "mouthPucker": 0.8, "jawOpen": 0.3},
}
#: A face does only one of each of these.
_RIVALS = (
    ("jawLeft", "jawRight"),
    ("mouthLeft", "mouthRight"),
    ("eyeBlink", "eyeWide"),
    ("mouthSmile", "mouthFrown", "mouthPucker"),
    ("mouthFunnel", "mouthPress", "cheekPuff"),
)
#: The movements that change the picture least, or that look most like others.
_FAINT = ("browDown", "cheekSquint", "eyeSquint", "jawForward", "mouthLowerDown", "mouthPress")
_FAINT += ("mouthShrugUpper",)
_UPPER = [name for name in _OF_THE_SKIN if name.startswith(("brow", "eye", "cheekSquint", "nose"))]
_LOWER = [name for name in _OF_THE_SKIN if name not in _UPPER]


def weights(**amounts: float) -> Array:
    """(52,) from the names of shapes or of pairs. Lips can only close over an open jaw."""
    found = np.zeros(len(BLENDSHAPES))
    for start, amount in amounts.items():
        found[[name.startswith(start) for name in BLENDSHAPES]] = amount
    jaw = BLENDSHAPES.index("jawOpen")
    found[jaw] = max(found[jaw], amounts.get("mouthClose", 0))
    return found


def glance(across: float, down: float) -> dict[str, float]:
    """Both eyes, toward the person's left and down."""
    inward, outward = ("Right", "Left") if across > 0 else ("Left", "Right")
    level = {f"eyeLookIn{inward}": abs(across), f"eyeLookOut{outward}": abs(across)}
    return level | {"eyeLookDown" if down > 0 else "eyeLookUp": abs(down)}


def drawn(rng: Generator) -> Array:
    amounts: dict[str, float] = {}
    if rng.random() < 0.35:
        most, effort = _EXPRESSIONS[rng.choice([*_EXPRESSIONS])], rng.uniform(0.4, 1.3)
        for name in most:
            amounts[name] = effort * most[name] * rng.uniform(0.5, 1) * (rng.random() < 0.85)
    for name in rng.choice(_OF_THE_SKIN, rng.integers(2) if amounts else rng.integers(5)).tolist():
        if not any(name in rivals and amounts.keys() & rivals for rivals in _RIVALS):
            paired = f"{name}Left" in BLENDSHAPES
            side = rng.choice(["", "Left", "Right"], p=(0.5, 0.25, 0.25)) if paired else ""
            amounts[name + side] = rng.uniform(0.1, 1.1)
    if rng.random() < 0.4:
        across, down = rng.normal(0, 0.45, 2)
        shut = max([0, *(amount for name, amount in amounts.items() if "Blink" in name)])
        amounts |= glance(across * (shut < 0.6), down * max(1 - 2 * shut, 0))
    return weights(**amounts).clip(0, 1)


def drill(rng: Generator) -> Array:
    """No shape gives another away, as it does in an expression, and the faint ones come often."""
    amounts: dict[str, float] = {}
    chosen: set[str] = set()
    for names in (_UPPER, _LOWER):
        odds = np.where(np.isin(names, _FAINT), 3.5, 1)
        count = rng.choice(4, p=(0.12, 0.33, 0.35, 0.2))
        for name in rng.choice(names, count, replace=False, p=odds / odds.sum()).tolist():
            if not any(name in rivals and chosen & {*rivals} for rivals in _RIVALS):
                chosen.add(name)
                paired = f"{name}Left" in BLENDSHAPES
                side = rng.choice(["", "Left", "Right"], p=(0.2, 0.4, 0.4)) if paired else ""
                amounts[name + side] = rng.uniform(0.2, 1.2)
    for side in ("Left", "Right"):
        if rng.random() < 0.3 and not amounts.keys() & {"eyeBlink", f"eyeBlink{side}"}:
            way = rng.choice(["In", "Out", "Down", "Up"], p=(0.15, 0.15, 0.4, 0.3))
            amounts[f"eyeLook{way}{side}"] = rng.uniform(0.2, 1.1)
    return weights(**amounts).clip(0, 1)
