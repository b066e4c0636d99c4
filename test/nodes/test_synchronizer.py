"""The nodes pair and decode with message_filters and cv_bridge as bags do without them."""

import numpy as np
import pytest

from facetrack_ros.messages import images
from facetrack_ros.messages.pairing import Pairer
from facetrack_ros.nodes import optional
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.pictures import Picture, image_message

pytestmark = pytest.mark.full_ros


def test_message_filters_pairs_as_the_bag_reader_does_through_losses_and_loops():
    random = np.random.default_rng(0)
    pairers = Pairer(0.01), optional.make_pairer(0.01, "right")
    assert type(pairers[1]) is not Pairer
    pairs = [], []
    for arrival, index in enumerate([*range(60)] * 3):
        for side, skew in random.permutation([(0, 0), (1, 5)]).tolist():
            if random.random() < (0.05, 0.3)[side]:
                continue
            header = CONVERT.header((arrival // 60 + 33 * index + skew) * 10**6, "")
            picture = Picture(image_message(header, np.zeros((1, 1), np.uint8)))
            for pairer, out in zip(pairers, pairs, strict=True):
                out += (pairer.add_left, pairer.add_right)[side](picture.stamp, picture, arrival)
    assert pairs[0] == pairs[1]
    assert sum(pair.right is not None for pair in pairs[1][-50:]) > 25


@pytest.mark.parametrize(
    ("encoding", "step"),
    [("bgr8", 963), ("bgr8", 968), ("rgb8", 963), ("rgba8", 1284), ("mono8", 321), ("mono16", 642)],
)
def test_cv_bridge_decodes_as_the_bag_reader_does(encoding, step):
    data = np.random.default_rng(0).integers(256, size=(20, step), dtype=np.uint8)
    message = image_message(CONVERT.header(0, ""), data)
    message.encoding, message.width = encoding, 321
    np.testing.assert_array_equal(optional.decode(message), images.decode(message))
