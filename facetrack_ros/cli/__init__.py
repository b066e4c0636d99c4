"""The `facetrack` command, which needs no ROS."""

from __future__ import annotations

import os
import sys
from collections.abc import Sequence

import cv2

from facetrack_ros.cli import naming, tracking
from facetrack_ros.cli.console import interrupt, on_ending, say
from facetrack_ros.cli.options import parser
from facetrack_ros.errors import InputError

_COMMANDS = {"track": tracking.track, "enrol": naming.enrol, "forget": naming.forget}


def main(arguments: Sequence[str] | None = None) -> int:
    options = parser().parse_args(arguments)
    # The decoders' own complaints would bury the one message that names the cause.
    getattr(cv2.utils, "logging", cv2).setLogLevel(0)  # it moved within OpenCV 4
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv2.setNumThreads(1)
    try:
        with on_ending(interrupt):
            _COMMANDS[options.command](options)
    except BrokenPipeError:  # the reader, such as `head`, has seen enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (InputError, OSError) as error:
        say(f"error: {error}")
        return 1
    except KeyboardInterrupt:
        say("interrupted: no file was written")
        return 130
    return 0
