import numpy as np
import pytest

from facetrack_ros.faces import Face, Shape, Signal
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.landmarks import FEATURES
from facetrack_ros.simulation.people import Person, PosedHead

NO = Signal(0.0, 1.0, False)


@pytest.fixture(scope="session")
def rig():
    return Rig(Camera.ideal(640, 480, 600), rectified=True)


@pytest.fixture(scope="session")
def make_face(rig):
    """Makes the `Face` that a perfect pipeline would report of a simulated person."""

    def make(name="face_0", **person):
        truth = PosedHead(Person("hopper", **person)).truth(rig)
        shapes = {
            feature: Shape(feature, np.zeros(4), np.zeros(3), truth.landmarks[points], 1.0)
            for feature, points in FEATURES.items()
        }
        signals = ("blink", "eye_contact", "smile", "mouth_open", "brow_raise", "frown")
        return Face(
            id=name,
            confidence=1.0,
            landmarks=truth.landmarks,
            point_confidence=np.ones(70),
            point_state=np.zeros(70, np.uint8),
            shapes=shapes,
            lid_gap=(1.0, 1.0),
            position=truth.position,
            position_source="stereo",
            orientation=truth.orientation,
            pose_covariance=np.eye(6),
            points_3d=truth.points_3d,
            gaze=truth.gaze,
            gaze_state="measured",
            gaze_confidence=1.0,
            pupil_distance=truth.pupil_distance,
            eye_opening=truth.eye_opening,
            mouth_opening=truth.mouth_opening,
            eye_openness=(1.0, 1.0),
            eyes_closed=(NO, NO),
            lip_activity=NO,
            expression="neutral",
            **dict.fromkeys(signals, NO),
        )

    return make
