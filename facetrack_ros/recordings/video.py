"""Writes a video in which each frame keeps its own time."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from fractions import Fraction
from pathlib import Path
from typing import Any

import cv2

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError

#: Each file type's codec and pixel format.
CODECS = {
    **dict.fromkeys((".mp4", ".mov", ".mkv"), ("mpeg4", "yuv420p")),
    ".avi": ("mjpeg", "yuvj420p"),
}

#: The unit of time in seconds. The usual rates, 29.97 among them, are whole numbers of it.
_TICK = Fraction(1, 60_000)
#: Seconds. Matroska stores no shorter step between frames.
_SHORTEST_STEP = 0.001
#: Seconds. A longer step between frames is a clock that was set.
_LONGEST_STEP = 3600.0
#: FFmpeg's quantiser, from 2 for the best picture to 31.
_QUANTISER = "3"


class VideoWriter:
    """Writes grey or BGR frames. Those of another size are fitted into the first one's."""

    def __init__(self, path: str | os.PathLike[str], fps: float) -> None:
        self._path = Path(path)
        if self._path.suffix.lower() not in CODECS:
            raise InputError(f"a video's name must end in {', '.join(CODECS)}: {self._path.name}")
        self._rate = Fraction(fps).limit_denominator(1001)
        self._period = 1 / fps
        # AVI has one place for each frame of a constant rate.
        self._tick = 1 / self._rate if self._path.suffix.lower() == ".avi" else _TICK
        self._stream: Any = None
        self._given: float | None = None  #: the time given with the last frame
        self._elapsed, self._ticks = -self._period, -1

    def __enter__(self) -> VideoWriter:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._stream is None:
            return
        quietly = suppress(InputError) if failure else nullcontext()  # the first cause is told
        with quietly, self._checked(), self._stream.container:
            self._encode(None)

    def write(self, image: Array, seconds: float | None = None) -> None:
        """A frame without a time, or with one that does not go on, is one period after the last."""
        import av

        if image.ndim == 2:
            image = cv2.cvtColor(image, cv2.COLOR_GRAY2BGR)
        with self._checked():
            if self._stream is None:
                self._open(image.shape[1], image.shape[0])
            fitted: Any = _fitted(image, self._stream.width, self._stream.height)
            frame = av.VideoFrame.from_ndarray(fitted, "bgr24")
            frame.time_base, frame.pts = self._tick, self._next_ticks(seconds)
            self._encode(frame)

    def _open(self, width: int, height: int) -> None:
        import av

        codec, pixels = CODECS[self._path.suffix.lower()]
        options = {"qmin": _QUANTISER, "qmax": _QUANTISER}
        stream: Any = av.open(file_url(self._path), "w").add_stream(codec, self._rate, options)
        stream.width, stream.height = width + width % 2, height + height % 2  # as the codecs need
        stream.pix_fmt = pixels
        stream.time_base = stream.codec_context.time_base = self._tick
        self._stream = stream

    def _next_ticks(self, seconds: float | None) -> int:
        step = 0.0 if seconds is None or self._given is None else seconds - self._given
        self._elapsed += max(step, _SHORTEST_STEP) if 0 < step < _LONGEST_STEP else self._period
        self._given, self._ticks = seconds, max(round(self._elapsed / self._tick), self._ticks + 1)
        return self._ticks

    def _encode(self, frame: Any) -> None:
        for packet in self._stream.encode(frame):
            packet.duration = round(self._period / packet.time_base)  # it counts for the last one
            self._stream.container.mux(packet)

    @contextmanager
    def _checked(self) -> Iterator[None]:
        import av

        try:
            yield
        except av.FFmpegError as error:
            raise InputError(f"cannot write {self._path.name}: {error.strerror}") from None


def file_url(path: Path) -> str:
    """A name in which FFmpeg sees no other protocol."""
    return f"file:{path.resolve()}"


def _fitted(image: Array, width: int, height: int) -> Array:
    """The image in the top left of a black one, scaled unless it is within a pixel of that size."""
    rows, columns = image.shape[:2]
    if not (0 <= width - columns <= 1 and 0 <= height - rows <= 1):
        scale = min(width / columns, height / rows)
        columns, rows = max(1, round(columns * scale)), max(1, round(rows * scale))
        image = cv2.resize(image, (columns, rows), interpolation=cv2.INTER_AREA)
    return cv2.copyMakeBorder(image, 0, height - rows, 0, width - columns, cv2.BORDER_CONSTANT)
