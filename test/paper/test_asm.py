from dataclasses import replace

import cv2
import numpy as np
import pytest

from facetrack_ros.geometry.similarity import as_points
from facetrack_ros.paper.asm import fit_shapes
from facetrack_ros.paper.fitting import CornerAnchors

METHOD = CornerAnchors("")
MODEL = METHOD.model((False, False))
SIZE = 150.0
OUTER_LIPS = slice(0, 12)
#: Skin and lips of the same brightness, so that only their colour tells them apart.
SKIN, LIPS = (110, 140, 175), (131, 118, 210)


def shape_with_mouth(opening):
    b = np.zeros(MODEL.mode_slices[-1].stop)
    b[0] = opening
    return MODEL.instance(np.full(6, 0.85 * SIZE + 0j), np.r_[150 + 150j, [900j] * 5], b)


@pytest.fixture(scope="module")
def lips():
    """Thick lips on plain skin, and their outline."""
    nodes = shape_with_mouth(-0.5).nodes[OUTER_LIPS]
    nodes = nodes + 7j * np.sign((nodes - nodes[0]).imag) * (np.arange(12) % 6 > 0)
    image = np.full((300, 300, 3), SKIN, np.uint8)
    cv2.fillPoly(image, [np.round(as_points(nodes) * 16).astype(np.int32)], LIPS, cv2.LINE_AA, 4)
    return cv2.GaussianBlur(image, (0, 0), 1.5), nodes


def fit(image, hold=METHOD.hold, **controls):
    start = shape_with_mouth(-0.5)
    controls = replace(METHOD.controls, **controls)
    return fit_shapes(image, MODEL, start, start.nodes, hold, SIZE, controls)


def test_colour_finds_a_lip_edge_that_grey_cannot_see(lips):
    image, outline = lips
    errors = [
        np.abs(fit(each, iterations=1)[1][OUTER_LIPS] - outline).mean()
        for each in (image, cv2.cvtColor(image, cv2.COLOR_BGR2GRAY))
    ]
    assert errors[0] < 3 and errors[1] > 5


def test_anchored_nodes_keep_their_place_in_edge_fitting(lips):
    _, targets, _ = fit(lips[0])
    anchored = METHOD.hold == 1
    np.testing.assert_allclose(targets[anchored], shape_with_mouth(-0.5).nodes[anchored])


def test_the_limit_bounds_the_shape(lips):
    assert np.abs(fit(lips[0], limit=0.1)[0].b).max() == pytest.approx(0.1)


def test_convergence_stops_the_iteration(lips):
    stopped = fit(lips[0], iterations=50, convergence=1e9)[0].nodes
    np.testing.assert_array_equal(stopped, fit(lips[0], iterations=1)[0].nodes)
    assert np.abs(stopped - fit(lips[0], iterations=5, convergence=0)[0].nodes).max() > 0.1
