import numpy as np

from facetrack_ros.drawing import debug

BLACK = np.zeros((480, 640), np.uint8)


def test_what_is_not_skin_is_darkened():
    picture = debug.draw_skin(np.full((1, 2), 200, np.uint8), np.array([[True, False]]))
    assert picture.tolist() == [[[200] * 3, [40] * 3]]


def test_a_cluster_keeps_its_colour_when_the_labels_are_renumbered():
    picture = debug.draw_clusters(np.array([[0, 1, 1, 1, 2, 2]]))
    np.testing.assert_array_equal(picture, debug.draw_clusters(np.array([[0, 5, 5, 5, 3, 3]])))
    assert not picture[0, 0].any()
    assert len(np.unique(picture[0], axis=0)) == 3


def test_a_likely_candidate_is_green_and_an_unlikely_one_red():
    picture = debug.draw_candidates(BLACK, np.array([(100, 100, 1.0), (500, 100, 0.0)]))
    assert (picture[90:110, 90:110].any(axis=(0, 1)) == (False, True, False)).all()
    assert (picture[90:110, 490:510].any(axis=(0, 1)) == (False, False, True)).all()


def test_an_anchor_without_confidence_is_red(make_face):
    face = make_face()
    face.point_confidence[8] = 0
    picture = debug.draw_anchors(BLACK, [face])
    x, y = face.landmarks[[8, 30]].round().astype(int).T
    assert picture[y, x].argmax(axis=1).tolist() == [2, 1]
