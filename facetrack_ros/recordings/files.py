"""Videos, images and folders of images, alone or as the two sides of a stereo camera."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from statistics import median

import cv2

from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.images.exposure import Exposure
from facetrack_ros.images.files import is_image, read_image
from facetrack_ros.recordings.losses import ESTIMATED, PASSED_OVER, Losses
from facetrack_ros.recordings.photos import ImageReader
from facetrack_ros.recordings.recording import Picture, Shot, halves
from facetrack_ros.recordings.video_reader import VideoReader

#: So many pairs of neighbours are compared.
_PAIRS = 5
#: The least correlation of the thumbnails of a sequence.
_RELATED = 0.7


class FileRecording:
    """The nth frame of `left` goes with the nth of `right`. `fps` overrides a video's own times."""

    def __init__(
        self,
        left: Path,
        right: Path | None,
        rig: Rig | None,
        fps: float | None = None,
        *,
        stills: bool = False,
    ) -> None:
        if right and not (rig and rig.right):
            raise InputError(
                "a right input needs --calibration LEFT.yaml RIGHT.yaml, or a file of the pair"
            )
        if right and right.samefile(left):
            raise InputError(f"the left and the right input are the same: {left}")
        inputs = [left, right] if right else [left]
        self._rig = rig
        # A calibration describes the pixels as they are stored.
        self._sides: list[ImageReader | VideoReader] = [
            ImageReader(path, fps)
            if path.is_dir() or is_image(path)
            else VideoReader(path, fps, square=rig is None)
            for path in inputs
        ]
        self._losses = Losses()
        self.description = " and ".join(map(str, inputs))
        self.paths = inputs + [path for side in self._sides for path in side.paths]
        if right and left.is_dir() and right.is_dir():
            self._sides[1].paths = self._partners(self._sides[0].paths, self._sides[1].paths)
        self.count, self.fps = self._sides[0].count, self._sides[0].fps
        self.notes: list[str] = []
        unrelated = not (stills or fps) and left.is_dir() and _look_unrelated(self._sides[0].paths)
        self.stills = stills or unrelated or is_image(left)
        if unrelated:
            self.notes.append(
                "the images look unrelated, so each is a still; --fps makes them a sequence"
            )
        exposure = None if self.stills else Exposure()
        for side in self._sides:
            if isinstance(side, ImageReader):
                side.exposure = exposure

    def shots(self, step: int = 1) -> Iterator[Shot]:
        """Unreadable images are named and passed over, unless there are no others."""
        given = False
        for index, (left, right) in enumerate(self._pairs()):
            if index % step == 0 and (shot := self._shot(index, left, right)):
                yield shot
                given = True
        if not given:
            raise InputError(self._losses.first_passed_over)
        self.notes += self._losses.notes + [note for side in self._sides for note in side.notes]

    def _pairs(self) -> Iterator[tuple[Picture, Picture | None]]:
        """Inputs of different lengths are no pair, unless the shorter one has been cut off."""
        for index, views in enumerate(zip_longest(*self._sides)):
            if None in views and not self._sides[views.index(None)].cut_off:
                ended, other = ("left", "right") if views[0] is None else ("right", "left")
                raise InputError(
                    f"the {ended} input ends after {index} frames, but the {other} one goes on"
                )
            if views[0] is None:
                return
            yield views[0], views[1] if len(views) == 2 else None

    def _shot(self, index: int, left: Picture, right: Picture | None) -> Shot | None:
        stamp, rig, frame = round(left.seconds * 1e9), self._rig, None
        with self._losses.bearing(PASSED_OVER, left.place):
            if len(self._sides) == 1 and rig and rig.right:
                frame = Frame(stamp / 1e9, *halves(left.read(), rig), None, rig)
            else:
                frame = Frame(stamp / 1e9, left.read(), rig=rig)
        if frame is None:
            return None
        if right:
            with self._losses.bearing(ESTIMATED, right.place):
                frame = replace(frame, right=right.read())
        return Shot(index, left.path.name, frame, stamp, stamp, stamp)

    def _partners(self, lefts: list[Path], rights: list[Path]) -> list[Path]:
        """Pairing by order is wrong from the first missing image on, so shared names decide."""
        names, by_name = {path.stem for path in lefts}, {path.stem: path for path in rights}
        if names.isdisjoint(by_name) or (names == by_name.keys() and len(lefts) == len(rights)):
            if len(lefts) != len(rights):
                raise InputError(f"there are {len(lefts)} left images but {len(rights)} right ones")
            return rights
        for path in rights:
            if path.stem not in names:
                self._losses.add(PASSED_OVER, path, "it has no partner in the left folder")
        return [by_name.get(path.stem, rights[0].with_name(path.name)) for path in lefts]


def _look_unrelated(paths: list[Path]) -> bool:
    """Whether most of a few pairs of neighbours have little in common."""
    likenesses = []
    for first in range(0, len(paths) - 1, max(len(paths) // _PAIRS, 1)):
        with suppress(InputError):
            greys = (Pyramid(read_image(path)).level(0) for path in paths[first : first + 2])
            one, other = (cv2.resize(grey, (24, 24), None, 0, 0, cv2.INTER_AREA) for grey in greys)
            likenesses.append(cv2.matchTemplate(one, other, cv2.TM_CCOEFF_NORMED).item())
    return bool(likenesses) and median(likenesses) < _RELATED
