from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.faces import BLENDSHAPES, Signal
from facetrack_ros.geometry import landmarks
from facetrack_ros.models import model_path
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.social.blendshapes import Blendshapes
from facetrack_ros.social.reading import Reading

CAMERA = SimulatedCamera(320, 240, 600, baseline=0)
YES = Signal(1.0, 1.0, True)


def photo(**movements):
    return CAMERA.render(0, [Person(position=(0, -0.02, 0.7), **movements)])[0].left


def still(image, **settings):
    (face,) = Pipeline(stills=True, blendshapes=True, **settings).process(image, stamp=0).faces
    return face


def unknown(face):
    return {name for name, value in face.blendshapes.items() if value is None}


def named(*starts):
    return {name for name in BLENDSHAPES if name.startswith(starts)}


@pytest.fixture
def watcher(make_watcher):
    return make_watcher(blendshapes=True)


@pytest.fixture
def hold():
    """One person, for whom the network reads the given weights for some seconds."""
    person = Blendshapes()
    glimpse = SimpleNamespace(visible=SimpleNamespace(brows=1, mouth=1))

    def held(seconds=0.0, reading=Reading(), **given):  # noqa: B008
        weights = np.array([given.get(name, 0.001) for name in BLENDSHAPES])
        outputs = np.r_[np.log(weights / (1 - weights)), -9, weights + 0.2]
        found = SimpleNamespace(blendshapes=outputs, eyes=(1, 1))
        frames = range(int(30 * seconds) + 1)
        return [person.read(glimpse, found, reading, 1 / 30) for _ in frames][-1]

    return held


def test_they_are_off_until_the_setting_is_switched_on(make_watcher):
    watcher = make_watcher()
    assert watcher.see(Person()).blendshapes is None
    watcher.signals.settings = type(watcher.signals.settings)(blendshapes=True)
    face = watcher.see(Person())
    assert tuple(face.blendshapes) == BLENDSHAPES
    assert len(set(BLENDSHAPES)) == 52
    assert unknown(face) == {"tongueOut"}


def test_the_setting_changes_no_other_signal(make_watcher):
    off, on = (make_watcher(blendshapes=each).see(Person(frown=1), 0.15) for each in (False, True))
    assert (off.frown, off.brow_raise) == (on.frown, on.brow_raise)


def test_paper_knows_none():
    assert unknown(still(photo(), preset="paper")) == set(BLENDSHAPES)


def test_a_models_folder_without_the_network_gets_the_packages(tmp_path):
    (tmp_path / "gaze.onnx").write_bytes(model_path("gaze.onnx").read_bytes())
    assert still(photo(), models=str(tmp_path)).blendshapes == still(photo()).blendshapes


@pytest.mark.parametrize(
    ("movement", "most", "shape"),
    [
        ("smile", 1, "mouthSmileRight"),
        ("mouth_opening", 0.025, "jawOpen"),
        ("brow_raise", 1, "browOuterUpLeft"),
    ],
)
def test_a_shape_grows_with_its_movement_from_frame_to_frame(watcher, movement, most, shape):
    rest = watcher.see(Person(), 2).blendshapes[shape]
    half, full = (watcher.see(Person(**{movement: s * most})).blendshapes[shape] for s in (0.5, 1))
    assert rest < 0.05
    assert rest + 0.05 < half < full - 0.05


def test_a_wink_is_on_the_persons_own_side_and_on_the_other_in_a_mirror():
    wink = photo(lids=(1, 0))
    plain, mirrored = (still(image).blendshapes for image in (wink, cv2.flip(wink, 1)))
    assert min(plain["eyeBlinkLeft"], mirrored["eyeBlinkRight"]) > 0.6
    assert max(plain["eyeBlinkRight"], mirrored["eyeBlinkLeft"]) < 0.25


def test_a_glance_to_the_persons_left_turns_the_left_eye_out_and_the_right_one_in(watcher):
    shapes = watcher.see(Person(gaze_target=(0.35, 0, 0))).blendshapes
    assert min(shapes["eyeLookOutLeft"], shapes["eyeLookInRight"]) > 0.4
    assert max(shapes["eyeLookInLeft"], shapes["eyeLookOutRight"]) < 0.1


@pytest.mark.parametrize(
    ("covered", "shapes"),
    [
        (landmarks.MOUTH, named("mouth", "jaw", "cheek", "nose")),
        (landmarks.LEFT_EYE, {name for name in named("eye") if name.endswith("Left")}),
        (landmarks.RIGHT_BROW, named("brow")),
    ],
)
def test_a_covered_part_is_unknown_and_the_others_are_not(watcher, covered, shapes):
    assert unknown(watcher.see(Person(), covered=covered)) == shapes | {"tongueOut"}


def test_a_mouth_outside_the_image_is_unknown():
    image, pipeline = photo(), Pipeline(blendshapes=True)
    nose = int(still(image).landmarks[landmarks.NOSE_TIP, 1])
    for index, drop in enumerate(np.linspace(0, len(image) - nose - 8, 20).astype(int)):
        lowered = np.pad(image, ((drop, 0), (0, 0), (0, 0)), "edge")[: len(image)]
        (face,) = pipeline.process(lowered, stamp=index / 30).faces
    assert named("mouth", "jaw") <= unknown(face)
    assert not named("brow") & unknown(face)


def test_low_brows_become_rest_and_a_frown_is_measured_from_there(hold):
    assert hold(browDownLeft=0.25)["browDownLeft"] > 0.2
    assert hold(2, browDownLeft=0.25)["browDownLeft"] < 0.05
    assert hold(browDownLeft=0.85)["browDownLeft"] == pytest.approx(0.6, abs=0.05)


def test_a_held_smile_is_no_rest_however_slight(hold):
    assert hold(60, mouthSmileLeft=0.2)["mouthSmileLeft"] == pytest.approx(0.2)


def test_nor_are_the_cheeks_that_a_smile_raises(hold):
    hold(2)
    assert hold(60, Reading(smile=YES), cheekSquintLeft=0.3)["cheekSquintLeft"] > 0.27


def test_a_strong_movement_that_no_signal_names_is_no_rest_either(hold):
    assert hold(60, mouthPucker=0.7)["mouthPucker"] > 0.67


def test_someone_who_arrives_smiling_keeps_their_smile(watcher):
    first = watcher.see(Person(smile=1)).blendshapes["mouthSmileLeft"]
    assert watcher.see(Person(smile=1), 20).blendshapes["mouthSmileLeft"] > first - 0.02 > 0.3
