"""Videos, images and folders of images, alone or as the two sides of a stereo camera."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import zip_longest
from pathlib import Path
from statistics import median

import cv2

from facetrack_ros.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.messages.compressed import check_size, decompress
from facetrack_ros.messages.exposure import Exposure
from facetrack_ros.recordings.recording import Shot, halves, located, natural_order
from facetrack_ros.recordings.video import DEFAULT_FPS, VideoReader
from facetrack_ros.stereo.camera import Rig
from facetrack_ros.windows import Pyramid

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp", ".pgm", ".ppm")
#: So many pairs of neighbours are compared, and the thumbnails of a sequence correlate by this.
_PAIRS, _RELATED = 5, 0.7


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES and not path.is_dir()


def read_image(path: Path, exposure: Exposure | None = None) -> Array:
    """8-bit grey or BGR, turned upright as the file's EXIF data says."""
    check_size(path)
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"it cannot be read: {error.strerror}") from None
    return (exposure or Exposure())(decompress(memoryview(data), upright=True))


class ImageReader:
    """One image, or those of a folder in natural order. It reads like a `VideoReader`."""

    def __init__(self, path: Path, fps: float | None = None) -> None:
        self.notes: list[str] = []
        self.paths = self._listed(path) if path.is_dir() else [path]
        self.count: int | None = len(self.paths)
        self.fps = fps or DEFAULT_FPS
        self.exposure: Exposure | None = None  #: that of a sequence

    def __iter__(self) -> Iterator[tuple[Path, float, Callable[[], Array]]]:
        for index, path in enumerate(self.paths):
            yield path, index / self.fps, partial(read_image, path, self.exposure)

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
        self._sides: list[ImageReader | VideoReader] = [
            ImageReader(path, fps) if path.is_dir() or is_image(path) else VideoReader(path, fps)
            for path in inputs
        ]
        if right and left.is_dir() and right.is_dir():
            _check_partners(self._sides[0].paths, self._sides[1].paths)
        self.description = " and ".join(map(str, inputs))
        self.paths = inputs + [path for side in self._sides for path in side.paths]
        self.count, self.fps = self._sides[0].count, self._sides[0].fps
        self.notes: list[str] = []
        self._is_folder = left.is_dir()
        unrelated = (
            not (stills or fps) and self._is_folder and _look_unrelated(self._sides[0].paths)
        )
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
        """A folder's unreadable images are named and passed over, unless there are no others."""
        faults, given = [], False
        for index, views in enumerate(zip_longest(*self._sides)):
            if None in views:
                ended, other = ("left", "right") if views[0] is None else ("right", "left")
                raise InputError(
                    f"the {ended} input ends after {index} frames, but the {other} one goes on"
                )
            if index % step:
                continue
            try:
                images = [located(path)(read)() for path, _, read in views]
            except InputError as error:
                if not self._is_folder:
                    raise
                faults.append(f"passed over {error}")
                continue
            path, seconds, _ = views[0]
            stamp = round(seconds * 1e9)
            with located(path):
                frame = self._frame(stamp / 1e9, *images)
            yield Shot(index, path.name, frame, stamp, stamp, stamp)
            given = True
        if faults and not given:
            raise InputError(faults[0].removeprefix("passed over "))
        self.notes += faults + [note for side in self._sides for note in side.notes]

    def _frame(self, stamp: float, left: Array, right: Array | None = None) -> Frame:
        if right is None and self._rig and self._rig.right:
            left, right = halves(left, self._rig)
        return Frame(stamp, left, right, None, self._rig)


def _look_unrelated(paths: list[Path]) -> bool:
    """Whether most of a few pairs of neighbours have little in common."""
    likenesses = []
    for first in range(0, len(paths) - 1, max(len(paths) // _PAIRS, 1)):
        with suppress(InputError):
            greys = (Pyramid(read_image(path)).level(0) for path in paths[first : first + 2])
            one, other = (cv2.resize(grey, (24, 24), None, 0, 0, cv2.INTER_AREA) for grey in greys)
            likenesses.append(cv2.matchTemplate(one, other, cv2.TM_CCOEFF_NORMED).item())
    return bool(likenesses) and median(likenesses) < _RELATED


def _check_partners(lefts: list[Path], rights: list[Path]) -> None:
    """Pairing by order is wrong from the first missing image on."""
    left_names, right_names = {path.stem for path in lefts}, {path.stem for path in rights}
    both = left_names & right_names
    lonely = [path for path in lefts + rights if path.stem not in both]
    if both and lonely:
        raise InputError(f"{lonely[0]} has no partner in the other folder")
    if len(lefts) != len(rights):
        raise InputError(f"there are {len(lefts)} left images but {len(rights)} right ones")
