import numpy as np

from facetrack_ros.simulation.raster import interpolate, rasterize

#: Two halves of a rough square, and a triangle over its corner.
CORNERS = np.array(
    [
        [(0.5, 0.5), (4.5, 0.5), (4.6, 4.5)],
        [(0.5, 0.5), (4.6, 4.5), (0.5, 4.5)],
        [(-3.0, -3.0), (5.5, -3.0), (-3.0, 5.5)],
    ]
)


def test_triangles_cover_the_centres_inside_them_and_later_ones_win():
    expected = [
        [2, 2, 2, 3, 3, 3],
        [2, 2, 0, 0, 0, 3],
        [2, 1, 1, 0, 0, 3],
        [3, 1, 1, 1, 0, 3],
        [3, 1, 1, 1, 1, 3],
    ]
    assert rasterize(CORNERS, np.arange(3), 6, 5).tolist() == expected


def test_values_at_the_corners_are_interpolated_exactly():
    owner = rasterize(CORNERS, np.arange(3), 6, 5)
    (image,) = interpolate(CORNERS, CORNERS @ [[2.0], [-3.0]] + 7, owner, outside=-99)
    y, x = np.mgrid[:5, :6]
    np.testing.assert_allclose(image, np.where(owner < 3, 2 * x - 3 * y + 7, -99), atol=1e-5)
