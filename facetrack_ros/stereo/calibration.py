"""Calibration as drivers and files give it, turned into cameras and rigs that can be trusted."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.stereo import calibration_files

T = TypeVar("T")

#: Metres. Outside this range a baseline is a mistake of units, for a camera that looks at faces.
BASELINES = (0.005, 1.0)

#: The numbers of coefficients that OpenCV takes for each model.
_COEFFICIENTS = {
    "plumb_bob": (5, 8, 12, 14),
    "rational_polynomial": (8, 12, 14),
    "equidistant": (4,),
}


def read_rig(paths: Sequence[str | os.PathLike[str]], rectified: bool = False) -> Rig:
    """The rig in one calibration file, in a left and a right one, or in OpenCV's two for a pair."""
    if len(paths) not in (1, 2):
        raise InputError(f"give one calibration file, or a left and a right one, not {len(paths)}")
    cameras = read_cameras(paths, rectified)
    if len(cameras) > 2:
        raise InputError(f"the files hold {len(cameras)} cameras: give a file of a pair by itself")
    return make_rig(cameras[0], cameras[1] if len(cameras) == 2 else None, rectified)


def read_cameras(paths: Sequence[str | os.PathLike[str]], rectified: bool = False) -> list[Camera]:
    files = [_checked(path, calibration_files.read, path) for path in paths]
    if len(files) == 2 and (whole := calibration_files.joined(*files)):
        paths, files = [" and ".join(map(str, paths))], [whole]
    return [
        _checked(path, make_camera, **fields)
        for path, file in zip(paths, files, strict=True)
        for fields in _checked(path, calibration_files.cameras, file, rectified)
    ]


