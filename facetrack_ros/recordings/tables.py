"""Results as JSON Lines and CSV. docs/command-line.md describes both."""

from __future__ import annotations

import csv
import json
import math
import re
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, TextIO

import numpy as np

from facetrack_ros.faces import (
    BLENDSHAPES,
    MEASURES,
    Face,
    Measure,
    Observation,
    PointState,
    Signal,
)
from facetrack_ros.geometry.landmarks import COUNT, FEATURES
from facetrack_ros.geometry.rotations import Angles
from facetrack_ros.messages.results import SIGNALS, STATES
from facetrack_ros.people.values import PersonState
from facetrack_ros.pipeline import Result
from facetrack_ros.recordings.recording import Shot

#: Rises only if a key or column is removed or changes its meaning. New ones may be added.
FORMAT_VERSION = 1
#: The modes of each shape that CSV has columns for.
CSV_MODES = 5

_STATES = [state.name.lower() for state in PointState]
#: What a spreadsheet would run as a formula, or turn into a number or a date.
_NOT_TAKEN_AS_TEXT = re.compile(r"[\t\r]|\s*[=+\-@]|\d[\d\s.,:/eE%-]*$")


def frame_record(shot: Shot, result: Result) -> dict[str, Any]:
    target = result.look_at
    return {
        "format_version": FORMAT_VERSION,
        "frame": shot.index,
        "stamp": shot.frame.stamp,
        "source": shot.source,
        "faces": [_face_record(face) for face in result.faces],
        "look_at": {"id": target.face_id, "point": _plain(target.point)} if target else None,
        "people": [_person_record(each) for each in result.people],
        "partner": result.partner,
        "summary": result.summary,
        "events": [vars(each) for each in result.events],
    }


def _person_record(person: PersonState) -> dict[str, Any]:
    numbers = "position", "velocity", "distance", "bearing", "unseen_for", "seen_at"
    return vars(person) | {name: _plain(getattr(person, name)) for name in numbers}


def _named(numbers: Mapping[str, float | None] | None, decimals: int) -> dict[str, Any] | None:
    return {name: _plain(each, decimals) for name, each in numbers.items()} if numbers else None


def _face_record(face: Face) -> dict[str, Any]:
    signals = {name: getattr(face, name) for name in SIGNALS}
    signals["right_eye_closed"], signals["left_eye_closed"] = face.eyes_closed
    return {
        "id": face.id,
        "confidence": _plain(face.confidence),
        "position": _plain(face.position),
        "position_source": face.position_source,
        "orientation": _plain(face.orientation, 9),
        "gaze": _plain(face.gaze, 9),
        "gaze_state": face.gaze_state,
        "gaze_confidence": _plain(face.gaze_confidence),
        "pupil_distance": _plain(face.pupil_distance),
        "eye_opening": _plain(face.eye_opening),
        "mouth_opening": _plain(face.mouth_opening),
        "eye_openness": [_plain(each) for each in face.eye_openness],
        "lid_gap": _plain(face.lid_gap),
        **{name: _plain(signal.value) for name, signal in signals.items()},
        "expression": face.expression,
        **{name: bool(getattr(face, name)) for name in STATES},
        "head_angles": _named(face.head_angles._asdict(), 3),
        "gaze_angles": _named(gaze._asdict() if (gaze := face.gaze_angles) else None, 3),
        "blendshapes": _named(face.blendshapes, 4),
        "signals": {name: _signal_record(signal) for name, signal in signals.items()},
        "shapes": {
            name: {
                "model": shape.model,
                "b": _plain(shape.b),
                "quality": _plain(shape.quality),
                "pose": _plain(shape.pose),
                "contour": _plain(shape.contour),
            }
            for name, shape in face.shapes.items()
        },
        "landmarks": _plain(face.landmarks),
        "point_confidence": _plain(face.point_confidence, 3),
        "point_state": [_STATES[state] for state in face.point_state.tolist()],
        "points_3d": _plain(face.points_3d),
        "pose_covariance": _plain(face.pose_covariance, 12),
        "observation": face.observation and _observation_record(face.observation),
    }


def _observation_record(seen: Observation) -> dict[str, Any]:
    table = _plain(np.array([seen.values, seen.noise, seen.steady]).T)
    return {
        name: {
            key: n if math.isfinite(n) else None
            for key, n in zip(Measure._fields, row, strict=True)
        }
        for name, row in zip(MEASURES, table, strict=True)
    }


def _signal_record(signal: Signal) -> dict[str, Any]:
    active = None if signal.active is None else bool(signal.active)
    return {"active": active, "confidence": _plain(signal.confidence)}


def _plain(numbers: Any, decimals: int = 6) -> Any:
    """A number or an array as JSON holds it."""
    if isinstance(numbers, float):
        return round(float(numbers), decimals)
    return None if numbers is None else np.asarray(numbers, float).round(decimals).tolist()


class JsonLinesWriter:
    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, shot: Shot, result: Result) -> None:
        record = frame_record(shot, result)
        self._file.write(json.dumps(record, separators=(",", ":"), allow_nan=False) + "\n")


def _columns() -> dict[str, tuple[str | int, ...]]:
    """Each CSV column of a face, and the way to its value in the face's record."""
    columns: dict[str, tuple[str | int, ...]] = {}

    def add(key: str, parts: Sequence[str] = ()) -> None:
        columns.update({f"{key}_{part}": (key, at) for at, part in enumerate(parts)})
        if not parts:
            columns[key] = (key,)

    add("id")
    add("confidence")
    add("position", "xyz")
    add("position_source")
    add("orientation", "xyzw")
    add("gaze", "xyz")
    for key in ("gaze_state", "gaze_confidence", "pupil_distance", "mouth_opening"):
        add(key)
    add("eye_opening", ("right", "left"))
    add("eye_openness", ("right", "left"))
    for key in (*SIGNALS, "right_eye_closed", "left_eye_closed", "expression"):
        add(key)
    for name in FEATURES:
        columns |= {f"{name}_{key}": ("shapes", name, key) for key in ("model", "quality")}
        columns |= {f"{name}_b{at}": ("shapes", name, "b", at) for at in range(CSV_MODES)}
    for point in range(COUNT):
        columns |= {f"{axis}{point}": ("landmarks", point, at) for at, axis in enumerate("xy")}
    for part, angle in product(("head", "gaze"), Angles._fields):
        columns[f"{part}_{angle}"] = f"{part}_angles", angle
    add("name")
    return columns | {name: ("blendshapes", name) for name in BLENDSHAPES}


class CsvWriter:
    """One row a face, and one with empty face columns for a frame without any."""

    _FRAME = ("format_version", "frame", "stamp", "source")
    _FACE = _columns()

    def __init__(self, file: TextIO) -> None:
        self._rows = csv.writer(file)
        self._rows.writerow([*self._FRAME, *self._FACE])

    def write(self, shot: Shot, result: Result) -> None:
        record = frame_record(shot, result)
        start = [_cell(record, (key,)) for key in self._FRAME]
        names = {each["id"]: each["name"] for each in record["people"]}
        for face in [each | {"name": names.get(each["id"])} for each in record["faces"]] or [None]:
            self._rows.writerow(start + [_cell(face, way) for way in self._FACE.values()])


def _cell(value: Any, way: tuple[str | int, ...]) -> Any:
    for key in way:
        if value is None or (isinstance(key, int) and key >= len(value)):
            return None
        value = value[key]
    return f"'{value}" if isinstance(value, str) and _NOT_TAKEN_AS_TEXT.match(value) else value
