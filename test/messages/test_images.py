import struct
from array import array
from types import SimpleNamespace

import cv2
import numpy as np
import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.messages.images import decode, decode_depth, split

ROWS, COLUMNS = np.mgrid[:40, :60]
#: Smooth, so that lossy forms stay close, and different in each channel.
BGR = np.dstack([30 + 2 * COLUMNS, 60 + 2 * ROWS, 230 - COLUMNS - ROWS]).astype(np.uint8)
GREY = np.ascontiguousarray(BGR[..., 2])
OPAQUE = np.full_like(GREY, 255)
WIDE = GREY.astype(np.uint16)


def image(samples, encoding, padding=0, **fields):
    height, width = samples.shape[:2]
    rows = np.frombuffer(samples.tobytes(), np.uint8).reshape(height, -1)
    rows = np.pad(rows, ((0, 0), (0, padding)), constant_values=255)
    usual = {
        "width": width,
        "height": height,
        "encoding": encoding,
        "step": rows.shape[1],
        "is_bigendian": samples.dtype.byteorder == ">",
        "data": array("B", rows.tobytes()),
    }
    return SimpleNamespace(**usual | fields)


def compressed(data, form="jpeg"):
    return SimpleNamespace(format=form, data=array("B", data))


def encoded(samples, suffix):
    return cv2.imencode(suffix, samples)[1].tobytes()


def mosaic(order):
    samples = np.empty_like(GREY)
    for at, colour in enumerate(order):
        row, column = divmod(at, 2)
        samples[row::2, column::2] = BGR[row::2, column::2, "bgr".index(colour)]
    return samples


@pytest.mark.parametrize("padding", [0, 5])
@pytest.mark.parametrize(
    ("encoding", "samples", "plain"),
    [
        ("bgr8", BGR, BGR),
        ("8UC3", BGR, BGR),
        ("rgb8", BGR[..., ::-1], BGR),
        ("bgra8", np.dstack([BGR, OPAQUE]), BGR),
        ("rgba8", np.dstack([BGR[..., ::-1], OPAQUE]), BGR),
        ("rgb16", BGR[..., ::-1].astype(np.uint16) * 257, BGR),
        ("mono8", GREY, GREY),
        ("mono16", WIDE * 257, GREY),
        ("mono16", (WIDE << 8).astype(">u2"), GREY),
        ("mono16", WIDE << 4, GREY),
        ("mono16", (WIDE << 2).astype(">u2"), GREY),
    ],
)
def test_lossless_forms_decode_to_the_plain_image(encoding, samples, plain, padding):
    decoded = decode(image(samples, encoding, padding))
    np.testing.assert_array_equal(decoded, plain)
    assert decoded.dtype == np.uint8 and decoded.flags.c_contiguous


def test_width_321_with_a_step_of_968_is_the_unpadded_image():
    plain = np.random.default_rng(0).integers(0, 256, (7, 321, 3), np.uint8)
    msg = image(plain, "bgr8", padding=5)
    assert msg.step == 968
    np.testing.assert_array_equal(decode(msg), plain)


@pytest.mark.parametrize("order", ["rggb", "bggr", "gbrg", "grbg"])
def test_bayer_mosaics_keep_their_colours(order):
    for msg in (
        image(mosaic(order), f"bayer_{order}8", padding=3),
        image(mosaic(order).astype(np.uint16) << 4, f"bayer_{order}16"),
        compressed(encoded(mosaic(order), ".png"), f"bayer_{order}8; png compressed "),
    ):
        assert cv2.absdiff(decode(msg), BGR).max() <= 2


@pytest.mark.parametrize("encoding", ["yuyv", "yuv422_yuy2", "uyvy", "yuv422"])
def test_packed_yuv_keeps_its_colours(encoding):
    bt601 = np.array([[25, 129, 66], [112, -74, -38], [-18, -94, 112]]) / 256
    y, u, v = np.moveaxis(BGR @ bt601.T + (16, 128, 128), -1, 0)
    planes = [y, np.where(COLUMNS % 2, v, u)]
    samples = np.dstack(planes if "yuy" in encoding else planes[::-1]).round().astype(np.uint8)
    assert cv2.absdiff(decode(image(samples, encoding, padding=4)), BGR).max() <= 4


