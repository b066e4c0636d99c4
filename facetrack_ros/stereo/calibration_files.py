"""The calibration files of `camera_calibration`, OpenCV and Kalibr, as `CameraInfo`'s fields."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import cv2
import numpy as np

from facetrack_ros.errors import InputError

#: Bytes. OpenCV's samples also store every corner that they found.
_LARGEST = 20_000_000
#: What people call each matrix, in lower case and without underscores. The first is for messages.
_NAMES = {
    "k": ("camera_matrix", "m", "k", "mtx", "cm", "intrinsicmatrix", "intrinsics", "intrinsic"),
    "d": ("distortion_coefficients", "d", "dist", "distcoeffs", "distcoeff", "distortion"),
    "r": ("rectification_matrix", "r", "rectification"),
    "p": ("projection_matrix", "p", "projection"),
}
_SIDES = (("{}1", "{}left", "left{}", "{}l"), ("{}2", "{}right", "right{}", "{}r"))
_KALIBR_MODELS = {
    "radtan": "plumb_bob",
    "none": "plumb_bob",
    "equidistant": "equidistant",
    "equi": "equidistant",
}
#: The text format names no model, but `camera_calibration` gives each its own number of terms.
_TEXT_MODELS = {4: "equidistant", 5: "plumb_bob"}
#: A pinhole's third and fourth coefficients are tangential, and seldom larger than this.
_TANGENTIAL = 0.005

Fields = dict[str, Any]


class File(NamedTuple):
    form: str  #: the format's name
    parts: list[Fields]  #: one for each camera that has a section of its own


def read(path: str | os.PathLike[str]) -> File:
    """Every value stays text, since YAML 1.1 would not read 1e-05 as a number anyway."""
    import yaml

    if Path(path).stat().st_size > _LARGEST:
        raise InputError(f"it is over {_LARGEST // 1_000_000} MB, so it is no calibration")
    data = Path(path).read_bytes()
    try:
        if b"<opencv_storage" in data:
            return File("OpenCV", [_plain(_tree(ElementTree.fromstring(data)))])
        if re.search(rb"^\s*\[image\]", data.removeprefix(b"\xef\xbb\xbf"), re.MULTILINE):
            return File("camera_calibration's text", _text(data.decode("utf-8-sig", "replace")))
        # BaseLoader passes over OpenCV's tags. Its header is not YAML, so it becomes a comment.
        fields = yaml.load(data.replace(b"%YAML", b"#"), yaml.BaseLoader)
    except (yaml.YAMLError, ElementTree.ParseError) as error:
        raise InputError(
            " ".join(str(error).replace('in "<byte string>",', "at").split())
        ) from None
    if not isinstance(fields, dict):
        raise InputError("it is not a file of camera_calibration, OpenCV or Kalibr")
    if chain := [fields[name] for name in ("cam0", "cam1") if isinstance(fields.get(name), dict)]:
        return File("Kalibr", [_plain(each) for each in chain])
    return File("OpenCV" if b"opencv-matrix" in data else "camera_calibration", [_plain(fields)])


def joined(first: File, second: File) -> File | None:
    """OpenCV's stereo sample saves both lenses in one file, and their R and T in another."""
    lenses = [bool(_key(file.parts[0], "k", _SIDES[1])) for file in (first, second)]
    halves = first.form == second.form == "OpenCV" and sum(lenses) == 1
    return File("OpenCV", [first.parts[0] | second.parts[0]]) if halves else None


def cameras(file: File, rectified: bool) -> list[Fields]:
    """The arguments of `make_camera` for the file's camera, or for its left and right one."""
    try:
        if file.form == "Kalibr":
            return _kalibr(file.parts, rectified)
        if _key(file.parts[0], "k", _SIDES[1]):
            return _opencv_pair(file.parts[0], rectified)
        ros = "projectionmatrix" in file.parts[0] or file.form.endswith("text")
        return [_camera(part, ("{}",), whole=ros) for part in file.parts]
    except InputError as error:
        raise InputError(f"{error}, read as {file.form} format") from None


def _tree(element: ElementTree.Element) -> Any:
    return {child.tag: _tree(child) for child in element} or (element.text or "").split()


def _plain(fields: Any) -> Fields:
    return {re.sub(r"[\W_]", "", str(key).lower()): value for key, value in dict(fields).items()}


def _text(text: str) -> list[Fields]:
    """Each camera begins with `[image]`. A line of words names the numbers under it."""
    parts: list[Fields] = []
    numbers: list[str] = []
    for line in filter(None, (re.split("[#;]", each)[0].strip() for each in text.splitlines())):
        if line == "[image]":
            parts.append({})
        elif parts and line.startswith("["):
            parts[-1]["cameraname"] = line.strip("[]")
        elif parts and re.fullmatch(r"[a-z ]+", line):
            numbers = parts[-1][line.replace(" ", "")] = []
        else:
            numbers += line.split()
    for part in parts:
        count = len(part.get("distortion", ()))
        part["distortionmodel"] = _TEXT_MODELS.get(count, "rational_polynomial")
    return parts or [{}]


def _key(fields: Fields, letter: str, forms: tuple[str, ...]) -> str:
    keys = (form.format(name.replace("_", "")) for form in forms for name in _NAMES[letter])
    return next((key for key in keys if key in fields), "")