def _checked(path: object, action: Callable[..., T], *arguments: Any, **fields: Any) -> T:
    try:
        return action(*arguments, **fields)
    except OSError as error:
        raise InputError(f"cannot read the calibration {path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"cannot use the calibration {path}: {error}") from None


def make_camera(
    *, width: int, height: int, k: Any, d: Any, r: Any, p: Any, distortion_model: str, name: str
) -> Camera:
    """A checked camera from `CameraInfo`'s flat lists of numbers."""
    k, r, p = _matrix("K", k, (3, 3)), _matrix("R", r, (3, 3)), _matrix("P", p, (3, 4))
    if k[0, 0] == 0:
        raise InputError("the camera is not calibrated (K[0] is 0)")
    if min(width, height) <= 0:
        raise InputError(f"the calibration is for an image of {width}x{height} pixels")
    distortion_model, d = _distortion(distortion_model, _matrix("D", d, (len(d),)))
    # Drivers of single cameras often leave P and R empty.
    if not p.any():
        p = np.c_[k, np.zeros(3)]
    if not r.any() and not (p[0, 3] and d.any()):
        r = np.eye(3)
    for letter, matrix in (("K", k), ("P", p)):
        if min(matrix[0, 0], matrix[1, 1]) <= 1:
            raise InputError(
                f"{letter}'s focal lengths must be in pixels, "
                f"not {matrix[0, 0]:g} and {matrix[1, 1]:g}"
            )
        if not np.allclose(matrix[2, :3], (0, 0, 1)):
            raise InputError(f"{letter}'s last row must start with 0, 0, 1; is it transposed?")
    return Camera(width, height, k, d, _rotation(r), p, distortion_model, name)


def _matrix(letter: str, numbers: Any, shape: tuple[int, ...]) -> Array:
    matrix = np.array(numbers, np.float64)
    if matrix.size != np.prod(shape):
        raise InputError(f"{letter} must have {np.prod(shape)} numbers, not {matrix.size}")
    if not np.isfinite(matrix).all():
        raise InputError(f"{letter} holds NaN or infinity")
    return matrix.reshape(shape)


def _distortion(model: str, d: Array) -> tuple[str, Array]:
    if model not in _COEFFICIENTS:
        if d.any():
            known = ", ".join(_COEFFICIENTS)
            raise InputError(f"the distortion model must be one of {known}, not {model!r}")
        model = "plumb_bob"
    used = np.trim_zeros(d, "b")
    for count in _COEFFICIENTS[model]:
        if len(used) <= count:
            return model, np.pad(used, (0, count - len(used)))
    raise InputError(f"{model} takes at most {count} distortion coefficients, not {len(d)}")


def _rotation(r: Array) -> Array:
    """The rotation nearest to R: files round it, and depthai-ros overwrites its diagonal."""
    error = np.abs(r @ r.T - np.eye(3)).max()
    if error > 0.02 or np.linalg.det(r) < 0:
        raise InputError("R is not a rotation")
    if error < 1e-12:
        return r
    u, _, vt = np.linalg.svd(r)
    return u @ vt


def make_rig(left: Camera, right: Camera | None = None, rectified: bool = False) -> Rig:
    """A rig whose origin is the left camera. A pair that would give wrong distances is refused."""
    if right is None:
        return Rig(_with_tx(left, 0.0), None, rectified)
    if (left.width, left.height) != (right.width, right.height):
        raise InputError(
            f"the left camera is calibrated for {left.width}x{left.height}, "
            f"but the right one for {right.width}x{right.height}"
        )
    tx = _right_tx(left, right, rectified)
    baseline = -tx / right.p[0, 0]
    if not BASELINES[0] <= baseline <= BASELINES[1]:
        likely = "in millimetres or centimetres" if baseline > 1 else "not multiplied by fx"
        raise InputError(
            f"Tx (P[3]) gives a baseline of {baseline:.3g} m, so it is probably {likely}: "
            "it must be -fx * the baseline in metres"
        )
    for name, at, slack in (("fx", (0, 0), 0.5), ("fy", (1, 1), 0.5), ("cy", (1, 2), 1.0)):
        if abs(left.p[at] - right.p[at]) > slack:
            raise InputError(
                f"the cameras were not calibrated as a pair: {name} in P is {left.p[at]:g} "
                f"on the left and {right.p[at]:g} on the right"
            )
    return Rig(_with_tx(left, 0.0), _with_tx(right, tx), rectified)


def _right_tx(left: Camera, right: Camera, rectified: bool) -> float:
    """Tx as the right camera should have it, wherever the calibration put it."""
    on_left, on_right = float(left.p[0, 3]), float(right.p[0, 3])
    if abs(right.p[1, 3]) > abs(on_right) + abs(on_left):
        raise InputError(
            "the cameras are one above the other (Ty, P[7]); they must be side by side"
        )
    if on_left and on_right:
        raise InputError(
            f"both cameras have a Tx (P[3]), {on_left:g} and {on_right:g}: the left one's must be 0"
        )
    if on_right > 0:
        raise InputError(
            f"the right camera's Tx (P[3]) is positive, {on_right:g}, but must be -fx * baseline: "
            "its sign is wrong, or left and right were swapped during calibration"
        )
    if on_right:
        return on_right
    if not on_left:
        raise InputError(
            "the right camera's Tx (P[3]) is zero, so there is no baseline: "
            "calibrate the two cameras as a stereo pair"
        )
    # Tx on the left is how depthai-ros writes a good pair, with either sign. A negative one is
    # also what two swapped calibrations look like, which matters unless they are alike.
    sides = (_named_side(left), _named_side(right))
    if sides == ("right", "left"):
        raise InputError(
            f"left and right are swapped: the left calibration is named {left.name!r} "
            f"and has the Tx, and the right one is named {right.name!r}"
        )
    if on_left < 0 and sides != ("left", "right") and not _alike(left, right, rectified):
        raise InputError(
            f"left and right seem to be swapped: the left camera has the Tx (P[3]), {on_left:g}, "
            "that belongs to the right one"
        )
    return -abs(on_left)


def _named_side(camera: Camera) -> str:
    sides = [side for side in ("left", "right") if side in camera.name.lower()]
    return sides[0] if len(sides) == 1 else ""


def _alike(left: Camera, right: Camera, rectified: bool) -> bool:
    pairs = [(left.p[:, :3], right.p[:, :3])]
    if not rectified:
        pairs += [(left.k, right.k), (left.d, right.d), (left.r, right.r)]
    return all(np.array_equal(a, b) for a, b in pairs)


def _with_tx(camera: Camera, tx: float) -> Camera:
    return replace(camera, p=np.c_[camera.p[:, :3], (tx, 0.0, 0.0)])
