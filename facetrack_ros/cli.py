"""`facetrack track`: the pipeline on a video, images or a bag, without ROS."""

from __future__ import annotations

import argparse
import math
import os
import signal
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import cv2
from tqdm import tqdm

from facetrack_ros.common.notes import kind_of
from facetrack_ros.errors import InputError
from facetrack_ros.messages.cameras import CAMERAS, CameraTopics
from facetrack_ros.messages.pairing import TOLERANCE
from facetrack_ros.pipeline import SPECS, Pipeline
from facetrack_ros.recordings.bag import BagRecording
from facetrack_ros.recordings.files import FileRecording
from facetrack_ros.recordings.listener import Listener
from facetrack_ros.recordings.outputs import Outputs
from facetrack_ros.recordings.placer import Placer
from facetrack_ros.recordings.recording import Recording, without_odd_sizes
from facetrack_ros.recordings.storage import storage_files
from facetrack_ros.stereo.calibration import read_rig

#: The signals that end a run. Windows has no SIGHUP.
_ENDINGS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    # The decoders' own complaints would bury the one message that names the cause.
    getattr(cv2.utils, "logging", cv2).setLogLevel(0)  # it moved within OpenCV 4
    cv2.setNumThreads(1)
    try:
        with _interruptible():
            _track(options)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        _say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        _say("interrupted: no file was written")
        return 130
    return 0


@contextmanager
def _interruptible() -> Iterator[None]:
    """A kill or a closed terminal acts as Ctrl-C. What is ignored, as under nohup, stays so."""
    before = {number: signal.getsignal(number) for number in _ENDINGS}

    def interrupt(*_: object) -> None:
        for number in _ENDINGS:  # a second one would break off the cleaning up
            signal.signal(number, signal.SIG_IGN)
        raise KeyboardInterrupt

    for number, handler in before.items():
        if handler != signal.SIG_IGN:
            signal.signal(number, interrupt)
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="facetrack", description="Face tracking without ROS.")
    commands = parser.add_subparsers(dest="command", required=True)
    about = "find and follow the faces in a video, an image, a folder of images or a rosbag2 bag"
    track = commands.add_parser("track", help=about, description=f"{about.capitalize()}.")
    track.add_argument("input", type=Path, metavar="INPUT", help="the only or the left camera")

    add = track.add_argument_group("camera").add_argument
    add("--right", type=Path, metavar="INPUT", help="the right camera's video, image or folder")
    add(
        "--calibration",
        type=Path,
        nargs="+",
        default=[],
        metavar="FILE",
        help="the calibration of camera_calibration, OpenCV or Kalibr, in one file or two. "
        "With a pair's and no right input, the images are side by side",
    )
    add = track.add_argument_group("rectification").add_mutually_exclusive_group().add_argument
    add("--rectified", action="store_const", const=True, help="default for topics named *rect*")
    add("--raw", action="store_const", const=False, dest="rectified", help="default for the rest")

    add = track.add_argument_group("bags").add_argument
    add("--camera", choices=CAMERAS, metavar="NAME", help=f"one of {', '.join(CAMERAS)}")
    add("--left-topic", metavar="TOPIC", help="the only or the left camera's images")
    add("--right-topic", metavar="TOPIC", help="the right camera's images")
    add("--depth-topic", metavar="TOPIC", help="depth images aligned with the left ones")
    add(
        "--stamp-tolerance",
        type=_positive,
        default=TOLERANCE,
        metavar="SECONDS",
        help="how far the stamps of a pair may differ (default %(default)s)",
    )

    add = track.add_argument_group("tracking").add_argument
    add("--stills", action="store_true", help="each image is unrelated to the one before")
    add("--step", type=_whole, default=1, metavar="N", help="take every Nth frame")
    add("--fps", type=_positive, help="frames a second (default: a video's own, or 30)")
    add("--preset", choices=SPECS["preset"].choices, help=SPECS["preset"].meaning)
    add(
        "--set",
        action="append",
        default=[],
        metavar="NAME=VALUE",
        help=f"change a setting: {', '.join(SPECS)}",
    )

    add = track.add_argument_group("results (default: JSON Lines on standard output)").add_argument
    add("--out", type=Path, metavar="FILE.jsonl|FILE.csv", help="every face of every frame")
    add("--video", type=Path, metavar="FILE.mp4", help="the input with the faces drawn on it")
    add("--plot", type=Path, metavar="FILE.png", help="the shape parameters over time")
    add("--bag", type=Path, metavar="FOLDER", help="a new bag with the nodes' topics")
    return parser


