import numpy as np
import pytest

from training.classical.cascades import best_weak_classifier


def test_adaboost_picks_the_feature_that_parts_the_weighted_classes():
    positive = np.array([True, True, False, False])
    # The first feature confuses samples 1 and 2, and the second samples 0 and 3.
    bins = np.array([[0, 1, 1, 2], [1, 0, 2, 1]], np.uint8)
    best, votes = best_weak_classifier(bins, positive, np.array([0.4, 0.1, 0.1, 0.4]))
    sure = 0.5 * np.log(0.401 / 0.001)
    assert best == 0
    assert votes[:4] == pytest.approx([sure, 0, -sure, 0])
    assert best_weak_classifier(bins, positive, np.array([0.1, 0.4, 0.4, 0.1]))[0] == 1
