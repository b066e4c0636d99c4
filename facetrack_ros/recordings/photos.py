"""Image files, alone or in a folder."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from facetrack_ros.errors import InputError
from facetrack_ros.images.exposure import Exposure
from facetrack_ros.images.files import IMAGE_SUFFIXES, is_image, read_image
from facetrack_ros.recordings.recording import DEFAULT_FPS, Picture, natural_order


class ImageReader:
    """One image, or those of a folder in natural order. It reads like a `VideoReader`."""

    cut_off = False

    def __init__(self, path: Path, fps: float | None = None) -> None:
        self.notes: list[str] = []
        self.paths = self._listed(path) if path.is_dir() else [path]
        self.count: int | None = len(self.paths)
        self.fps = fps or DEFAULT_FPS
        self.exposure: Exposure | None = None  #: that of a sequence

    def __iter__(self) -> Iterator[Picture]:
        for index, path in enumerate(self.paths):
            read = partial(read_image, path, self.exposure)
            yield Picture(path, str(path), index / self.fps, read)

    def _listed(self, folder: Path) -> list[Path]:
        shown = (path for path in folder.iterdir() if not path.name.startswith("."))
        entries = sorted(shown, key=natural_order)
        images = [path for path in entries if is_image(path)]
        others = [path.name for path in entries if not is_image(path)]
        examples = ", ".join(others[:4]) + (", ..." if len(others) > 4 else "")
        if not images:
            raise InputError(
                f"{folder} holds no images ({', '.join(IMAGE_SUFFIXES)}) and no bag"
                + (f", only {examples}" if others else "")
            )
        if others:
            self.notes.append(f"passed over what is not an image in {folder}: {examples}")
        return images
