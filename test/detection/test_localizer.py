from dataclasses import replace

import cv2
import numpy as np
import pytest

from facetrack_ros import presets
from facetrack_ros.detection.localizer import LocalizerSettings
from facetrack_ros.errors import InputError
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import CHILD, Occluder, Person
from facetrack_ros.stereo.calibration import read_rig

both_presets = pytest.mark.parametrize("preset", ["default", "paper"])


@pytest.fixture(scope="module")
def camera():
    return SimulatedCamera()


@pytest.fixture(scope="module")
def frame(camera):
    return camera.render(0, [Person()])[0]


def locate(frame, **settings):
    return presets.localizer(LocalizerSettings(**settings)).locate(frame).regions


def frontal(region, pixels):
    return cv2.perspectiveTransform(pixels[None], np.linalg.inv(region.frontal))[0]


def assert_on_face(region, truth, pixels=None):
    pixels = truth.landmarks if pixels is None else pixels
    face = truth.points_3d[landmarks.INNER].mean(axis=0)
    assert np.linalg.norm(region.position[:2] - face[:2]) < 0.06
    assert region.position[2] == pytest.approx(face[2], rel=0.05)
    from_corner = pixels[landmarks.NOSE] - region.box[:2]
    assert ((from_corner > 0) & (from_corner < region.box[2:])).all()
    assert np.linalg.norm(frontal(region, pixels)[landmarks.NOSE_TIP]) < 0.07


@both_presets
@pytest.mark.parametrize(("distance", "size"), [(0.4, 1), (0.9, 1), (0.9, CHILD), (1.8, 1)])
def test_a_head_on_its_shoulders_is_found_where_it_is(camera, preset, distance, size):
    frame, (truth,) = camera.render(0, [Person(position=(0.06, -0.04, distance), size=size)])
    (region,) = locate(frame, preset=preset)
    assert_on_face(region, truth)


@both_presets
@pytest.mark.parametrize(
    "sensor",
    [{"grey": True}, {"baseline": 0, "depth": True}, {"gain": 0.5, "cast": (1.4, 1, 0.5)}],
    ids=["grey pair", "depth image", "dim blue light"],
)
def test_colour_is_not_needed(preset, sensor):
    frame, (truth,) = SimulatedCamera(320, 240, 300, **sensor).render(0, [Person()])
    (region,) = locate(frame, preset=preset)
    assert_on_face(region, truth)


@both_presets
def test_a_raw_converging_pair_with_distortion_is_rectified(camera, preset):
    frame, (truth,) = camera.render(0, [Person(position=(0.03, 0, 0.6))])
    cameras, images = [], []
    grid = np.mgrid[:480:4, :640:4][::-1].reshape(2, -1).T + 1.5
    for side, turn in (("left", (0.02, 0.08, 0.03)), ("right", (-0.02, -0.1, 0))):
        ideal = camera.rig.camera(side)
        raw = replace(ideal, d=np.array([-0.2, 0, 0, 0, 0]), r=cv2.Rodrigues(np.array(turn))[0])
        table = cv2.resize(raw.rectify(grid).reshape(120, 160, 2).astype("f4"), (640, 480))
        images.append(cv2.remap(getattr(frame, side), table, None, cv2.INTER_LINEAR))
        # The principal points of a converging rig's rectified views lie far apart.
        cameras.append(
            replace(raw, p=raw.p + [[0, 0, 300 * (side == "right"), 0], [0] * 4, [0] * 4])
        )
    rig = Rig(*cameras)
    (region,) = locate(Frame(0, *images, rig=rig), preset=preset)
    assert_on_face(region, truth, rig.project(truth.points_3d))


@both_presets
@pytest.mark.parametrize("roll", [-20, 20])
def test_the_frontal_view_is_upright_and_in_metres(camera, preset, roll):
    frame, (truth,) = camera.render(0, [Person(position=(0, 0, 0.6), roll=roll)])
    right, left = frontal(locate(frame, preset=preset)[0], truth.landmarks[68:])
    assert abs(np.degrees(np.arctan2(*(left - right)[::-1]))) < 8
    assert np.linalg.norm(left - right) == pytest.approx(0.063, rel=0.1)