@pytest.mark.parametrize(
    ("form", "data", "plain", "error"),
    [
        ("rgb8; jpeg compressed bgr8", encoded(BGR, ".jpg"), BGR, 6),
        ("jpeg", encoded(GREY, ".jpg"), GREY, 2),
        ("rgb8; png compressed rgb8", encoded(BGR[..., ::-1].copy(), ".png"), BGR, 0),
        ("png", encoded(np.dstack([BGR, OPAQUE]), ".png"), BGR, 0),
        ("mono16; png compressed ", encoded(WIDE << 4, ".png"), GREY, 0),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_compressed_images_decode_to_the_plain_one(form, data, plain, error):
    assert cv2.absdiff(decode(compressed(data, form)), plain).max() <= error


MILLIMETRES = np.array([[0, 500], [1250, 0]], np.uint16)
METRES = np.array([[np.nan, 0.5], [1.25, np.nan]], np.float32)
INVERSE = np.nan_to_num(10_000 / METRES - 1000).astype(np.uint16)


@pytest.mark.parametrize(
    "msg",
    [
        image(MILLIMETRES, "16UC1"),
        image(MILLIMETRES.astype(">u2"), "16UC1", padding=3),
        image(METRES, "32FC1"),
        image(np.array([[np.inf, 0.5], [1.25, -np.inf]], ">f4"), "32FC1"),
        compressed(bytes(12) + encoded(MILLIMETRES, ".png"), "16UC1; compressedDepth png"),
        compressed(
            struct.pack("<iff", 0, 10_000, -1000) + encoded(INVERSE, ".png"),
            "32FC1; compressedDepth",
        ),
    ],
)
def test_depth_is_metres_with_nan_where_unknown(msg):
    depth = decode_depth(msg)
    np.testing.assert_array_equal(depth, METRES)
    assert depth.dtype == np.float32


def test_a_picture_is_not_taken_for_depth():
    with pytest.raises(InputError, match="'mono8' is not one of 16UC1"):
        decode_depth(image(GREY, "mono8"))


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"encoding": "h264"}, "'h264' is not one of mono8, bgr8"),
        ({"width": 8193}, "8193x40, but a side must be 1 to 8192"),
        ({"height": 0}, "60x0"),
        ({"step": 60}, "step is 60 bytes, but 60 pixels of bgr8 take 180"),
        ({"height": 41}, "7200 bytes of data, but 41 rows of 180 bytes take 7380"),
        ({"height": 39}, "7200 bytes of data"),
        ({"encoding": "yuyv", "width": 59}, "even width"),
    ],
)
def test_an_impossible_image_is_refused_with_the_cause(fields, cause):
    msg = image(BGR, "bgr8")
    vars(msg).update(fields)
    with pytest.raises(InputError, match=cause):
        decode(msg)


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
def test_an_oversized_image_is_refused_from_its_header_alone(suffix, monkeypatch):
    data = encoded(np.zeros((8, 9000), np.uint8), suffix)
    monkeypatch.delattr(cv2, "imdecode")
    with pytest.raises(InputError, match="9000x8, but a side"):
        decode(compressed(data))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "neither JPEG nor PNG"),
        (encoded(BGR, ".bmp"), "neither JPEG nor PNG"),
        (encoded(BGR, ".jpg")[:30], "cut off"),
        (encoded(BGR, ".jpg")[:-150], "cut off"),
        (encoded(BGR, ".png")[:60], "cut off"),
    ],
    ids=["empty", "bmp", "jpeg header", "jpeg", "png"],
)
def test_broken_compressed_data_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        decode(compressed(data))


def test_a_side_by_side_image_splits_down_the_middle():
    left, right = split(np.hstack([BGR, 255 - BGR]))
    np.testing.assert_array_equal(left, BGR)
    np.testing.assert_array_equal(right, 255 - BGR)
    with pytest.raises(InputError, match="even width, not 59"):
        split(BGR[:, 1:])
