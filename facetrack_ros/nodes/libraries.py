"""The ROS libraries that every full install has, but ROS from PyPI lacks.

Without them, images are paired and decoded by the code that reads bags, and TF is off.
"""

from __future__ import annotations

from importlib.util import find_spec
from typing import Any

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.messages import images, pairing

FULL_ROS = all(find_spec(name) for name in ("cv_bridge", "message_filters", "tf2_ros"))

if FULL_ROS:
    from cv_bridge import CvBridge, CvBridgeError
    from message_filters import ApproximateTimeSynchronizer, SimpleFilter

    _BRIDGE = CvBridge()


def _bridged(message: Any) -> Array:
    """cv_bridge lacks some encodings, misreads rows that are not a whole number of pixels, and
    cannot swap bytes under NumPy 2.
    """
    if hasattr(message, "format"):
        return _BRIDGE.compressed_imgmsg_to_cv2(message)
    try:
        sample, channels = _BRIDGE.encoding_to_dtype_with_channels(message.encoding)
    except CvBridgeError:
        return images.unpack(message)
    whole = message.step % (np.dtype(sample).itemsize * channels) == 0
    rightly = whole and not message.is_bigendian
    return _BRIDGE.imgmsg_to_cv2(message) if rightly else images.unpack(message)


class _Synchronizer:
    """message_filters as a `pairing.Matcher`."""

    def __init__(self, tolerance: float) -> None:
        self._inputs = [SimpleFilter(), SimpleFilter()]
        self._found: list[Any] = []
        # It compares whole nanoseconds with <, and a stamp in seconds is rounded.
        joined = ApproximateTimeSynchronizer(self._inputs, pairing.CAPACITY, tolerance + 1e-6)
        joined.registerCallback(lambda *pair: self._found.append(pair))

    def add(self, side: int, ticket: pairing.Ticket) -> Any:
        self._inputs[side].signalMessage(ticket)
        return self._found.pop() if self._found else None


UNPACK = _bridged if FULL_ROS else images.unpack
MATCHER = _Synchronizer if FULL_ROS else pairing.NearestStamps
