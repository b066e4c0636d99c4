import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from facetrack_ros.geometry.rotations import quaternion, rotation_matrix


def test_both_conversions_agree_with_scipy():
    for rotation in Rotation.random(50, random_state=0):
        assert abs(quaternion(rotation.as_matrix()) @ rotation.as_quat()) == pytest.approx(1)
        np.testing.assert_allclose(
            rotation_matrix(rotation.as_quat()), rotation.as_matrix(), atol=1e-12
        )
