from dataclasses import replace

import numpy as np
import pytest

from benchmarks import clips, contours
from facetrack_ros import Pipeline
from facetrack_ros.detection.verifier import Verifier
from facetrack_ros.faces import PointState
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Occluder, Person
from training.edits import accessories

CAMERA = SimulatedCamera(320, 240, 400, baseline=0)
PERSON = Person(position=(0, -0.02, 0.55))


def error(face, truth):
    """Mean distance of the inner points, over the face's height from sellion to chin."""
    height = np.linalg.norm(truth.landmarks[lm.CHIN_TIP] - truth.landmarks[lm.SELLION])
    return np.linalg.norm(face.landmarks - truth.landmarks, axis=1)[lm.INNER].mean() / height


def short(face):
    """Its id without the prefix of the camera and the run."""
    return "f" + face.id.rpartition("_")[2]


def ids(scene_at, seconds, camera=CAMERA, rate=10, pipeline=None):
    """For each frame, the id of each person who is found."""
    pipeline, frames = pipeline or Pipeline(), []
    for stamp in np.arange(0, seconds, 1 / rate).tolist():
        frame, truths = camera.render(stamp, scene_at(stamp))
        faces = pipeline.process_frame(frame).faces
        frames.append(
            {int(np.argmin([error(f, t) for t in truths] or [0])): short(f) for f in faces}
        )
    return frames


@pytest.mark.parametrize(
    ("change", "most"),
    [
        ({}, 0.03),
        ({"roll": 45}, 0.03),
        ({"roll": -45}, 0.03),
        ({"yaw": 45}, 0.06),
        ({"yaw": -45}, 0.06),
        ({"yaw": 60}, 0.15),
        ({"pitch": 15}, 0.04),
        ({"pitch": -25}, 0.04),
        ({"position": (0.3, 0.1, 2.0)}, 0.07),  # 28 px wide
        ({"position": (0, -0.03, 0.26)}, 0.04),  # fills the image
    ],
    ids=str,
)
@pytest.mark.parametrize("head", ["astronaut", "hopper"])
def test_a_face_is_found_at_any_roll_turn_and_size(head, change, most):
    frame, (truth,) = CAMERA.render(0, [replace(PERSON, head=head, **change)])
    (face,) = Pipeline().process_frame(frame).faces
    assert error(face, truth) < most


@pytest.mark.parametrize(
    "light", [{"gain": 0.12}, {"cast": (0.4, 1.0, 1.2)}, {"grey": True}], ids=str
)
def test_dim_tinted_and_grey_pairs_give_the_face_and_its_distance(light):
    frame, (truth,) = SimulatedCamera(320, 240, 400, noise=1, **light).render(0, [PERSON])
    (face,) = Pipeline().process_frame(frame).faces
    assert error(face, truth) < 0.04
    assert face.position_source == "stereo"
    assert face.position[2] == pytest.approx(0.55, rel=0.02)


@pytest.mark.parametrize("kind", ["book", "hand"])
def test_a_covered_mouth_alone_loses_confidence_and_does_not_smile(kind):
    pipeline, smiling = Pipeline(), replace(PERSON, smile=1)
    for index in range(8):
        scene = [PERSON] if index < 2 else [smiling, scenes.over_mouth(smiling, kind)]
        (face,) = pipeline.process_frame(CAMERA.render(index / 15, scene)[0]).faces
    assert short(face) == "f1"
    assert face.point_confidence[lm.MOUTH].mean() < 0.3
    assert (face.point_state[lm.MOUTH] == PointState.PREDICTED).mean() > 0.8
    assert face.point_confidence[np.r_[17:29, 36:48, 68, 69]].min() > 0.7
    assert face.smile.value is None


def test_points_beyond_the_images_edge_are_lost():
    frame, (truth,) = CAMERA.render(0, [replace(PERSON, position=(0, 0.075, 0.55))])
    (face,) = Pipeline().process_frame(frame).faces
    assert truth.landmarks[lm.CHIN_TIP, 1] > 245
    assert face.point_state[lm.CHIN_TIP] == PointState.LOST
    assert face.point_state[lm.SELLION] == PointState.MEASURED


def test_a_track_ends_when_the_person_leaves():
    assert ids(lambda t: [PERSON] * (t < 0.25), 0.8) == [{0: "f1"}] * 3 + [{}] * 5


@pytest.mark.parametrize("seed", range(3))
def test_a_masked_face_is_found_and_only_its_eyes_are_read(seed):
    frame, (truth,) = CAMERA.render(0, [PERSON])
    points, random = truth.landmarks @ (1, 1j), np.random.default_rng(seed)
    image, _ = accessories.mask(frame.left[..., 1], points, points[69] - points[68], random)
    (face,) = Pipeline().process(image, stamp=0).faces
    assert error(face, truth) < 0.06
    assert (face.gaze_state, face.smile.value, face.expression) == ("measured", None, None)


def test_a_speakers_forehead_is_no_masked_face_upside_down(data):
    pipeline, (images, rate) = Pipeline(), clips.frames(data / "clips/grid/bbaf2n.mpg")
    counts = {len(pipeline.process(each, stamp=i / rate).faces) for i, each in enumerate(images)}
    assert counts == {1}


