"""What every kind of input gives: numbered frames, and notes for the user."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.messages.images import size_change, split
from facetrack_ros.recordings.losses import PASSED_OVER, Losses

#: Frames a second, for inputs that do not tell their rate.
DEFAULT_FPS = 30.0


class Picture(NamedTuple):
    """An image of a video or a folder, still undecoded."""

    path: Path
    place: str  #: what a message calls it
    seconds: float
    read: Callable[[], Array]


@dataclass(frozen=True, eq=False)
class Shot:
    """A frame and where it came from. Times are nanoseconds."""

    index: int  #: in the input, counting the frames that were skipped
    source: str  #: the name of the file or bag
    frame: Frame
    stamp: int  #: of the left image
    partner_stamp: int  #: of the right or depth image, if the frame has one
    received: int  #: its time in a bag

    @property
    def seconds(self) -> float:
        """For drawing on a time line, which a stray stamp must not stretch."""
        return self.received / 1e9


class Recording(Protocol):
    description: str  #: what is read, in a few words
    paths: list[Path]  #: the files and folders that are read
    count: int | None  #: of frames, as far as the input tells
    fps: float
    stills: bool  #: whether its frames are separate photos
    notes: list[str]  #: what the user should know; complete once `shots` has ended

    def shots(self, step: int = 1) -> Iterator[Shot]:
        """Every `step`th frame, decoded one at a time."""


def without_odd_sizes(shots: Iterator[Shot], notes: list[str]) -> Iterator[Shot]:
    """A new size restarts the tracking, so one frame of another size is passed over and noted."""
    losses, size, odd = Losses(), None, None
    for shot in shots:
        own = shot.frame.left.shape[1::-1]
        if odd and own == size:
            cause = size_change(odd.frame.left.shape[1::-1], own)
            losses.add(PASSED_OVER, f"{odd.source}, frame {odd.index}", cause)
        elif odd:
            yield odd
        elif size and own != size:
            odd = shot
            continue
        size, odd = own, None
        yield shot
    if odd:
        yield odd
    notes += losses.notes


def natural_order(path: Path) -> tuple[list[str | int], str]:
    """A sort key that puts 2.png before 10.png."""
    parts = re.split(r"(\d+)", path.name.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)], path.name


def halves(image: Array, rig: Rig) -> tuple[Array, Array]:
    """The two views in an image that came alone with a stereo calibration."""
    if image.shape[:2] != (rig.left.height, 2 * rig.left.width):
        raise InputError(
            f"there are two calibrations of {rig.left.width}x{rig.left.height} but no right "
            f"image, and at {image.shape[1]}x{image.shape[0]} the input is not a side-by-side pair"
        )
    return split(image)


@contextmanager
def located(place: object) -> Iterator[None]:
    """Puts `place` in front of the message of an `InputError`."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None
