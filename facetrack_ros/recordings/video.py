"""Video files, read and written with OpenCV."""

from __future__ import annotations

import os
from pathlib import Path

import cv2

from facetrack_ros.arrays import Array
from facetrack_ros.errors import InputError

#: The codecs that OpenCV's own wheels can write.
CODECS = {".mp4": "mp4v", ".mov": "mp4v", ".mkv": "mp4v", ".avi": "MJPG"}


class VideoWriter:
    """Writes grey or BGR frames. Those of another size are fitted into the first one's."""

    def __init__(self, path: str | os.PathLike[str], fps: float) -> None:
        self._path = Path(path)
        if self._path.suffix.lower() not in CODECS:
            raise InputError(f"a video's name must end in {', '.join(CODECS)}: {self._path.name}")
        self._fps = fps
        self._writer: cv2.VideoWriter | None = None
        self._size = (0, 0)

    def __enter__(self) -> VideoWriter:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def write(self, image: Array) -> None:
        if image.ndim == 2:
            image = cv2.cvtColor(image, cv2.COLOR_GRAY2BGR)
        if self._writer is None:
            height, width = image.shape[:2]
            self._size = (width + width % 2, height + height % 2)  # the codecs need even sides
            codec = cv2.VideoWriter.fourcc(*CODECS[self._path.suffix.lower()])
            self._writer = cv2.VideoWriter(str(self._path), codec, self._fps, self._size)
            if not self._writer.isOpened():
                raise InputError(f"cannot write a {width}x{height} video to {self._path}")
        self._writer.write(_fitted(image, *self._size))

    def close(self) -> None:
        if self._writer is not None:
            self._writer.release()


def _fitted(image: Array, width: int, height: int) -> Array:
    """The image in the top left of a black one, scaled unless it is within a pixel of that size."""
    rows, columns = image.shape[:2]
    if not (0 <= width - columns <= 1 and 0 <= height - rows <= 1):
        scale = min(width / columns, height / rows)
        columns, rows = max(1, round(columns * scale)), max(1, round(rows * scale))
        image = cv2.resize(image, (columns, rows), interpolation=cv2.INTER_AREA)
    return cv2.copyMakeBorder(image, 0, height - rows, 0, width - columns, cv2.BORDER_CONSTANT)
