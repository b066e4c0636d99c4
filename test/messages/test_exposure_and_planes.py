from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from facetrack_ros import InputError
from facetrack_ros.images.exposure import Exposure
from facetrack_ros.messages.images import decode

RAMP = np.tile(np.arange(200, dtype=np.uint16), (100, 1))


def test_a_stream_keeps_its_scale_as_its_brightest_part_comes_and_goes():
    exposure, lamp = Exposure(), RAMP << 2
    lamp[:20, :20] = 4095
    shown = [exposure(image)[50, 100] for image in (lamp, RAMP << 2, lamp)]
    assert shown == [25] * 3


def test_a_scene_that_outgrows_its_scale_is_followed_without_a_jump():
    exposure = Exposure()
    shown = [
        int(exposure((RAMP * gain).astype(np.uint16))[0, 100]) for gain in np.arange(18, 30, 0.05)
    ]
    assert np.abs(np.diff(shown)).max() <= 2 and shown[-1] < 140


def test_hot_pixels_change_nothing_and_the_lights_going_on_do():
    exposure, hot = Exposure(), RAMP.copy()
    hot[0, :9] = 65535
    assert (exposure(hot)[1:] == RAMP[1:]).all()
    assert (exposure(RAMP << 8) == RAMP).all()


@pytest.mark.parametrize("bits", [10, 12])
@pytest.mark.parametrize("level", [0, 40_000, 65535])
@pytest.mark.parametrize(("before", "length"), [(0, 1), (5, 1), (0, 80), (5, 80)])
def test_the_picture_after_a_glitch_is_as_it_should_be(bits, level, before, length):
    exposure, sound = Exposure(), RAMP << (bits - 8)
    for image in [sound] * before + [np.full_like(RAMP, level)] * length:
        exposure(image)
    np.testing.assert_array_equal(exposure(sound), RAMP)


def test_a_mild_glitch_in_the_first_picture_is_soon_forgotten():
    exposure = Exposure()
    exposure(np.full_like(RAMP, 4000))
    np.testing.assert_array_equal([exposure(RAMP << 2) for _ in range(50)][-1], RAMP)


def test_rows_of_filler_do_not_darken_the_rest():
    spoilt = RAMP << 2
    spoilt[-6:] = 65535
    np.testing.assert_array_equal(Exposure()(spoilt)[:-6], RAMP[:-6])


@pytest.mark.parametrize("encoding", ["nv21", "nv12", "nv24"])
@pytest.mark.parametrize("padding", [0, 8])
def test_planar_encodings_give_their_colours(encoding, padding):
    bgr = np.full((6, 16, 3), (40, 120, 200), np.uint8)
    if encoding == "nv24":
        y, u, v = cv2.cvtColor(bgr, cv2.COLOR_BGR2YUV)[0, 0]
    else:
        y, u, v = cv2.cvtColor(bgr, cv2.COLOR_BGR2YUV_I420).ravel()[[0, 96, 120]]
    step = 16 + padding
    colours = np.tile(
        [v, u] if encoding == "nv21" else [u, v], 6 * step // (1 if encoding == "nv24" else 4)
    )
    data = np.r_[np.full(6 * step, y), colours].astype(np.uint8)
    message = SimpleNamespace(width=16, height=6, step=step, encoding=encoding, data=data)
    np.testing.assert_allclose(decode(message).astype(int), bgr, atol=2)
    message.data = data[:100]
    with pytest.raises(InputError, match="bytes of data"):
        decode(message)
