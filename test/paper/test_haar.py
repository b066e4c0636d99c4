import numpy as np
import pytest

from facetrack_ros.paper import haar


def window(left, right):
    pixels = np.full((haar.WINDOW, haar.WINDOW), left, np.float32)
    pixels[:, haar.WINDOW // 2 + 1 :] = right
    return pixels


def test_a_feature_is_the_difference_of_two_rectangles():
    (mask,) = haar.masks(np.array([(0, 9, 4, 3, 5)]))
    assert mask @ window(10, 4).ravel() == 3 * 5 * (10 - 4)


def test_no_kind_of_feature_responds_to_brightness():
    features = np.array([(kind, 1, 2, 3, 4) for kind in range(len(haar.KINDS))])
    assert not haar.masks(features).sum(axis=1).any()


def test_normalising_undoes_gain():
    dim, bright = haar.normalised(np.array([window(120, 20), window(240, 40)]))
    assert dim == pytest.approx(bright, rel=0.02)


def test_votes_add_up_over_stages_and_a_rejected_window_gets_none():
    ramp = np.arange(haar.BINS) - 6.0
    cascade = haar.Cascade(
        masks=haar.masks(np.array([(0, 11, 0, 1, 1)] * 2)),
        spans=np.array([(-6, 6)] * 2),
        votes=np.array([ramp, 10 * ramp]),
        stage_ends=np.array([1, 2]),
        stage_thresholds=np.array([0, 15]),
    )
    windows = np.array([window(step, 0).ravel() for step in (-3, 1, 2, 100)])
    assert cascade.scores(windows).tolist() == [-np.inf, -np.inf, 22, 55]
    mirrored = windows.reshape(4, haar.WINDOW, -1)[..., ::-1].reshape(4, -1)
    assert cascade.mirrored().scores(mirrored).tolist() == [-np.inf, -np.inf, 22, 55]