@pytest.mark.parametrize("roll", [90, 180, 270])
@pytest.mark.parametrize(
    ("arrival", "distance", "within"), [(0, 0.55, 0), (0.3, 0.55, 0.7), (0.3, 1.4, 4.3)]
)
def test_a_camera_on_its_side_or_upside_down_finds_the_face(roll, arrival, distance, within):
    pipeline, person = Pipeline(), Person(position=(0.02, 0.01, distance), roll=roll)
    for stamp in np.arange(0, arrival + within + 0.05, 0.1):
        frame, truths = CAMERA.render(stamp, [person] * bool(stamp >= arrival))
        faces = pipeline.process_frame(frame).faces
    assert [error(face, truths[0]) < 0.06 for face in faces] == [True]


@pytest.mark.parametrize(
    ("hidden_for", "memory", "name"),
    [(1.0, 60, "f1"), (4.0, 60, "f1"), (4.0, 3, "f2"), (0.5, 0, "f2")],
)
def test_an_id_survives_an_absence_of_up_to_id_memory(hidden_for, memory, name):
    screen = Occluder((0, 0, 0.3), size=2)
    frames = ids(
        lambda t: [PERSON] + [screen] * (0.2 < t < 0.2 + hidden_for),
        hidden_for + 0.8,
        pipeline=Pipeline(id_memory=memory),
    )
    assert (frames[0], frames[5], frames[-1]) == ({0: "f1"}, {}, {0: name})


@pytest.mark.parametrize("baseline", [0.06, 0])
def test_people_who_cross_keep_their_ids(baseline):
    frames = ids(scenes.crossing, scenes.CROSSING_TIME, SimulatedCamera(400, 240, 400, baseline))
    assert frames[0] == frames[-1] == {0: "f1", 1: "f2"}
    assert {pair for frame in frames for pair in frame.items()} == {(0, "f1"), (1, "f2")}


def test_a_replay_gives_the_same_ids():
    pipeline = Pipeline()
    passes = [ids(lambda t: scenes.crossing(0), 0.3, pipeline=pipeline) for _ in range(2)]
    assert passes[0] == passes[1] and passes[0][0] == {0: "f1", 1: "f2"}


def test_a_newcomer_is_found_within_0_3_s_and_the_nearest_faces_are_kept():
    far, near = (replace(PERSON, position=p) for p in ((-0.25, 0, 1.1), (0.08, 0, 0.6)))
    frames = ids(
        lambda t: [far, near][: (t > 0.05) + (t > 0.55)], 1.3, pipeline=Pipeline(max_faces=1)
    )
    assert frames[3] == {0: "f1"} and frames[-1] == {1: "f2"}


def test_a_small_face_anywhere_in_a_large_image_is_found_in_turn():
    small = replace(PERSON, position=(0.9, 0.7, 2.6))
    frames = ids(lambda t: [small] * (t > 0), 0.9, SimulatedCamera(1280, 720, 900, 0), rate=5)
    assert frames[-1] == {0: "f1"}


@pytest.mark.parametrize("arrival", [1.0, 1.07, 1.15, 1.3])
@pytest.mark.parametrize(("distance", "gain"), [(0.6, 1), (1.8, 1), (0.6, 0.15)])
def test_someone_who_comes_into_a_still_room_is_found_at_once(distance, gain, arrival):
    person = replace(PERSON, position=(0, 0, distance))
    camera = SimulatedCamera(320, 240, 400, baseline=0, gain=gain)
    frames = ids(lambda t: [person] * (t > arrival), arrival + 0.25, camera, rate=20)
    assert frames[-1] == {0: "f1"}


def test_a_neck_is_no_second_face(data):
    pipeline = Pipeline(stills=True)
    image, _ = list(contours.photos("train", 80))[96]
    assert len(pipeline.process(image, stamp=0).faces) == 1


@pytest.mark.parametrize("arrival", [1.0, 1.5])
@pytest.mark.parametrize("position", [(0.3, 0, 1.0), (0.15, -0.05, 1.4)], ids=["beside", "behind"])
def test_a_second_person_is_found_within_0_7_s(position, arrival):
    first = replace(PERSON, position=(-0.06, -0.02, 0.7))
    scene = [first, replace(PERSON, head="hopper", position=position)]
    assert ids(lambda t: scene[: 1 + (t > arrival)], arrival + 0.85)[-1] == {0: "f1", 1: "f2"}


@pytest.mark.parametrize("roll", [90, 180])
def test_someone_who_lies_down_hides_no_small_upright_visitor(roll):
    lying = Person(position=(-0.2, 0.05, 0.8), roll=roll)
    visitor = Person("hopper", (0.35, -0.1, 1.6))
    assert ids(lambda t: [lying, visitor][: 1 + (t > 0.5)], 1.4)[-1] == {0: "f1", 1: "f2"}


@pytest.mark.parametrize(("evidence", "least", "most"), [(3.9, 0.3, 0.6), (11, 0.99, 1)])
def test_a_face_that_barely_passes_has_a_confidence_that_says_so(
    monkeypatch, evidence, least, most
):
    monkeypatch.setattr(Verifier, "_judged", weakened(Verifier._judged, evidence))
    frame = SimulatedCamera(320, 240, 400, 0).render(0, [Person()])[0]
    assert least < Pipeline(stills=True).process_frame(frame).faces[0].confidence <= most


def weakened(judge, evidence):
    def judged(*given):
        face = judge(*given)
        return face._replace(evidence=min(face.evidence, evidence))

    return judged
