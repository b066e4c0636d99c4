"""`facetrack enrol` and `facetrack forget`."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from facetrack_ros.cli.console import say
from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.names import register
from facetrack_ros.names.gallery import Gallery, checked_name
from facetrack_ros.recordings.files import FileRecording
from facetrack_ros.recordings.live import LiveRecording, is_live
from facetrack_ros.recordings.recording import Recording
from facetrack_ros.tracking.settings import TrackerSettings

#: The frames that are taken of a video or a webcam.
_VIEWS = 4


def enrol(options: argparse.Namespace) -> None:
    name = checked_name(options.name)
    names = register.Register(
        TrackerSettings(gallery=options.gallery, recogniser=options.recogniser)
    )
    saved, faults = names.add(name, (each for source in options.inputs for each in _photos(source)))
    for fault in faults:
        say(f"warning: passed over {fault}")
    say(f"saved {saved} view{'s' * (saved > 1)} of {name} in {names.gallery.path}")


def forget(options: argparse.Namespace) -> None:
    register.forget(Gallery(options.gallery), options.name)
    say(f"deleted {options.name} from {options.gallery}")


def _photos(source: str) -> Iterator[tuple[str, Array]]:
    if is_live(source):
        live = LiveRecording(source, None)
        # A webcam's first frames are dark.
        yield from islice(_titled(live, round(live.fps / 2)), 1, 1 + _VIEWS)
        live.stop()
    elif not Path(source).exists():
        raise InputError(f"{source} does not exist")
    else:
        files = FileRecording(Path(source), None, None, stills=Path(source).is_dir())
        yield from _titled(files, 1 if files.stills else -(-(files.count or 100) // _VIEWS))
        for note in files.notes:
            say(f"warning: {note}")


def _titled(recording: Recording, step: int) -> Iterator[tuple[str, Array]]:
    for shot in recording.shots(step):
        yield shot.source + f", frame {shot.index}" * (not recording.stills), shot.frame.left
