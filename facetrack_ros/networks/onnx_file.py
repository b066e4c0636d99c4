"""Frees a stored network of the one input shape that its file states.

Model files of format 1 state the shape on which they were trained, and the runtime holds every call
to it. The `onnx` package could remove it, but needs a newer NumPy than ROS 2 Humble has.
"""

from __future__ import annotations

#: Paths of protobuf field numbers: to the shapes of the graph's inputs and outputs, and to what it
#: says of its inner values.
_SHAPES = ((7, 11, 2, 1, 2), (7, 12, 2, 1, 2), (7, 13))
_SIZED = 2  # the wire type of all fields here but whole numbers
#: The key of field 9, which none of these messages has, so that readers pass over it.
_UNKNOWN = 9 << 3 | _SIZED


def without_shapes(model: bytes) -> bytes:
    data = memoryview(bytearray(model))
    for path in _SHAPES:
        _hide(data, path)
    return bytes(data)


def _hide(message: memoryview, path: tuple[int, ...]) -> None:
    start = 0
    while start < len(message):
        key, end = _number(message, start)
        size, end = _number(message, end)
        if key == path[0] << 3 | _SIZED:
            if path[1:]:
                _hide(message[end : end + size], path[1:])
            else:
                message[start] = _UNKNOWN
        start = end + size * (key & 7 == _SIZED)


def _number(data: memoryview, start: int) -> tuple[int, int]:
    """A protobuf varint, and where it ends."""
    end = next(at for at in range(start, len(data)) if data[at] < 128) + 1
    return sum((byte & 127) << 7 * index for index, byte in enumerate(data[start:end])), end
