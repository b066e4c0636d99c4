"""Faces with the simulator's exact points, so that these tests do not depend on the tracker."""

from types import SimpleNamespace

import numpy as np
import pytest

from facetrack_ros import presets
from facetrack_ros.faces import MEASURES, FittedFace, Observation, PointState
from facetrack_ros.frame import Frame
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import PosedHead
from facetrack_ros.social.observing import Glimpse, Measurement
from facetrack_ros.social.pixels import PixelObserver
from facetrack_ros.social.reading import Reader, Rests
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.social.visibility import Visibility
from facetrack_ros.timing.clock import Clock

CAMERA = SimulatedCamera(1280, 720, 900, baseline=0, noise=1)


def as_fitted(points, face_id="a", lids=(1.0, 1.0), covered=()):
    confidence, state = np.ones(70), np.zeros(70, np.uint8)
    confidence[list(covered)], state[list(covered)] = 0.1, PointState.PREDICTED
    return FittedFace(face_id, 1.0, points, confidence, state, {}, lids)


class Watcher:
    """A single camera at 30 Hz in front of `SocialSignals`."""

    def __init__(self, *, stills=False, **settings):
        self.signals = presets.social(SocialSettings(**settings), stills=stills)
        self.rig = CAMERA.rig
        self.stamp, self._clock = 0.0, Clock()
        self._image = np.zeros((720, 1280), np.uint8)

    def truth(self, person):
        return PosedHead(person).truth(self.rig)

    def read(self, fitted, seconds=0.0):
        """The faces after `fitted` has been shown on the last image for `seconds` or one frame."""
        for _ in range(max(1, round(30 * seconds))):
            self.stamp += 1 / 30
            frame = self._clock.timed(Frame(self.stamp, self._image, rig=self.rig)).frame
            self.last = self.signals.read(frame, fitted)
        return self.last.faces

    def see(self, person, seconds=0.0, covered=()):
        return self.see_all({"a": person}, seconds, covered)[0]

    def see_all(self, people, seconds=0.0, covered=()):
        """`people` maps ids to people."""
        frame, truths = CAMERA.render(0, people.values())
        self._image = frame.left
        fitted = [
            as_fitted(t.landmarks, i, t.person.lids, covered)
            for i, t in zip(people, truths, strict=True)
        ]
        return self.read(fitted, seconds)


@pytest.fixture
def watcher():
    return Watcher()


@pytest.fixture
def make_watcher():
    return Watcher


@pytest.fixture
def fitted():
    return as_fitted


@pytest.fixture
def make_reader():
    """Each reader is a function that holds the given values for some seconds at 30 Hz."""
    calm = dict.fromkeys(MEASURES, -5.0) | dict.fromkeys(MEASURES[:8], 0.0)
    calm |= {"right_lid_gap": 1.0, "left_lid_gap": 1.0}
    glimpse = Glimpse(
        None,
        SimpleNamespace(eye_pixels=60, head=SimpleNamespace(mouth_skew=0j)),
        Visibility((1, 1), (1, 1), 1, 1, []),
    )

    def new():
        reader = Reader(Rests(PixelObserver))

        def hold(seconds=0.0, **given):
            values = np.array([(calm | given)[name] for name in MEASURES], float)
            seen = Observation(values, np.full(len(values), 1e-3), np.ones(len(values)))
            found = Measurement(values, (0.05, 0.05), 1, (1, 1))
            return [
                reader.read(seen, glimpse, found, 1 / 30) for _ in range(int(30 * seconds) + 1)
            ][-1]

        return hold

    return new
