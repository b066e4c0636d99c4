"""Video files, read and written with OpenCV."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Iterator
from pathlib import Path

import cv2

from facetrack_ros.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.messages.compressed import check_sides, check_size
from facetrack_ros.recordings.recording import located

#: The codecs that OpenCV's own wheels can write.
CODECS = {".mp4": "mp4v", ".mov": "mp4v", ".mkv": "mp4v", ".avi": "MJPG"}
#: For inputs that do not tell their rate.
DEFAULT_FPS = 30.0

#: Bytes, more than a block of any file system.
_PROBE = 1 << 16
#: FFmpeg plays text files as terminal animations.
_TEXT = cv2.VideoWriter.fourcc(*"ansi")


class VideoReader:
    """Yields each frame's file, its time in seconds and a function that decodes it."""

    def __init__(self, path: Path, fps: float | None = None) -> None:
        self.paths = [path]
        self.notes: list[str] = []
        path.open("rb").close()  # OpenCV does not say why it cannot open a file
        with located(path):
            check_size(path)  # FFmpeg would decode a huge GIF to find its size
        capture = self._capture = cv2.VideoCapture(_name(path), cv2.CAP_FFMPEG)
        if not capture.isOpened() or capture.get(cv2.CAP_PROP_FOURCC) == _TEXT:
            raise InputError(f"{path} is not a video, an image or a bag, or it is damaged")
        capture.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)  # phones store upright videos on their side
        width, height = cv2.CAP_PROP_FRAME_WIDTH, cv2.CAP_PROP_FRAME_HEIGHT
        with located(path):
            check_sides(int(capture.get(width)), int(capture.get(height)))
        count, rate = capture.get(cv2.CAP_PROP_FRAME_COUNT), capture.get(cv2.CAP_PROP_FPS)
        self.count = int(count) if 0 < count < 1e9 else None
        self.fps = fps or (rate if 0 < rate < 1000 else DEFAULT_FPS)
        self._own_times = fps is None
        self._seconds = self.count / rate if self.count and rate > 0 else 0.0

    def __iter__(self) -> Iterator[tuple[Path, float, Callable[[], Array]]]:
        (path,) = self.paths
        index, stamp, reached = 0, -math.inf, 0.0
        while self._capture.grab():
            own = self._capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
            if self._own_times:
                # Some containers and versions of OpenCV give no time for some frames.
                stamp = max(own, 0.0) if own > stamp else stamp + 1 / self.fps
            else:
                stamp = index / self.fps
            yield path, stamp, self._retrieve
            index, reached = index + 1, max(reached, own)
        self._capture.release()
        if index == 0:
            raise InputError(f"{path} holds no frame that can be read")
        # The declared length is an estimate, so a small shortfall means nothing.
        if index < 0.9 * (self.count or 0) - 2 and reached < 0.9 * self._seconds:
            self.notes.append(
                f"{path} is cut off or damaged: {index} of about {self.count} frames could be read"
            )

    def _retrieve(self) -> Array:
        found, image = self._capture.retrieve()
        if not found:
            raise InputError("a frame cannot be decoded")
        return image


class VideoWriter:
    """Writes grey or BGR frames. Those of another size are fitted into the first one's."""

    def __init__(self, path: str | os.PathLike[str], fps: float) -> None:
        self._path = Path(path)
        if self._path.suffix.lower() not in CODECS:
            raise InputError(f"a video's name must end in {', '.join(CODECS)}: {self._path.name}")
        self._fps = fps
        self._writer: cv2.VideoWriter | None = None
        self._size, self._count = (0, 0), 0

    def __enter__(self) -> VideoWriter:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._writer is not None:
            self._writer.release()
            if failure is None:
                self._check()

    def write(self, image: Array) -> None:
        if image.ndim == 2:
            image = cv2.cvtColor(image, cv2.COLOR_GRAY2BGR)
        if self._writer is None:
            height, width = image.shape[:2]
            self._size = (width + width % 2, height + height % 2)  # the codecs need even sides
            codec = cv2.VideoWriter.fourcc(*CODECS[self._path.suffix.lower()])
            self._writer = cv2.VideoWriter(_name(self._path), codec, self._fps, self._size)
            if not self._writer.isOpened():
                raise InputError(f"cannot write a {width}x{height} video to {self._path}")
        self._writer.write(_fitted(image, *self._size))
        self._count += 1

    def _check(self) -> None:
        """OpenCV says nothing when a write fails, so the frames are counted again, undecoded."""
        capture = cv2.VideoCapture(_name(self._path), cv2.CAP_FFMPEG)
        capture.set(cv2.CAP_PROP_FORMAT, -1)
        found = sum(iter(capture.grab, False))
        with self._path.open("ab") as file:  # on a disk that is still full, this fails
            size = file.tell()
            file.write(bytes(_PROBE))
            file.truncate(size)
        if found != self._count:
            raise InputError(
                f"{self._path.name} holds only {found} of {self._count} frames: is the disk full?"
            )


def _name(path: Path) -> str:
    """Absolute, so that FFmpeg sees no protocol in it. OpenCV crashes unless it is UTF-8."""
    name = str(path.resolve())
    try:
        name.encode()
    except UnicodeEncodeError:
        raise InputError(f"a video's path must be valid UTF-8: rename {name!a}") from None
    return name


def _fitted(image: Array, width: int, height: int) -> Array:
    """The image in the top left of a black one, scaled unless it is within a pixel of that size."""
    rows, columns = image.shape[:2]
    if not (0 <= width - columns <= 1 and 0 <= height - rows <= 1):
        scale = min(width / columns, height / rows)
        columns, rows = max(1, round(columns * scale)), max(1, round(rows * scale))
        image = cv2.resize(image, (columns, rows), interpolation=cv2.INTER_AREA)
    return cv2.copyMakeBorder(image, 0, height - rows, 0, width - columns, cv2.BORDER_CONSTANT)