def _positive(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"must be a number above 0, not {text!r}")


def _whole(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"must be a whole number from 1 up, not {text!r}")
    return int(text)


def _track(options: argparse.Namespace) -> None:
    outputs = Outputs(options.out, options.video, options.plot, options.bag)
    settings = dict(_setting(text) for text in options.set)
    if options.preset:
        settings["preset"] = options.preset
    recording = _recording(options)
    outputs.protect([*recording.paths, *options.calibration])
    stills = options.stills or recording.stills
    pipeline = Pipeline(stills=stills, **settings)

    frames = with_faces = 0
    warnings: dict[str, str] = {}
    place = Placer(recording, pipeline.people.settings)
    listen = Listener(recording, pipeline.social.settings)
    total = recording.count and math.ceil(recording.count / options.step)
    shots = recording.shots(options.step)
    shots = shots if stills else without_odd_sizes(shots, recording.notes)
    with (
        outputs.opened(recording.fps / options.step, pipeline.people.settings.fixed_frame) as write,
        tqdm(shots, total=total, unit=" frames", leave=False, disable=None) as progress,
    ):
        for shot in progress:
            pose, targets, faults = place(shot)
            heard, way = listen(shot) if pose is None else listen(shot).turned(pose[:3, :3])
            result = pipeline.process_frame(
                shot.frame, camera_pose=pose, targets=targets, voice=heard, voice_direction=way
            )
            write(shot, result)
            frames, with_faces = frames + 1, with_faces + bool(result.faces)
            faults += [*result.warnings, listen.microphone.fault]
            warnings |= {kind_of(each): each for each in faults if each}
    for note in (*recording.notes, *warnings.values()):
        _say(f"warning: {note}")
    wrote = f"; wrote {', '.join(map(str, outputs.paths))}" if outputs.paths else ""
    _say(f"faces in {with_faces} of {frames} frames of {recording.description}{wrote}")


def _recording(options: argparse.Namespace) -> Recording:
    path, right = options.input, options.right
    for each in (path, right):
        if each and not each.exists():
            raise InputError(f"{each} does not exist")
    if path.suffix == ".bag" and path.is_file():
        raise InputError(f"{path} is a ROS 1 bag: convert it with rosbags-convert")
    if path.name == "metadata.yaml":
        path = path.parent
    camera = _camera(options)
    if not storage_files(path):
        if camera:
            raise InputError(f"--camera and the topic options are for bags, and {path} is not one")
        files = options.calibration
        rig = read_rig(files, bool(options.rectified)) if files else None
        return FileRecording(path, right, rig, options.fps, stills=options.stills)
    if right:
        raise InputError("a bag holds both cameras: give --right-topic, not --right")
    if options.fps:
        raise InputError("a bag has its own stamps, so --fps does not apply")
    return BagRecording(
        path,
        camera=camera,
        calibration=options.calibration,
        rectified=options.rectified,
        tolerance=options.stamp_tolerance,
    )


def _camera(options: argparse.Namespace) -> CameraTopics | None:
    named = {"left": options.left_topic, "right": options.right_topic, "depth": options.depth_topic}
    topics = {role: topic for role, topic in named.items() if topic}
    if options.camera:
        if options.right_topic or options.depth_topic:  # either replaces the preset's partner
            topics = {"right": "", "depth": ""} | topics
        preset = CAMERAS[options.camera]
        return replace(preset, otherwise=None if topics else preset.otherwise, **topics)
    if topics and not options.left_topic:
        raise InputError("--right-topic and --depth-topic need --left-topic")
    return CameraTopics(**topics) if topics else None


def _setting(text: str) -> tuple[str, Any]:
    """NAME=VALUE. Its `Spec` reads numbers from the text, or says what is wrong."""
    name, equals, value = (part.strip() for part in text.partition("="))
    if not equals:
        raise InputError(f"--set takes NAME=VALUE, not {text!r}")
    if name not in SPECS:
        raise InputError(f"there is no setting {name!r}; the settings are {', '.join(SPECS)}")
    default = SPECS[name].default
    if isinstance(default, bool):
        return name, {"true": True, "false": False}.get(value.lower(), value)
    return name, value


def _say(message: str) -> None:
    with suppress(OSError):  # the terminal may have been closed
        print(f"facetrack: {message}", file=sys.stderr)


if __name__ == "__main__":
    sys.exit(main())
