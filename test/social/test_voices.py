"""The microphone, and faces that never stir, through the library."""

import math

import numpy as np
import pytest

from facetrack_ros import InputError, Pipeline
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

CAMERA = SimulatedCamera(480, 240, 400, baseline=0)
STAMPS = np.arange(0, 1.5, 1 / 20).tolist()


def filmed(*, covered=False):
    """Two people who both talk, 35° apart."""
    for t in STAMPS:
        gap = 0.012 * math.sin(3.5 * math.pi * t) ** 2
        left, right = (
            Person(head, (x, -0.03, 0.7), mouth_opening=gap)
            for head, x in (("astronaut", -0.22), ("hopper", 0.22))
        )
        yield CAMERA.render(t, [left, right, *[scenes.over_mouth(right)] * covered])[0]


BOTH, COVERED = list(filmed()), list(filmed(covered=True))


def speakers(frames, **heard):
    pipeline = Pipeline()
    result = [pipeline.process_frame(frame, **heard) for frame in frames][-1]
    sides = {face.id: "right" if face.position[0] > 0 else "left" for face in result.faces}
    return sorted(sides[p.id] for p in result.people if p.speaking), sides[result.look_at.face_id]


@pytest.mark.parametrize(("voice", "count"), [(None, 2), (True, 2), (False, 0)])
def test_nobody_speaks_while_no_voice_is_heard(voice, count):
    assert len(speakers(BOTH, voice=voice)[0]) == count


@pytest.mark.parametrize("frames", [BOTH, COVERED], ids=["bare", "covered"])
@pytest.mark.parametrize(
    ("degrees", "side"), [(-30, "left"), (-4, "left"), (4, "right"), (30, "right")]
)
def test_the_direction_picks_one_speaker(frames, degrees, side):
    way = math.tan(math.radians(degrees)), 0, 1
    assert speakers(frames, voice_direction=way) == ([side], side)


def test_the_direction_is_in_the_fixed_frame_and_may_point_at_nobody():
    pose = np.eye(4)
    pose[:3, :3] = [[0, 0, 1], [-1, 0, 0], [0, -1, 0]]
    assert speakers(BOTH, camera_pose=pose, voice_direction=(1, 0.3, 0))[0] == ["left"]
    assert speakers(BOTH, camera_pose=pose, voice_direction=(-1, 0, 0))[0] == []


@pytest.mark.parametrize(
    "given", [{"voice": "yes"}, {"voice_direction": (0, 0, 0)}, {"voice_direction": (1, 0)}]
)
def test_a_bad_voice_is_refused(given):
    with pytest.raises(InputError, match="voice"):
        Pipeline().process_frame(BOTH[0], **given)


def test_a_nearer_poster_is_neither_engaged_nor_preferred_to_someone_who_has_blinked():
    pipeline, poster = Pipeline(), Person("hopper", (0.15, -0.03, 0.5))
    for t in np.arange(0, 2.5, 1 / 20).tolist():
        person = Person(position=(-0.25, -0.03, 0.8), lids=(0, 0) if 0.6 < t < 0.75 else (1, 1))
        result = pipeline.process_frame(CAMERA.render(t, [poster, person])[0])
    engaged = [each for each in result.people if each.engagement != "disengaged"]
    assert [(each.id, each.position[0] < 0) for each in engaged] == [(result.look_at.face_id, True)]
