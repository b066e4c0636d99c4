"""A webcam or a network stream, of which only the newest frame is ever worked on."""

from __future__ import annotations

import re
import threading
import time
from collections.abc import Iterator
from pathlib import Path

import cv2

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.recordings.recording import DEFAULT_FPS, Shot, halves

#: Milliseconds for which a stream may be silent.
_PATIENCE = 10_000
_WEBCAM, _ADDRESS = re.compile(r"(/dev/video)?(\d+)"), re.compile(r"[a-z][a-z0-9]+://.+")
#: What an address may hold that is secret: a password, and a query.
_SECRET = re.compile(r"(?<=://).*@|\?.*")


def is_live(source: str) -> bool:
    """A file that is named by a number is no webcam."""
    path = Path(source)
    is_camera = _WEBCAM.fullmatch(source) and not (path.is_file() or path.is_dir())
    return bool(_ADDRESS.fullmatch(source) or is_camera or path.is_char_device())


class LiveRecording:
    """Its stamps are the seconds from the first frame's arrival."""

    count: int | None = None
    stills = False

    def __init__(self, source: str, rig: Rig | None) -> None:
        self.paths: list[Path] = []
        self.notes: list[str] = []
        self._rig, self._ended = rig, False
        self._newest: tuple[int, float, Array] | None = None
        self._news = threading.Condition()
        if _ADDRESS.fullmatch(source):
            self.description = _SECRET.sub("", source)
            limits = (
                cv2.CAP_PROP_OPEN_TIMEOUT_MSEC,
                _PATIENCE,
                cv2.CAP_PROP_READ_TIMEOUT_MSEC,
                _PATIENCE,
            )
            self._capture = cv2.VideoCapture(source, cv2.CAP_FFMPEG, limits)
        else:
            number = _WEBCAM.fullmatch(source)
            self.description = f"the webcam {source}"
            self._capture = cv2.VideoCapture(int(number[2]) if number else source)
            if rig:
                self._capture.set(cv2.CAP_PROP_FRAME_WIDTH, rig.left.width * (1 + bool(rig.right)))
                self._capture.set(cv2.CAP_PROP_FRAME_HEIGHT, rig.left.height)
        if not self._capture.isOpened():
            raise InputError(
                f"{self.description} cannot be opened: it is absent, in use or no video"
            )
        rate = self._capture.get(cv2.CAP_PROP_FPS)
        self.fps = rate if 1 <= rate <= 240 else DEFAULT_FPS
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def stop(self) -> None:
        """Ends `shots` as if the stream had. A signal's handler may call it."""
        self._ended = True

    def _read(self) -> None:
        index = 0
        while not self._ended and (image := self._capture.read()[1]) is not None:
            with self._news:
                self._newest, index = (index, time.monotonic(), image), index + 1
                self._news.notify()
        self.notes += [f"{self.description} has stopped sending"] * (not self._ended)
        self._ended = True
        self._capture.release()

    def shots(self, step: int = 1) -> Iterator[Shot]:
        due, start = 0, None
        while not self._ended or (self._newest and self._newest[0] >= due):
            with self._news:
                if not (self._newest and self._newest[0] >= due):
                    self._news.wait(0.1)
                    continue
                index, arrived, image = self._newest
            due, start = index + step, start or arrived
            stamp, rig = round(1e9 * (arrived - start)), self._rig
            left, right = halves(image, rig) if rig and rig.right else (image, None)
            frame = Frame(stamp / 1e9, left, right, None, rig)
            yield Shot(index, self.description, frame, stamp, stamp, stamp)
        self._reader.join(1)
        if start is None:
            raise InputError(f"{self.description} has given no frame")
