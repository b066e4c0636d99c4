import numpy as np
import pytest

from facetrack_ros.social.blinks import Blinks, Lids


def blinks(times, gaps, *, wink=False, noise=0.03, smear=0.0):
    reader, told = Blinks(), []
    for t in np.arange(0, 3, 1 / 30):
        gap = np.interp(t, times, gaps)
        lids = Lids([gap, 1 if wink else gap], noise, smear)
        told.append(bool(reader.read(lids, (1, 1), 1 / 30).active))
    return np.count_nonzero(np.diff(np.array(told, int)) > 0)


@pytest.mark.parametrize("lowest", [0.1, 0.5, 0.75])
def test_a_quick_dip_is_one_blink_however_partial(lowest):
    assert blinks((1, 1.1, 1.25), (1, lowest, 1)) == 1


def test_a_look_down_is_no_blink():
    assert blinks((1, 1.1, 2, 2.1), (1, 0.65, 0.65, 1)) == 0


@pytest.mark.parametrize("given", [{"wink": True}, {"noise": 0.15}, {"smear": 0.4}])
def test_a_wink_noise_and_blur_are_no_blinks(given):
    assert blinks((1, 1.1, 1.25), (1, 0.7, 1), **given) == 0
