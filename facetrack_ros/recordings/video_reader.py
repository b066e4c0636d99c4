"""The frames of a video file, upright and with their own times."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from heapq import heappop, heappush
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.images.compressed import check_sides, check_size
from facetrack_ros.recordings.losses import Losses
from facetrack_ros.recordings.recording import DEFAULT_FPS, Picture, located
from facetrack_ros.recordings.video import file_url

#: Frames a second. A higher rate is only a container's unit of time.
_FASTEST = 1000
#: The declared length is an estimate, so a video is whole if this share of it can be read.
_WHOLE = 0.9
#: By quarter turns to the left. Phones store upright videos on their side.
_TURNS = {1: cv2.ROTATE_90_COUNTERCLOCKWISE, 2: cv2.ROTATE_180, 3: cv2.ROTATE_90_CLOCKWISE}


class VideoReader:
    """`fps` replaces the video's own times. `square` stretches the pixels as a player does."""

    def __init__(self, path: Path, fps: float | None = None, *, square: bool = True) -> None:
        import av

        self.paths = [path]
        self.notes: list[str] = []
        self.cut_off = False  #: known once the frames have ended
        path.open("rb").close()  # so that a file that cannot be opened is not called damaged
        with located(path):
            check_size(path)  # FFmpeg would decode a huge GIF to find its size
        self._container, stream = _opened(path)
        with located(path):
            check_sides(stream.width, stream.height)
        rate = float(stream.average_rate or stream.guessed_rate or 0)
        self._rate = rate if 0 < rate < _FASTEST else DEFAULT_FPS
        self.fps, self._own_times = fps or self._rate, fps is None
        form = self._container.format.name
        self._avi, self._mp4 = form == "avi", "mp4" in form
        self._seconds = (self._container.duration or 0) / av.time_base
        if self._avi:  # FFmpeg shortens the duration of one that is cut off
            self._seconds = stream.frames / self._rate
        self.count: int | None = stream.frames or round(self._seconds * self._rate) or None
        self._to_show = 0  #: the packets so far that the file does not trim away
        self._aspect = float(stream.sample_aspect_ratio or 1) if square else 1.0
        self._stream, self._reformatter = stream, av.video.reformatter.VideoReformatter()

    def __iter__(self) -> Iterator[Picture]:
        (path,) = self.paths
        index, own, patched = -1, -1 / self._rate, Losses()
        with self._container:
            for index, (ticks, frame) in enumerate(self._frames()):
                own = own + 1 / self._rate if ticks is None else self._in_seconds(ticks)
                place = f"{path}, frame {index}"
                if frame is not None and frame.is_corrupt:
                    patched.add("the decoder patched up", place, "it is damaged")
                seconds = own if self._own_times else index / self.fps
                yield Picture(path, place, seconds, partial(self._image, frame))
        if index < 0:
            raise InputError(f"{path} holds no frame that can be read")
        self.notes += patched.notes
        self.cut_off = index + 3 < _WHOLE * (self.count or 0) and own < _WHOLE * self._seconds
        # Some decoders drop a damaged frame in silence. In MP4, each packet is one.
        if self.cut_off or (self._mp4 and index + 1 < self._to_show):
            self.notes.append(
                f"{path} is cut off or damaged: "
                f"{index + 1} of about {self.count} frames could be read"
            )

    def _frames(self) -> Iterator[tuple[int | None, Any]]:
        """Each frame's time in ticks, and the frame, or None where it cannot be decoded."""
        import av

        lost: list[int] = []  # frames are stored out of order, so these wait for their turn
        for packet in self._packets():
            try:
                frames = self._stream.decode(packet)
            except av.FFmpegError:
                if packet is not None and (ticks := self._ticks(packet)) is not None:
                    heappush(lost, ticks)
                elif packet is not None:
                    yield None, None
                continue
            for frame in frames:
                ticks = self._ticks(frame)
                while lost and (ticks is None or lost[0] < ticks):
                    yield heappop(lost), None
                yield ticks, frame
        yield from ((ticks, None) for ticks in sorted(lost))

    def _packets(self) -> Iterator[Any]:
        """As far as the file can be read, and then None, which empties the decoder."""
        import av

        with suppress(av.FFmpegError):
            for packet in self._container.demux(self._stream):
                if packet.size:
                    self._to_show += not packet.is_discard
                    yield packet
        yield None

    def _ticks(self, item: Any) -> Any:
        """AVI stores only the order of decoding, and the times of showing are then guesses."""
        return item.dts if self._avi else item.pts

    def _in_seconds(self, ticks: int) -> float:
        return float(max(ticks - (self._stream.start_time or 0), 0) * self._stream.time_base)

    def _image(self, frame: Any) -> Array:
        if frame is None:
            raise InputError("it is damaged and cannot be decoded")
        width = round(frame.width * max(self._aspect, 1))
        height = round(frame.height / min(self._aspect, 1))
        check_sides(width, height)
        bgr = self._reformatter.reformat(frame, width, height, "bgr24", interpolation="BICUBIC")
        image, turn = bgr.to_ndarray(), _TURNS.get(round(frame.rotation / 90) % 4)
        return np.ascontiguousarray(image) if turn is None else cv2.rotate(image, turn)


def _opened(path: Path) -> tuple[Any, Any]:
    """The container and its video stream. A playlist in the file may name only other files."""
    import av

    options = {"protocol_whitelist": "file"}
    with suppress(av.FFmpegError):
        container = av.open(file_url(path), container_options=options, metadata_errors="replace")
        stream: Any = container.streams.best("video")
        # FFmpeg plays text files as terminal animations.
        if stream and stream.codec_context and stream.width and container.format.name != "tty":
            return container, stream
        container.close()
    raise InputError(f"{path} is not a video, an image or a bag, or it is damaged")
