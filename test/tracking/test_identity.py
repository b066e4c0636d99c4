import re
from dataclasses import replace

import cv2
import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.messages.frames import OWN_FRAME
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.tracking import learned

CAMERA = SimulatedCamera(320, 240, 400, baseline=0)
FIRST = Person(position=(0, -0.02, 0.6))
SECOND = replace(FIRST, head="hopper")


def last_ids(visits, pipeline=None, start=0.0):
    """The ids at the end of each visit, which is some people and a number of seconds."""
    pipeline, stamp, found = pipeline or Pipeline(), start, []
    for people, seconds in visits:
        frame = CAMERA.render(0, people)[0]
        for _ in range(round(10 * seconds)):
            faces, stamp = pipeline.process(frame.left, stamp=stamp).faces, stamp + 0.1
        found.append([face.id for face in faces])
    return found


@pytest.mark.parametrize("between", [[], [([], 1.0)]])
def test_a_stranger_in_the_same_place_has_a_new_id_and_the_first_gets_hers_back(between):
    elsewhere = replace(FIRST, position=(0.1, 0, 0.8), yaw=10, smile=0.5)
    first, *_, second, again = last_ids([([FIRST], 0.5), *between, ([SECOND], 3), ([elsewhere], 1)])
    assert len(first) == len(second) == 1
    assert again == first != second


def test_a_softer_stranger_who_stands_still_does_not_wait_for_an_id():
    sharp, soft = (CAMERA.render(0, [each])[0].left for each in (FIRST, SECOND))
    pipeline, images = Pipeline(), [sharp] * 5 + [cv2.GaussianBlur(soft, (0, 0), 3.7)] * 10
    seen = [pipeline.process(image, stamp=i / 10).faces for i, image in enumerate(images)]
    assert [face.id for face in seen[-1]] not in ([], [seen[0][0].id])


def test_a_face_from_which_its_track_has_slipped_is_no_second_person(monkeypatch):
    def slipping(*given):
        (step,), *others = follow(*given)
        shift = 1.6 * step.face.pose.size
        face = step.face._replace(
            points=step.face.points + shift, evidence=-1.0, pose=step.face.pose.shifted(shift)
        )
        return [step._replace(face=face)], *others

    image, pipeline, follow = (
        CAMERA.render(0, [FIRST])[0].left,
        Pipeline(sweep_period=0),
        learned.follow,
    )
    *_, (first,) = (pipeline.process(image, stamp=t).faces for t in (0, 0.05))
    monkeypatch.setattr(learned, "follow", slipping)
    assert [face.id for face in pipeline.process(image, stamp=0.1).faces] == [first.id]


def test_look_alikes_in_view_together_are_never_joined():
    left, right = (replace(FIRST, position=(x, -0.02, 0.8)) for x in (-0.13, 0.13))
    (first,), both = last_ids([([left], 0.5), ([left, right], 3)])
    assert first in both and len(set(both)) == 2


def test_a_gap_in_the_stream_longer_than_the_memory_forgets_everyone():
    pipeline = Pipeline()
    assert (
        last_ids([([FIRST], 0.3)], pipeline) != last_ids([([FIRST], 0.3)], pipeline, 600.0) != [[]]
    )


def test_ids_differ_between_cameras_and_runs_and_suit_topics_and_frames():
    runs = [("left_eye", 5.0), ("chest", 5.0), ("left_eye", 9.0), ("left_eye", 5.0)]
    names = [last_ids([([FIRST], 0.1)], Pipeline(frame_id=f), start)[0][0] for f, start in runs]
    assert len(set(names)) == 3 and names[0] == names[-1]
    assert all(re.fullmatch(r"[a-z]\w+", n) and OWN_FRAME.fullmatch(f"face_{n}") for n in names)


@pytest.mark.parametrize("start", np.linspace(0, 1 / 30, 3, endpoint=False))
def test_a_camera_that_whips_from_one_person_to_another_gives_a_new_id(start):
    pipeline, seen = Pipeline(), []
    for stamp in np.arange(start, 1.0, 1 / 30).tolist():
        pan = np.clip(400 * (stamp - 0.3), 0, 40)
        pair = [scenes.seen_turned(FIRST, pan=pan)[0], scenes.seen_turned(SECOND, pan=pan - 40)[0]]
        seen.append(
            [face.id for face in pipeline.process_frame(CAMERA.render(stamp, pair)[0]).faces]
        )
    assert len(seen[0]) == len(seen[-1]) == 1 and seen[0] != seen[-1]


@pytest.mark.parametrize("preset", ["default", "paper"])
@pytest.mark.parametrize(("most", "told"), [(1, True), (2, False)])
def test_someone_whom_max_faces_leaves_out_is_mentioned(preset, most, told):
    frame = SimulatedCamera(baseline=0).render(
        0, [replace(FIRST, position=(x, 0, 0.7)) for x in (-0.15, 0.15)]
    )[0]
    result = Pipeline(max_faces=most, preset=preset).process_frame(frame)
    assert len(result.faces) == most
    assert any("max_faces" in warning for warning in result.warnings) == told


def test_a_face_that_passes_behind_another_gets_no_id_on_the_way():
    camera, pipeline, names = SimulatedCamera(baseline=0), Pipeline(), set()
    for stamp in np.arange(0, 2, 1 / 15):
        near, far = scenes.crossing(stamp / 2 * scenes.CROSSING_TIME)
        far = replace(far, position=np.array(far.position) * 1.05 / far.position[2])
        faces = pipeline.process_frame(camera.render(stamp, [near, far])[0]).faces
        names |= {face.id for face in faces}
    assert len(names) == 2
