"""Gives each frame of a recording its camera's pose and its targets."""

from __future__ import annotations

from functools import partial

import numpy as np

from facetrack_ros.errors import InputError
from facetrack_ros.people.placing import Placing, placing
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.recordings.bag import BagRecording
from facetrack_ros.recordings.recording import Recording, Shot


class Placer:
    def __init__(self, recording: Recording, settings: PeopleSettings) -> None:
        self._settings, self._transforms = settings, None
        if settings.fixed_frame or settings.targets:
            if not isinstance(recording, BagRecording):
                raise InputError("fixed_frame and targets need a bag, which has /tf")
            self._transforms = recording.transforms()

    def __call__(self, shot: Shot) -> Placing:
        """For faces in the rectified frame, which is also the fixed one if no other is named."""
        if self._transforms is None:
            return Placing(None, {}, [])
        self._transforms.read_ahead(shot.received)
        frame, turn = shot.frame, np.eye(4)
        lookups = (
            partial(self._transforms.lookup, stamp=frame.stamp, exact=e) for e in (True, False)
        )
        pose, targets, faults = placing(self._settings, frame.frame_id, *lookups)
        if frame.rig and not frame.rig.rectified:
            turn[:3, :3] = frame.rig.left.r
        if self._settings.fixed_frame:
            return Placing(None if pose is None else pose @ turn.T, targets, faults)
        return Placing(None, {name: turn[:3, :3] @ at for name, at in targets.items()}, faults)