def _numbers(fields: Fields, key: str, name: str = "", count: int = 0) -> Any:
    if key not in fields:
        raise InputError(f"it has no {name or key}")
    items = fields[key].get("data") if isinstance(fields[key], dict) else fields[key]
    try:
        numbers = np.array([float(item) for item in np.ravel(items)])
    except (TypeError, ValueError):
        raise InputError(f"{name or key} must hold numbers, not {items!r}") from None
    if count and (len(numbers) != count or not np.isfinite(numbers).all()):
        raise InputError(f"{name or key} must hold {count} numbers, not {items!r}")
    return numbers


def _size(fields: Fields) -> Fields:
    for key in fields.keys() & {"resolution", "imagesize", "cameraresolution"}:
        return dict(zip(("width", "height"), map(int, _numbers(fields, key, count=2)), strict=True))
    size = {}
    for side in ("width", "height"):
        key, name = side if side in fields else f"image{side}", f"image_{side}"
        if key not in fields:
            raise InputError(f"it has no {name} (add a line such as `{name}: 640`)")
        numbers = _numbers(fields, key, name)
        if len(numbers) != 1 or not numbers[0].is_integer():
            raise InputError(f"{name} must be a whole number, not {fields[key]!r}")
        size[side] = int(numbers[0])
    return size


def _camera(fields: Fields, forms: tuple[str, ...], *, whole: bool) -> Fields:
    """Unless it must be `whole`, R and P are left empty."""
    found = {"r": np.zeros(9), "p": np.zeros(12)}
    for letter in "kdrp" if whole else "kd":
        found[letter] = _numbers(fields, _key(fields, letter, forms), _NAMES[letter][0])
    model = _model(fields, _key(fields, "d", forms))
    return (
        found
        | _size(fields)
        | {"distortion_model": model, "name": str(fields.get("cameraname", ""))}
    )


def _model(fields: Fields, key: str) -> str:
    """OpenCV's files seldom name the model, and its fisheye's is a column of 4 coefficients."""
    if "distortionmodel" in fields:
        return "".join(fields["distortionmodel"])
    if "fisheyemodel" in fields:
        return "plumb_bob" if "".join(fields["fisheyemodel"]) in ("0", "false") else "equidistant"
    terms = _numbers(fields, key)
    column = isinstance(fields[key], dict) and "".join(fields[key].get("rows", "")) == "4"
    if len(terms) == 4 and terms.any() and (column or abs(terms[2:]).max() > _TANGENTIAL):
        raise InputError(
            "its 4 distortion coefficients may be a fisheye's: add `distortion_model: equidistant` "
            "if they are, and otherwise `distortion_model: plumb_bob`"
        )
    return "plumb_bob"


def _opencv_pair(fields: Fields, rectified: bool) -> list[Fields]:
    whole = all(_key(fields, letter, forms) for letter in "rp" for forms in _SIDES)
    left, right = (_camera(fields, forms, whole=whole) for forms in _SIDES)
    if whole:
        return [left, right]
    turn = _numbers(fields, "r", "R, which may be in the file of extrinsics")
    turn = cv2.Rodrigues(turn)[0] if len(turn) == 3 else _numbers(fields, "r", "R", 9).reshape(3, 3)
    return _paired(left, right, turn, _numbers(fields, "t", "T", 3), rectified)


def _kalibr(parts: list[Fields], rectified: bool) -> list[Fields]:
    found = []
    for part in parts:
        lens, model = part.get("cameramodel", "pinhole"), str(part.get("distortionmodel"))
        if lens != "pinhole" or model not in _KALIBR_MODELS:
            raise InputError(f"its model is {lens}-{model}, not pinhole-radtan or pinhole-equi")
        fx, fy, cx, cy = _numbers(part, "intrinsics", count=4)
        given = {"k": [fx, 0, cx, 0, fy, cy, 0, 0, 1], "d": part.get("distortioncoeffs", [])}
        found.append(
            _camera(part | given | {"distortionmodel": _KALIBR_MODELS[model]}, ("{}",), whole=False)
        )
    if len(parts) == 1:
        return found
    step = _from_first_to_second(*parts)
    return _paired(found[0], found[1], step[:3, :3], step[:3, 3], rectified)


def _from_first_to_second(first: Fields, second: Fields) -> Any:
    for key in ("tcamimu", "timucam") if "tcncnm1" not in second else ():
        if key in first and key in second:
            one, other = (_numbers(part, key, count=16).reshape(4, 4) for part in (first, second))
            return other @ np.linalg.pinv(one) if key == "tcamimu" else np.linalg.pinv(other) @ one
    return _numbers(second, "tcncnm1", "T_cn_cnm1", 16).reshape(4, 4)


def _paired(left: Fields, right: Fields, turn: Any, shift: Any, rectified: bool) -> list[Fields]:
    """Adds R and P to two cameras. `turn` and `shift` carry points from the left to the right."""
    aligned = np.allclose(turn, np.eye(3), atol=1e-4) and np.allclose(left["k"], right["k"])
    if rectified and not aligned:
        raise InputError(
            "it does not say how images were rectified (R1, R2, P1 and P2): use raw ones"
        )
    if len(left["k"]) != 9 or not shift.any():
        raise InputError("it needs 9 numbers in each camera matrix, and a T that is not zero")
    k, size = np.reshape(left["k"], (3, 3)), (left["width"], left["height"])
    turns = cv2.stereoRectify(k, np.zeros(5), k, np.zeros(5), size, turn, shift[:, None])[:2]
    offsets = (np.zeros(3), k @ turns[1] @ shift)
    return [
        camera | {"r": r, "p": np.c_[k, (*offset[:2], 0)]}
        for camera, r, offset in zip((left, right), turns, offsets, strict=True)
    ]
