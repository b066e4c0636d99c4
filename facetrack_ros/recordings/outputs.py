"""The result files of one run. They replace older ones only when the run has succeeded."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.drawing.plot import ShapePlot
from facetrack_ros.errors import InputError
from facetrack_ros.images.files import is_image
from facetrack_ros.pipeline import Result
from facetrack_ros.recordings.bag_writer import BagWriter
from facetrack_ros.recordings.recording import Shot
from facetrack_ros.recordings.tables import CsvWriter, JsonLinesWriter
from facetrack_ros.recordings.video import CODECS, VideoWriter

Write = Callable[[Shot, Result], None]


@dataclass(frozen=True)
class Outputs:
    """Where results go. With no path, JSON Lines goes to standard output, unless `quiet`."""

    table: Path | None = None
    video: Path | None = None
    plot: Path | None = None
    bag: Path | None = None
    quiet: bool = False

    def __post_init__(self) -> None:
        _check_suffix("--out", self.table, (".jsonl", ".csv"))
        _check_suffix("--video", self.video, CODECS)
        _check_suffix("--plot", self.plot, (".png", ".svg", ".pdf"))
        if self.bag and self.bag.exists():
            raise InputError(f"{self.bag} exists already, and a bag is never overwritten")
        for path in (self.table, self.video, self.plot):
            if self.bag and path and path.resolve().is_relative_to(self.bag.resolve()):
                raise InputError(f"{path} cannot be written where the bag goes")

    @property
    def paths(self) -> list[Path]:
        return [path for path in (self.table, self.video, self.plot, self.bag) if path]

    def protect(self, inputs: Sequence[Path]) -> None:
        """Refuses an output that is one of the inputs, or would be read as one next time."""
        for path in self.paths:
            if path.exists() and any(path.samefile(each) for each in inputs):
                raise InputError(f"{path} is an input, and would be overwritten")
            folder = path.resolve().parent
            if is_image(path) and any(
                each.is_dir() and each.resolve() == folder for each in inputs
            ):
                raise InputError(f"{path} would become a frame of the input: put it elsewhere")

    @contextmanager
    def opened(self, fps: float, fixed_frame: str = "") -> Iterator[Write]:
        with ExitStack() as folders:
            drafts = {path: _draft(path, folders) for path in self.paths}
            with ExitStack() as files:
                writers = list(self._writers(drafts, fps, fixed_frame, files))

                def write(shot: Shot, result: Result) -> None:
                    for writer in writers:
                        writer(shot, result)

                yield write
            for draft in drafts.values():
                _flush(draft)
            for path, draft in drafts.items():
                draft.replace(path.resolve())

    def _writers(
        self, drafts: dict[Path, Path], fps: float, fixed_frame: str, files: ExitStack
    ) -> Iterator[Write]:
        if not (drafts or self.quiet):
            yield JsonLinesWriter(sys.stdout).write
        if self.table and self.table.suffix.lower() == ".csv":
            # Without the byte-order mark, Excel garbles names that are not ASCII.
            file = drafts[self.table].open("w", encoding="utf-8-sig", errors="replace", newline="")
            yield CsvWriter(files.enter_context(file)).write
        elif self.table:
            file = drafts[self.table].open("w", encoding="utf-8")
            yield JsonLinesWriter(files.enter_context(file)).write
        if self.video:
            video = files.enter_context(VideoWriter(drafts[self.video], fps))
            yield lambda shot, result: video.write(
                draw_overlay(shot.frame.left, result.faces, shot.frame.rig), shot.seconds
            )
        if self.plot:
            yield files.enter_context(_plotted(drafts[self.plot]))
        if self.bag:
            yield files.enter_context(closing(BagWriter(drafts[self.bag], fixed_frame))).write


@contextmanager
def _plotted(path: Path) -> Iterator[Write]:
    plot = ShapePlot()
    yield lambda shot, result: plot.add(shot.seconds, result.faces)
    plot.save(path)


def _flush(draft: Path) -> None:
    """Some file systems report a failed write only now."""
    for path in draft.iterdir() if draft.is_dir() else [draft]:
        with path.open("rb") as file:
            os.fsync(file.fileno())


def _check_suffix(option: str, path: Path | None, suffixes: Collection[str]) -> None:
    if path and path.suffix.lower() not in suffixes:
        raise InputError(f"{option} must end in {' or '.join(suffixes)}, not {path}")
    if path and path.is_dir():
        raise InputError(f"{option} must be a file, but {path} is a folder")


def _draft(path: Path, folders: ExitStack) -> Path:
    """The same name in a hidden folder beside it, from where a rename is atomic."""
    parent = path.resolve().parent
    try:
        parent.mkdir(parents=True, exist_ok=True)
        folder = folders.enter_context(TemporaryDirectory(prefix=".facetrack-", dir=parent))
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None
    return Path(folder, path.name)
