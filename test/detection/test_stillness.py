import numpy as np
import pytest

from facetrack_ros.detection.stillness import Stillness


@pytest.mark.parametrize("shape", [(480, 640), (480, 640, 3)])
def test_noise_is_still_and_a_small_change_is_not(shape):
    stillness, rng, still = Stillness(), np.random.default_rng(0), []
    for index in range(60):
        image = rng.integers(115, 125, shape, np.uint8)
        image[200:216, 300:316] += 60 * (index >= 30)
        still.append(stillness.read(image, index / 30))
    assert all(still[20:30]) and not any(still[32:45]) and still[-1]
