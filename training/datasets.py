"""Where the data sets lie, and which of their people may be trained on."""

from __future__ import annotations

import csv
import json
import os
from functools import cache
from pathlib import Path
from typing import Any, Literal

import cv2

from facetrack_ros.common.arrays import Array

Split = Literal["train", "score"]

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("FACETRACK_DATA", ROOT.parent / "shared" / "data"))
MODELS = ROOT / "facetrack_ros" / "models"
#: Labels, checkpoints and benchmark pictures. Git ignores it.
WORK = ROOT / "work"

#: London's folders of faces at rest.
NEUTRAL = ("neutral_front", "canada")
_POINTING_TRAIN_PEOPLE = ("person01", "person02")


def folder(name: str) -> Path:
    path = DATA / name
    if not path.is_dir():
        raise SystemExit(f"{path} is missing: set FACETRACK_DATA as docs/training.md describes")
    return path


def read(path: Path) -> Array:
    image = cv2.imread(str(path))
    if image is None:
        raise SystemExit(f"{path} is not a readable image")
    return image


def read_grey(path: Path) -> Array:
    return cv2.cvtColor(read(path), cv2.COLOR_BGR2GRAY)


def fairface(split: Split) -> list[Path]:
    return sorted(folder("fairface/train" if split == "train" else "fairface/val").glob("*.jpg"))


def london(split: Split) -> list[Path]:
    labels = json.loads((folder("london") / "labels.json").read_text())
    wanted = "train" if split == "train" else "dev"
    return [DATA / "london" / name for name in sorted(labels) if labels[name]["split"] == wanted]


def pointing04(split: Split) -> list[Path]:
    paths = sorted(folder("pointing04").glob("*.jpg"))
    return [p for p in paths if p.name.startswith(_POINTING_TRAIN_PEOPLE) == (split == "train")]


@cache
def photos() -> list[Path]:
    """All photos that are labelled. Every table of labels has this order."""
    return london("train") + pointing04("train") + fairface("train")


def is_held_out(path: Path) -> bool:
    """Every tenth of FairFace's training photos is kept from the models, to choose settings on."""
    return "fairface" in path.parts and path.stem.endswith("0")


@cache
def fairface_groups() -> dict[Path, dict[str, str]]:
    """The publisher's `age`, `gender` and `race` of each photo."""
    with (folder("fairface") / "labels.csv").open(encoding="utf-8-sig", newline="") as file:
        return {DATA / "fairface" / row["file"]: row for row in csv.DictReader(file)}


def scoring(name: str) -> list[tuple[Path, dict[str, Any]]]:
    """Each image of a set that is for scoring only, with its labels."""
    labels = json.loads((folder(name) / "labels.json").read_text())
    return [(DATA / name / "images" / file, label) for file, label in labels.items()]


def rooms(split: Split) -> list[Path]:
    """Scenes without faces. Every third one is kept for scoring."""
    paths = sorted(folder("no_faces").glob("*.jpg"))
    return [p for i, p in enumerate(paths) if (i % 3 != 0) == (split == "train")]


def clips(*names: str) -> list[Path]:
    """The videos in the named folders of `clips`. No model is trained on any clip."""
    paths = [p for name in names for p in sorted(folder(f"clips/{name}").iterdir())]
    return [p for p in paths if p.suffix not in ("", ".txt")]
