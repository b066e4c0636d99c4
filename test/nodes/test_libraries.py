"""message_filters and cv_bridge give what the code that reads bags gives."""

import cv2
import numpy as np
import pytest
from sensor_msgs.msg import CompressedImage, Image

from facetrack_ros.errors import InputError
from facetrack_ros.messages import images
from facetrack_ros.messages.pairing import NearestStamps, Pairer
from facetrack_ros.messages.readers import seconds
from facetrack_ros.nodes import libraries
from facetrack_ros.nodes.base import CONVERT

pytestmark = pytest.mark.full_ros


def test_message_filters_pairs_as_the_bag_reader_does_through_losses_and_loops():
    assert libraries.MATCHER is not NearestStamps
    random, pairs = np.random.default_rng(0), ([], [])
    pairers = Pairer(0.01), Pairer(0.01, matcher=libraries.MATCHER)
    for arrival, index in enumerate([*range(60)] * 3):
        for side, skew in random.permutation([(0, 0), (1, 5)]).tolist():
            if random.random() < (0.05, 0.3)[side]:
                continue
            image = Image(header=CONVERT.header((arrival // 60 + 33 * index + skew) * 10**6, ""))
            for pairer, out in zip(pairers, pairs, strict=True):
                add = (pairer.add_left, pairer.add_right)[side]
                out += add(seconds(image.header.stamp), image, arrival)
    assert pairs[0] == pairs[1]
    assert sum(pair.right is not None for pair in pairs[1][-50:]) > 25


@pytest.mark.parametrize("big", [0, 1])
@pytest.mark.parametrize(
    ("encoding", "step", "bridged"),
    [
        ("bgr8", 960, True),
        ("bgr8", 966, True),
        ("bgr8", 968, False),
        ("rgb8", 960, True),
        ("rgba8", 1280, True),
        ("mono8", 323, True),
        ("mono16", 640, True),
        ("rgb16", 1920, True),
        ("bayer_grbg8", 320, True),
        ("bayer_rggb16", 640, True),
        ("yuv422", 640, True),
        ("yuv422_yuy2", 640, True),
        ("16UC1", 640, True),
        ("32FC1", 1280, True),
    ],
)
def test_cv_bridge_decodes_all_that_it_reads_rightly(monkeypatch, encoding, step, bridged, big):
    data = np.random.default_rng(0).integers(100, size=(20, step), dtype=np.uint8)
    message = CONVERT.image(CONVERT.header(0, ""), data)
    message.encoding, message.width, message.is_bigendian = encoding, 320, big
    decode = images.decode_depth if encoding.endswith("C1") else images.decode
    expected = decode(message)
    if bridged and not big:
        monkeypatch.delattr(images, "unpack")
    np.testing.assert_array_equal(decode(message, libraries.UNPACK), expected)


@pytest.mark.parametrize("form", ["png", "jpg"])
def test_cv_bridge_decompresses_and_a_damaged_image_is_named(frame, form):
    message = CompressedImage(format=form, data=cv2.imencode(f".{form}", frame.left)[1].tobytes())
    np.testing.assert_array_equal(images.decode(message, libraries.UNPACK), images.decode(message))
    message.data = message.data[:900]
    with pytest.raises(InputError, match="cut off"):
        images.decode(message, libraries.UNPACK)
