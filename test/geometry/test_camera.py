from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from facetrack_ros.geometry.camera import Camera, Rig

seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)
GRID = np.mgrid[0:639:9j, 0:479:9j].reshape(2, -1).T
TANGENTIAL = st.floats(-0.003, 0.003)
#: Lenses whose distortion is one to one over the whole image, at the focal lengths below.
LENSES = st.one_of(
    st.tuples(
        st.just("plumb_bob"),
        st.tuples(st.floats(-0.3, 0.2), st.floats(0.06, 0.15), TANGENTIAL, TANGENTIAL, st.just(0)),
    ),
    st.tuples(
        st.just("rational_polynomial"),
        st.tuples(
            *(st.floats(0.2, 0.5), st.floats(0, 0.05), TANGENTIAL, TANGENTIAL, st.just(0)),
            *(st.floats(0.3, 0.55), st.floats(0, 0.02), st.just(0)),
        ),
    ),
    st.tuples(st.just("equidistant"), st.tuples(*[st.floats(-0.02, 0.02)] * 4)),
)


@st.composite
def cameras(draw, baseline=0.0, centre_shift=0.0):
    model, d = draw(LENSES)
    raw = Camera.ideal(640, 480, draw(st.floats(450, 1200)))
    p = Camera.ideal(640, 480, 600, baseline).p
    p[0, 2] += centre_shift
    turn = np.radians([draw(st.floats(-limit, limit)) for limit in (3, 20, 3)])
    return replace(raw, d=np.array(d, float), r=cv2.Rodrigues(turn)[0], p=p, distortion_model=model)


@seeded
@given(cameras())
def test_rectifying_and_back_returns_every_pixel_even_in_the_corners(camera):
    np.testing.assert_allclose(camera.unrectify(camera.rectify(GRID)), GRID, atol=1e-3)


@seeded
@given(cameras())
def test_remap_tables_agree_with_single_points(camera):
    small = np.diag([0.05, 0.05, 1]) @ camera.p[:, :3]
    map_x, map_y = camera.rectification_maps(small, (32, 24))
    pixels = np.array([[16, 12], [10, 8], [22, 16]])
    looked_up = np.dstack([map_x, map_y])[pixels[:, 1], pixels[:, 0]]
    np.testing.assert_allclose(looked_up, camera.unrectify(pixels * 20.0), atol=1e-2)


@seeded
@given(st.data(), st.floats(0.02, 0.3), st.floats(-300, 600), st.floats(0.7, 3), st.booleans())
def test_a_point_seen_by_both_cameras_lies_on_one_row_at_its_depth(data, baseline, shift, z, flat):
    left = replace(data.draw(cameras()), r=np.eye(3))
    rig = Rig(left, data.draw(cameras(baseline, shift)), rectified=flat)
    point = np.array([[baseline / 2, 0.1, z]])
    on_left, on_right = (
        rig.to_rectified(rig.project(point, side), side)[0] for side in ("left", "right")
    )
    assert on_left[1] == pytest.approx(on_right[1], abs=1e-3)
    assert rig.depth(on_left[0] - on_right[0]) == pytest.approx(z, rel=1e-4)
    assert rig.disparity(z) == pytest.approx(on_left[0] - on_right[0], abs=1e-3)
    assert rig.baseline == pytest.approx(baseline)


@pytest.mark.parametrize(
    ("model", "d", "radius"),
    [
        ("plumb_bob", [-0.2, 0, 0, 0, 0], 1 - 0.2),
        ("rational_polynomial", [0.5, 0, 0, 0, 0, 1, 0, 0], 1.5 / 2),
        ("equidistant", [0, 0, 0, 0], np.pi / 4),
    ],
)
def test_a_ray_at_45_degrees_lands_where_each_model_says(model, d, radius):
    camera = replace(Camera.ideal(641, 481, 300), d=np.array(d, float), distortion_model=model)
    np.testing.assert_allclose(
        camera.unrectify(np.array([[620, 240]])), [[320 + 300 * radius, 240]]
    )
    assert camera.rectify(np.empty((0, 2))).shape == camera.unrectify(np.empty((0, 2))).shape
