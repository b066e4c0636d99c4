"""`sensor_msgs/Image` and `CompressedImage` as the arrays of a `Frame`."""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import Any, NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.images.compressed import check_header, check_sides, checked, decompress
from facetrack_ros.images.exposure import Exposure


class _Layout(NamedTuple):
    sample: str  #: NumPy's code for one sample
    channels: int
    to_bgr: int | None = None  #: the code for `cv2.cvtColor`


# ROS names a mosaic after its first two rows, and OpenCV after the second row's second pixel on.
_BAYER = {
    "rggb": cv2.COLOR_BayerBG2BGR,
    "bggr": cv2.COLOR_BayerRG2BGR,
    "gbrg": cv2.COLOR_BayerGR2BGR,
    "grbg": cv2.COLOR_BayerGB2BGR,
}
_PLAIN = {
    "mono": (1, None),
    "bgr": (3, None),
    "rgb": (3, cv2.COLOR_RGB2BGR),
    "bgra": (4, cv2.COLOR_BGRA2BGR),
    "rgba": (4, cv2.COLOR_RGBA2BGR),
    **{f"bayer_{order}": (1, code) for order, code in _BAYER.items()},
}
_PICTURES = {
    **{f"{name}8": _Layout("u1", *rest) for name, rest in _PLAIN.items()},
    **{f"{name}16": _Layout("u2", *rest) for name, rest in _PLAIN.items()},
    **dict.fromkeys(("yuyv", "yuv422_yuy2"), _Layout("u1", 2, cv2.COLOR_YUV2BGR_YUY2)),
    **dict.fromkeys(("uyvy", "yuv422"), _Layout("u1", 2, cv2.COLOR_YUV2BGR_UYVY)),
    "8UC1": _Layout("u1", 1),
    "8UC3": _Layout("u1", 3),
    "8UC4": _Layout("u1", 4, cv2.COLOR_BGRA2BGR),
    "16UC1": _Layout("u2", 1),
}
_DEPTHS = {"16UC1": _Layout("u2", 1), "mono16": _Layout("u2", 1), "32FC1": _Layout("f4", 1)}
#: Encodings with a plane of brightness and then one of colour, and their bytes for each pixel.
_PLANAR = {"nv21": 1.5, "nv12": 1.5, "nv24": 3.0}
_ALL = _PICTURES | _DEPTHS

#: What compressed_depth_image_transport puts before its PNG: a format and two coefficients.
_DEPTH_HEADER = struct.Struct("<iff")


#: Gives the samples of an `Image` whose size is checked, or of a `CompressedImage`.
Unpack = Callable[[Any], Array]


def unpack(msg: Any) -> Array:
    """A view of an `Image`'s data without the padding of its rows, or a decompressed image."""
    if hasattr(msg, "format"):
        return decompress(memoryview(msg.data))
    layout = _ALL[msg.encoding]
    sample = np.dtype((">" if msg.is_bigendian else "<") + layout.sample)
    strides = (msg.step, sample.itemsize * layout.channels, sample.itemsize)
    samples: Array = np.ndarray(
        (msg.height, msg.width, layout.channels), sample, msg.data, strides=strides
    )
    return samples[..., 0] if layout.channels == 1 else samples


def decode(msg: Any, unpack: Unpack = unpack, exposure: Exposure | None = None) -> Array:
    """The picture as 8-bit grey or BGR. It may share the message's memory: do not write to it.

    The images of one stream must share an `exposure`.
    """
    exposure = exposure or Exposure()
    if getattr(msg, "encoding", "") in _PLANAR:
        return _from_planes(msg)
    if not hasattr(msg, "format"):
        _check(msg, _PICTURES)
        return _picture(exposure(unpack(msg)), msg.encoding)
    _check_compressed(memoryview(msg.data), msg.format)
    samples = exposure(checked(unpack(msg)))
    # compressed_image_transport writes "<original encoding>; jpeg compressed <stored encoding>".
    original, _, stored = msg.format.partition(";")
    if samples.ndim == 3:
        return _picture(samples[..., :3], "rgb8" if "compressed rgb" in stored else "bgr8")
    return _picture(samples, original if original.startswith("bayer_") else "mono8")


def decode_depth(msg: Any, unpack: Unpack = unpack) -> Array:
    """The depth image as float32 metres, with NaN where unknown."""
    if hasattr(msg, "format"):
        return to_metres(_decompress_depth(memoryview(msg.data), msg.format))
    _check(msg, _DEPTHS)
    return to_metres(unpack(msg))


