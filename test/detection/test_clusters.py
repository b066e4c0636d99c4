import numpy as np
import pytest

from facetrack_ros.detection.clusters import Cloud, grow, near_or_alike
from facetrack_ros.paper.locating import near_and_alike

SKIN, BLUE = (120, 150, 210), (200, 120, 60)


def halves(depth, step, right_colour):
    """A wall whose right half lies `step` metres farther back."""
    y, x = np.mgrid[-5:5, -10:10]
    z = depth + step * (x >= 0)
    image = np.where(x[..., None] >= 0, right_colour, SKIN).astype(np.uint8)
    return Cloud(np.array([x * z / 150, y * z / 150, z], np.float32), image, 150, 0.02, 0)


@pytest.mark.parametrize(
    ("rule", "depth", "step", "colour", "count"),
    [
        (near_and_alike, 0.5, 0, SKIN, 1),
        (near_and_alike, 0.5, 0, (60, 75, 105), 1),  # the same skin in shadow
        (near_and_alike, 0.5, 0, BLUE, 2),
        (near_and_alike, 0.5, 0.05, SKIN, 2),
        (near_and_alike, 2.0, 0.05, SKIN, 1),  # within the noise at that depth
        (near_or_alike, 0.5, 0, BLUE, 1),
        (near_or_alike, 0.5, 0.012, SKIN, 1),
        (near_or_alike, 0.5, 0.012, BLUE, 2),
        (near_or_alike, 0.5, 0.05, SKIN, 2),
    ],
)
def test_regions_grow_over_near_points_of_like_colour(rule, depth, step, colour, count):
    labels, _ = grow(halves(depth, step, colour), rule)
    assert len(np.unique(labels)) == count


def test_unknown_points_part_clusters_and_each_box_fits_its_cluster():
    cloud = halves(0.5, 0, SKIN)
    cloud.points[:, :, 7] = np.nan
    labels, boxes = grow(cloud, near_or_alike)
    assert not labels[:, 7].any()
    assert boxes[labels[0, [0, -1]]].tolist() == [[0, 0, 7, 10], [8, 0, 12, 10]]
