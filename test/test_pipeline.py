import numpy as np
import pytest

from facetrack_ros import InputError, Pipeline
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

FRAME, _ = SimulatedCamera(320, 240, 400).render(0, [Person(position=(0, -0.02, 0.5))])


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"max_face": 2}, "no setting 'max_face'; did you mean max_faces"),
        ({"preset": "fast"}, "preset must be one of default, paper, not 'fast'"),
        ({"max_faces": 0}, "max_faces must be from 1 to 32, not 0"),
        ({"max_faces": 1.5}, "max_faces must be a whole number"),
        ({"smoothing": float("nan")}, "smoothing must be a number"),
        ({"models": "/no/such/folder"}, "the models folder /no/such/folder does not exist"),
    ],
)
def test_a_bad_setting_is_refused_with_the_reason(settings, message):
    with pytest.raises(InputError, match=message):
        Pipeline(**settings)


@pytest.mark.parametrize(
    ("images", "message"),
    [
        ({"left": None}, "must be a NumPy array, not NoneType"),
        ({"left": FRAME.left / 255}, "must be 8-bit grey or BGR, not float64"),
        ({"left": FRAME.left[:100]}, "is 320x100, but its calibration is for 320x240"),
        ({"left": FRAME.left, "right": FRAME.right[:, :99]}, "is 99x240, but the left one is 320"),
        ({"left": np.zeros((2, 8193), np.uint8)}, "a side must be 1 to 8192 pixels"),
    ],
)
def test_a_bad_image_is_refused_and_the_next_is_processed(images, message):
    pipeline = Pipeline(rig=FRAME.rig)
    with pytest.raises(InputError, match=message):
        pipeline.process(stamp=0.0, **images)
    assert len(pipeline.process(FRAME.left, stamp=0.0, right=FRAME.right).faces) == 1


@pytest.mark.parametrize("preset", ["default", "paper"])
@pytest.mark.parametrize("shape", [(1, 1), (3, 700, 3), (31, 31), (240, 320, 3)])
def test_blank_and_noisy_images_of_any_size_have_no_faces(preset, shape):
    pipeline = Pipeline(preset=preset)
    noise = np.random.default_rng(0).integers(256, size=shape, dtype=np.uint8)
    for stamp, image in enumerate((np.zeros(shape, np.uint8), noise)):
        assert pipeline.process(image, stamp=stamp).faces == ()


def test_a_view_of_an_array_gives_what_its_copy_gives():
    view = np.hstack([FRAME.left[..., ::-1]] * 2)[:, :320, ::-1]
    first, second = (Pipeline().process(image, stamp=0).faces[0] for image in (view, FRAME.left))
    np.testing.assert_array_equal(first.landmarks, second.landmarks)


def test_a_still_does_not_depend_on_the_one_before():
    pipeline = Pipeline(stills=True)
    first = pipeline.process(FRAME.left, stamp=0).faces[0]
    pipeline.process(FRAME.left[:, ::-1], stamp=1)
    again = pipeline.process(FRAME.left, stamp=2).faces[0]
    assert again.id != first.id
    np.testing.assert_array_equal(again.landmarks, first.landmarks)
