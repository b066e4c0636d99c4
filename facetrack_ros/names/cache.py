"""The recogniser's vector of each of a gallery's photos, kept so that the next start is quick."""

from __future__ import annotations

import hashlib
import json
import os
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile
from zipfile import BadZipFile

import numpy as np

from facetrack_ros.common.arrays import Array


def key(photo: Path, network: str) -> str:
    """It changes with the photo or the network, and shows no name."""
    status = photo.stat()
    facts = json.dumps([photo.name, status.st_size, status.st_mtime_ns, network])
    return prefix(photo.parent) + _hashed(facts)


def prefix(folder: Path) -> str:
    """Of the keys of its photos."""
    return _hashed(str(folder))


def _hashed(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:20]


class Cache:
    """It lies outside the gallery, and only its user can read it."""

    def __init__(self, gallery: Path) -> None:
        home = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
        self.path = home / "facetrack_ros" / f"{_hashed(str(gallery))}.npz"

    def read(self) -> dict[str, Array]:
        with (
            suppress(OSError, ValueError, KeyError, EOFError, BadZipFile),
            np.load(self.path) as kept,
        ):
            return dict(zip(kept["keys"].tolist(), kept["vectors"], strict=True))
        return {}

    def write(self, vectors: dict[str, Array]) -> None:
        self.delete()  # first, so that a full disk cannot preserve someone who is forgotten
        if vectors:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(
                dir=self.path.parent, prefix=self.path.stem, delete=False
            ) as file:
                np.savez(file, keys=list(vectors), vectors=list(vectors.values()))
            Path(file.name).replace(self.path)

    def delete(self) -> None:
        for each in self.path.parent.glob(f"{self.path.stem}*"):
            each.unlink(missing_ok=True)
