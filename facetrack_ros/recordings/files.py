"""Videos, images and folders of images, alone or as the two sides of a stereo camera."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import zip_longest
from pathlib import Path

from facetrack_ros.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.messages.compressed import decompress
from facetrack_ros.messages.images import to_uint8
from facetrack_ros.recordings.recording import Shot, halves, located, natural_order
from facetrack_ros.recordings.video import DEFAULT_FPS, VideoReader
from facetrack_ros.stereo.camera import Rig

IMAGE_SUFFIXES = (".jpg", ".jpeg", ".png", ".bmp", ".tif", ".tiff", ".webp", ".pgm", ".ppm")


def is_image(path: Path) -> bool:
    return path.suffix.lower() in IMAGE_SUFFIXES and not path.is_dir()


def read_image(path: Path) -> Array:
    """8-bit grey or BGR, turned upright as the file's EXIF data says."""
    return to_uint8(decompress(memoryview(path.read_bytes()), upright=True))


class ImageReader:
    """One image, or those of a folder in natural order. It reads like a `VideoReader`."""

    def __init__(self, path: Path, fps: float | None = None) -> None:
        self.notes: list[str] = []
        self.paths = self._listed(path) if path.is_dir() else [path]
        self.count: int | None = len(self.paths)
        self.fps = fps or DEFAULT_FPS

    def __iter__(self) -> Iterator[tuple[Path, float, Callable[[], Array]]]:
        for index, path in enumerate(self.paths):
            yield path, index / self.fps, partial(read_image, path)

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
        self, left: Path, right: Path | None, rig: Rig | None, fps: float | None = None
    ) -> None:
        if right and not (rig and rig.right):
            raise InputError("a right input needs --calibration LEFT.yaml RIGHT.yaml")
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

    def shots(self, step: int = 1) -> Iterator[Shot]:
        for index, views in enumerate(zip_longest(*self._sides)):
            if None in views:
                ended, other = ("left", "right") if views[0] is None else ("right", "left")
                raise InputError(
                    f"the {ended} input ends after {index} frames, but the {other} one goes on"
                )
            if index % step:
                continue
            images = []
            for path, _, read in views:
                with located(path):
                    images.append(read())
            path, seconds, _ = views[0]
            stamp = round(seconds * 1e9)
            with located(path):
                frame = self._frame(stamp / 1e9, *images)
            yield Shot(index, path.name, frame, stamp, stamp, stamp)
        self.notes = [note for side in self._sides for note in side.notes]

    def _frame(self, stamp: float, left: Array, right: Array | None = None) -> Frame:
        if right is None and self._rig and self._rig.right:
            left, right = halves(left, self._rig)
        return Frame(stamp, left, right, None, self._rig)


def _check_partners(lefts: list[Path], rights: list[Path]) -> None:
    """Pairing by order is wrong from the first missing image on."""
    left_names, right_names = {path.stem for path in lefts}, {path.stem for path in rights}
    both = left_names & right_names
    lonely = [path for path in lefts + rights if path.stem not in both]
    if both and lonely:
        raise InputError(f"{lonely[0]} has no partner in the other folder")
    if len(lefts) != len(rights):
        raise InputError(f"there are {len(lefts)} left images but {len(rights)} right ones")
