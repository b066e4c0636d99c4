"""The command's arguments."""

from __future__ import annotations

import argparse
import math
from pathlib import Path

from facetrack_ros.messages.cameras import CAMERAS
from facetrack_ros.messages.pairing import TOLERANCE
from facetrack_ros.pipeline import SPECS


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="facetrack", description="Face tracking without ROS.")
    commands = parser.add_subparsers(dest="command", required=True)
    about = "find and follow the faces in a webcam, a stream, a video, images or a rosbag2 bag"
    track = commands.add_parser("track", help=about, description=f"{about.capitalize()}.")
    about = "the only or the left camera: a file, a folder, a webcam's number or an address"
    track.add_argument("input", metavar="INPUT", help=about)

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
    add("--recogniser", metavar="FILE.onnx", help=SPECS["recogniser"].meaning)
    add("--gallery", metavar="FOLDER", help=SPECS["gallery"].meaning)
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
    add("--show", action="store_true", help="a window with the faces drawn on the input")

    about = "save views of someone who has agreed to it into a gallery"
    enrol = commands.add_parser("enrol", help=about, description=f"{about.capitalize()}.")
    about = "delete a name and its photos from a gallery"
    forget = commands.add_parser("forget", help=about, description=f"{about.capitalize()}.")
    for each in (enrol, forget):
        each.add_argument("name", metavar="NAME")
        each.add_argument("--gallery", required=True, metavar="FOLDER")
    enrol.add_argument("inputs", nargs="+", metavar="INPUT", help="photos, a video or a webcam")
    enrol.add_argument("--recogniser", required=True, metavar="FILE.onnx")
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
