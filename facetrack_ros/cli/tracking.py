"""`facetrack track`: the pipeline on a camera, a video, images or a bag, without ROS."""

from __future__ import annotations

import argparse
import math
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any

from tqdm import tqdm

from facetrack_ros.cli.console import interrupt, on_ending, say
from facetrack_ros.common.notes import kind_of
from facetrack_ros.drawing.display import Display
from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.errors import InputError
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.messages.cameras import CAMERAS, CameraTopics
from facetrack_ros.pipeline import SPECS, Pipeline
from facetrack_ros.recordings.bag import BagRecording
from facetrack_ros.recordings.files import FileRecording
from facetrack_ros.recordings.listener import Listener
from facetrack_ros.recordings.live import LiveRecording, is_live
from facetrack_ros.recordings.outputs import Outputs
from facetrack_ros.recordings.placer import Placer
from facetrack_ros.recordings.recording import Recording, without_odd_sizes
from facetrack_ros.recordings.storage import storage_files
from facetrack_ros.stereo.calibration import read_rig


def track(options: argparse.Namespace) -> None:
    outputs = Outputs(options.out, options.video, options.plot, options.bag, quiet=options.show)
    settings = dict(_setting(text) for text in options.set)
    named = {name: getattr(options, name) for name in ("preset", "recogniser", "gallery")}
    settings |= {name: value for name, value in named.items() if value}
    recording = _recording(options)
    outputs.protect([*recording.paths, *options.calibration])
    stills = options.stills or recording.stills
    pipeline = Pipeline(stills=stills, **settings)

    live = recording if isinstance(recording, LiveRecording) else None
    window = Display(recording.description) if options.show else None
    frames = with_faces = 0
    warnings: dict[str, str] = {}
    place = Placer(recording, pipeline.people.settings)
    listen = Listener(recording, pipeline.social.settings)
    total = recording.count and math.ceil(recording.count / options.step)
    shots = recording.shots(options.step)
    shots = shots if stills else without_odd_sizes(shots, recording.notes)
    with (
        on_ending(live.stop) if live else nullcontext(),  # Ctrl-C is a camera's natural end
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
            if window:
                names = {each.id: each.name for each in result.company.here if each.name}
                window.show(draw_overlay(shot.frame.left, result.faces, shot.frame.rig, names))
                if window.is_closed:
                    live.stop() if live else interrupt()
            frames, with_faces = frames + 1, with_faces + bool(result.faces)
            faults += [*result.warnings, listen.microphone.fault]
            warnings |= {kind_of(each): each for each in faults if each}
    for note in (*recording.notes, *warnings.values()):
        say(f"warning: {note}")
    wrote = f"; wrote {', '.join(map(str, outputs.paths))}" if outputs.paths else ""
    say(f"faces in {with_faces} of {frames} frames of {recording.description}{wrote}")


def _recording(options: argparse.Namespace) -> Recording:
    if is_live(options.input):
        return _live(options)
    path, right = Path(options.input), options.right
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
        return FileRecording(path, right, _rig(options), options.fps, stills=options.stills)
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


def _live(options: argparse.Namespace) -> LiveRecording:
    if options.right or options.fps or _camera(options):
        raise InputError("--right, --fps, --camera and the topic options are for files and bags")
    return LiveRecording(options.input, _rig(options))


def _rig(options: argparse.Namespace) -> Rig | None:
    return read_rig(options.calibration, bool(options.rectified)) if options.calibration else None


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