def _picture(image: Array, encoding: str) -> Array:
    """The 8-bit samples of an image in a ROS encoding as grey or BGR."""
    code = _layout(encoding, _PICTURES).to_bgr
    return np.ascontiguousarray(image) if code is None else cv2.cvtColor(image, code)


def _from_planes(msg: Any) -> Array:
    """Drivers disagree on what `step` means here, so the rows' length comes from the data's."""
    width, height, ratio = msg.width, msg.height, _PLANAR[msg.encoding]
    check_sides(width, height)
    stride = max(int(len(msg.data) / ratio / height), width)
    stride = msg.step if width <= msg.step <= stride else stride
    size = int(stride * height * ratio)
    if len(msg.data) < size or (ratio < 2 and (width % 2 or height % 2)):
        raise InputError(
            f"a {msg.encoding} image needs even sides and {size} bytes of data, "
            f"but this one is {width}x{height} and has {len(msg.data)}"
        )
    rows = np.frombuffer(msg.data, np.uint8, size).reshape(-1, stride)
    if msg.encoding == "nv24":
        colour = rows[height:].reshape(height, stride, 2)[:, :width]
        return cv2.cvtColor(np.dstack([rows[:height, :width], colour]), cv2.COLOR_YUV2BGR)
    code = cv2.COLOR_YUV2BGR_NV21 if msg.encoding == "nv21" else cv2.COLOR_YUV2BGR_NV12
    return cv2.cvtColor(rows[:, :width], code)


def to_metres(samples: Array) -> Array:
    """Floating-point metres or 16-bit millimetres (REP-117, 118) as `Frame.depth`."""
    if samples.ndim != 2 or samples.dtype == np.uint8:
        raise InputError("a depth image must be 16UC1 millimetres or 32FC1 metres")
    metres = samples.astype(np.float32)
    if samples.dtype.kind == "u":
        metres /= 1000
    metres[(metres <= 0) | (metres == np.inf)] = np.nan
    return metres


def split(image: Array) -> tuple[Array, Array]:
    """The left and the right half of a side-by-side image."""
    half, odd = divmod(image.shape[1], 2)
    if odd:
        raise InputError(f"a side-by-side image must have an even width, not {image.shape[1]}")
    return np.ascontiguousarray(image[:, :half]), np.ascontiguousarray(image[:, half:])


def size_change(size: tuple[int, ...], usual: tuple[int, ...]) -> str:
    """Says that an image's width and height are not those of its stream."""
    return f"the image is {size[0]}x{size[1]}, but those before it are {usual[0]}x{usual[1]}"


def _layout(encoding: str, layouts: dict[str, _Layout]) -> _Layout:
    if encoding not in layouts:
        known = [*layouts, *(_PLANAR if layouts is _PICTURES else ())]
        raise InputError(f"the encoding {encoding!r} is not one of {', '.join(known)}")
    return layouts[encoding]


def _check(msg: Any, layouts: dict[str, _Layout]) -> None:
    """Refuses an `Image` whose encoding is unknown or whose data does not match its size."""
    layout = _layout(msg.encoding, layouts)
    width, height, step = msg.width, msg.height, msg.step
    check_sides(width, height)
    pixel = np.dtype(layout.sample).itemsize * layout.channels
    if step < width * pixel:
        raise InputError(
            f"the image's step is {step} bytes, but {width} pixels of {msg.encoding} "
            f"take {width * pixel}"
        )
    if len(msg.data) != step * height:
        raise InputError(
            f"the image has {len(msg.data)} bytes of data, but {height} rows of {step} bytes "
            f"take {step * height}"
        )
    if layout.channels == 2 and width % 2:
        raise InputError(f"a {msg.encoding} image must have an even width, not {width}")


def _check_compressed(data: memoryview, form: str) -> None:
    if not check_header(data):
        raise InputError(f"the compressed image ({form!r}) is neither JPEG nor PNG")


def _decompress_depth(data: memoryview, form: str) -> Array:
    has_header = "compressedDepth" in form
    png = data[_DEPTH_HEADER.size :] if has_header else data
    _check_compressed(png, form)
    depth = decompress(png)
    if depth.dtype != np.uint16 or depth.ndim != 2:
        raise InputError(f"a compressed depth image must be a 16-bit grey PNG, not {form!r}")
    if has_header and form.startswith("32FC1"):
        _, scale, offset = _DEPTH_HEADER.unpack_from(data)
        with np.errstate(divide="ignore", invalid="ignore"):
            return np.where(depth > 0, scale / (depth - offset), 0.0)
    return depth
