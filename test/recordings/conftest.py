"""Bags and calibration files to read."""

import cv2
import numpy as np
import pytest
from rosbags.rosbag2 import CompressionFormat, CompressionMode, StoragePlugin, Writer

from facetrack_ros.recordings.message_types import bag_converter, typestore

START = 1_700_000_000_000_000_000
PERIOD = 40_000_000


def as_message(topic, value, header):
    """A camera as its info, and an array as an image."""
    types = typestore().types
    if not isinstance(value, np.ndarray):
        return bag_converter().info(header, value)
    if topic.endswith("/compressed"):
        data = cv2.imencode(".png", value)[1].ravel()
        return types["sensor_msgs/msg/CompressedImage"](header, "png", data)
    height, width = value.shape[:2]
    encoding = "bgr8" if value.ndim == 3 else "16UC1" if value.dtype == np.uint16 else "mono8"
    data = np.frombuffer(value.tobytes(), np.uint8)
    return types["sensor_msgs/msg/Image"](
        header, height, width, encoding, 0, len(data) // height, data
    )


@pytest.fixture
def write_bag(tmp_path):
    """Writes a 25 Hz bag from each topic's images or cameras, one a frame, with None for none.

    `spoil` is given each topic, index and message. It may change that, or give a length to cut to.
    """

    def write(
        topics, storage="mcap", compression="none", skews=None, stamps=None, name="bag", spoil=None
    ):
        writer = Writer(tmp_path / name, version=9, storage_plugin=StoragePlugin[storage.upper()])
        writer.set_compression(CompressionMode[compression.upper()], CompressionFormat.ZSTD)
        connections = {}
        with writer:
            for index in range(max(map(len, topics.values()))):
                time = START + index * PERIOD
                for order, (topic, values) in enumerate(topics.items()):
                    if index >= len(values) or values[index] is None:
                        continue
                    stamp = (stamps[index] if stamps else time) + (skews or {}).get(topic, 0)
                    msg = as_message(topic, values[index], bag_converter().header(stamp, "eye"))
                    kind = msg.__msgtype__
                    if topic not in connections:
                        connections[topic] = writer.add_connection(
                            topic, kind, typestore=typestore()
                        )
                    length = spoil and spoil(topic, index, msg)
                    data = typestore().serialize_cdr(msg, kind)[:length]
                    writer.write(connections[topic], time + order, data)
        return tmp_path / name

    return write


@pytest.fixture
def write_calibration(tmp_path):
    """Writes cameras as camera_calibration's files."""

    def write(*cameras):
        paths = [tmp_path / name for name in ("left.yaml", "right.yaml")[: len(cameras)]]
        for path, camera in zip(paths, cameras, strict=True):
            matrices = {
                "camera_matrix": camera.k,
                "distortion_coefficients": camera.d,
                "rectification_matrix": camera.r,
                "projection_matrix": camera.p,
            }
            path.write_text(
                f"image_width: {camera.width}\nimage_height: {camera.height}\n"
                + "".join(f"{key}:\n  data: {m.ravel().tolist()}\n" for key, m in matrices.items())
            )
        return paths

    return write
