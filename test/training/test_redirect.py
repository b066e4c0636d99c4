import cv2
import numpy as np
import pytest

from facetrack_ros.simulation import mesh
from training.edits.redirect import Manner, redirect

RADIUS = 8.0


def drawn_eye():
    """A dark iris between two lids, and the mesh's vertices for them."""
    vertices, along = np.zeros(478, complex), np.linspace(-1, 1, 9)
    vertices[mesh.UPPER_LIDS[0]] = 50 + 22 * along + 1j * (50 - 11 * (1 - along**2))
    vertices[mesh.LOWER_LIDS[0]] = 50 + 22 * along + 1j * (50 + 11 * (1 - along**2))
    vertices[mesh.PUPILS[0]] = 50 + 50j
    return cv2.circle(np.full((100, 100), 200, np.float32), (50, 50), int(RADIUS), 30, -1), vertices


@pytest.mark.parametrize("painted", [False, True])
@pytest.mark.parametrize("sines", [(0.3, 0), (-0.3, 0), (0, 0.2), (0, -0.2)])
def test_the_iris_moves_as_on_an_eyeball_that_turns_10_5_mm_behind_it(sines, painted):
    image, vertices = drawn_eye()
    how = Manner(1, 0.5, np.zeros(2), painted, 1, 1, 0)
    parted = redirect(image, vertices, 0, RADIUS, np.zeros(2), np.array(sines), how)
    iris = np.argwhere(image < 80).mean(axis=0)[::-1]
    assert iris - 50 == pytest.approx(np.array(sines) * RADIUS * 10.5 / 5.85, abs=0.4)
    assert parted * sines[1] <= 0  # a glance down narrows the eye
