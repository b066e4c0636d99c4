"""Where the data sets lie, and which of their people may be trained on."""

from __future__ import annotations

import json
import os
from pathlib import Path
from typing import Literal

import cv2

from facetrack_ros.arrays import Array

Split = Literal["train", "score"]

ROOT = Path(__file__).resolve().parent.parent
DATA = Path(os.environ.get("FACETRACK_DATA", ROOT.parent / "shared" / "data"))
MODELS = ROOT / "facetrack_ros" / "models"
#: Labels, checkpoints and benchmark pictures. Git ignores it.
WORK = ROOT / "work"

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


def fairface(split: Split) -> list[Path]:
    return sorted(folder("fairface/train" if split == "train" else "fairface/val").glob("*.jpg"))


def london(split: Split) -> list[Path]:
    labels = json.loads((folder("london") / "labels.json").read_text())
    wanted = "train" if split == "train" else "dev"
    return [DATA / "london" / name for name in sorted(labels) if labels[name]["split"] == wanted]


def pointing04(split: Split) -> list[Path]:
    paths = sorted(folder("pointing04").glob("*.jpg"))
    return [p for p in paths if p.name.startswith(_POINTING_TRAIN_PEOPLE) == (split == "train")]


def rooms(split: Split) -> list[Path]:
    """Scenes without faces. Every third one is kept for scoring."""
    paths = sorted(folder("no_faces").glob("*.jpg"))
    return [p for i, p in enumerate(paths) if (i % 3 != 0) == (split == "train")]


def clips(*names: str) -> list[Path]:
    """The videos in the named folders of `clips`. No model is trained on any clip."""
    paths = [p for name in names for p in sorted(folder(f"clips/{name}").iterdir())]
    return [p for p in paths if p.suffix not in ("", ".txt")]