@pytest.mark.parametrize("yaw", [-25, 25])
def test_the_frontal_view_undoes_a_turned_heads_foreshortening(camera, yaw):
    def widths(angle):
        """Between the outer eye corners, in the image and in the frontal view."""
        frame, (truth,) = camera.render(0, [Person(position=(0, 0, 0.5), yaw=angle)])
        corners = truth.landmarks[[36, 45]]
        return np.ptp([corners, frontal(locate(frame)[0], corners)], axis=1)[:, 0]

    in_image, in_view = 1 - widths(yaw) / widths(0)
    assert abs(in_view) < 0.7 * in_image


def test_default_finds_everyone_and_paper_the_largest_central_one(camera):
    frame, truths = camera.render(0, scenes.crossing(1.0))
    regions = sorted(locate(frame), key=lambda region: region.position[2])
    for region, truth in zip(regions, truths, strict=True):
        assert_on_face(region, truth)
    (chosen,) = locate(frame, preset="paper")
    assert_on_face(chosen, truths[0])


def test_two_people_whose_shoulders_touch_are_two_heads(camera):
    frame, truths = camera.render(0, [Person(position=(x, -0.1, 1.2)) for x in (-0.19, 0.19)])
    regions = sorted(locate(frame), key=lambda region: region.position[0])
    for region, truth in zip(regions, truths, strict=True):
        assert_on_face(region, truth)


@both_presets
def test_skin_colour_ranks_a_face_above_a_nearer_book(camera, preset):
    frame, (truth,) = camera.render(
        0, [Person(position=(0.2, 0, 0.8)), Occluder((-0.1, -0.1, 0.7))]
    )
    assert_on_face(locate(frame, preset=preset)[0], truth)


@both_presets
def test_an_empty_room_has_no_region_and_says_why(camera, preset):
    localizer = presets.localizer(LocalizerSettings(preset=preset))
    found = localizer.locate(camera.render(0, [])[0])
    assert found.regions == ()
    assert found.rejection.endswith("from 0.3 to 3 m")


@both_presets
@pytest.mark.parametrize("size", [(1, 1), (9, 200), (64, 48)])
def test_tiny_and_blank_images_have_no_region(preset, size):
    blank = SimulatedCamera(*size, gain=0, noise=0).render(0, [])[0]
    assert locate(blank, preset=preset) == ()


def test_the_working_range_can_change_while_running(frame):
    localizer = presets.localizer(LocalizerSettings(max_range=0.5))
    assert localizer.locate(frame).regions == ()
    localizer.settings = LocalizerSettings(min_range=0.5, max_range=1.0)
    assert len(localizer.locate(replace(frame, stamp=1.0)).regions) == 1


def test_a_wide_baseline_still_sees_a_near_face():
    frame, (truth,) = SimulatedCamera(baseline=0.12).render(0, [Person(position=(0.06, 0, 0.38))])
    assert_on_face(locate(frame)[0], truth)


def test_searches_follow_the_stamps_and_start_afresh_after_a_jump_back(frame):
    localizer = presets.localizer(LocalizerSettings(search_period=0.2))
    frames = [replace(frame, stamp=t, restarts=t == 1.25) for t in (1.0, 1.1, 1.2, 1.3, 1.25)]
    searched = [localizer.locate(each).regions[0].stamp for each in frames]
    assert searched == [1.0, 1.0, 1.2, 1.2, 1.25]


def test_each_still_is_searched(camera, frame):
    localizer = presets.localizer(LocalizerSettings(), stills=True)
    assert localizer.locate(frame).regions
    assert not localizer.locate(camera.render(0, [])[0]).regions


def test_there_are_no_regions_once_the_right_camera_dies(frame):
    localizer = presets.localizer(LocalizerSettings())
    assert localizer.locate(frame).regions
    assert localizer.locate(replace(frame, stamp=0.03, right=None)).regions == ()


def test_an_empty_working_range_is_refused():
    with pytest.raises(InputError, match="min_range, 2 m, must be below max_range, 1 m"):
        LocalizerSettings(min_range=2, max_range=1)


@both_presets
def test_each_real_pair_has_one_face_at_its_known_depth(data, preset):
    folder = data / "stereo"
    rig = read_rig([folder / "left.yaml", folder / "right.yaml"])
    localizer = presets.localizer(LocalizerSettings(preset=preset), stills=True)
    for number in range(5):
        pair = (cv2.imread(str(folder / side / f"{number}.jpg")) for side in ("left", "right"))
        (region,) = localizer.locate(Frame(0, *pair, rig=rig)).regions
        assert 0.51 < region.position[2] < 0.56
