"""The shape parameters over time, as in Fig. 4 of Panning et al. 2010."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.common.privacy import confine_matplotlib
from facetrack_ros.faces import FittedFace
from facetrack_ros.geometry.landmarks import FEATURES

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_MOST_ROWS = 2000
_FACES_KEPT, _FACES_SHOWN = 16, 4
#: Seconds without the face after which its curves are broken.
_GAP = 0.5
_MEANINGS = {"mouth": "opens", "right_eye": "closes", "left_eye": "closes"}


class _Trace:
    """One face's history. When it is full, neighbouring rows merge and keep their extremes."""

    def __init__(self) -> None:
        self.frames = 0
        self._rows = 0
        self._frames_per_row = 1
        # Each row has the least and the greatest of: the time; each feature's P1, P2 and closure.
        self._ranges = np.empty((_MOST_ROWS, 2, 1 + 3 * len(FEATURES)))

    def add(self, time: float, face: FittedFace) -> None:
        values = [time]
        for name in FEATURES:
            shape = face.shapes[name]
            values += [*[*shape.b[:2], np.nan][:2], shape.model.endswith("closed")]
        if self.frames % self._frames_per_row == 0:
            if self._rows == _MOST_ROWS:
                self._halve()
            self._ranges[self._rows] = values
            self._rows += 1
        row = self._ranges[self._rows - 1]
        row[:] = np.fmin(row[0], values), np.fmax(row[1], values)
        self.frames += 1

    def _halve(self) -> None:
        even, odd = self._ranges[::2], self._ranges[1::2]
        merged = np.stack([np.fmin(even, odd)[:, 0], np.fmax(even, odd)[:, 1]], axis=1)
        self._rows, self._frames_per_row = len(merged), 2 * self._frames_per_row
        self._ranges[: self._rows] = merged

    @property
    def last_time(self) -> float:
        return float(self._ranges[self._rows - 1, 1, 0])

    def curves(self) -> tuple[Array, Array]:
        """Times (N,) and values (N, features, 3), which are NaN while the face is away."""
        table = self._ranges[: self._rows].reshape(2 * self._rows, -1)
        steps = np.diff(table[:, 0])
        away = np.flatnonzero(steps > max(_GAP, 3 * np.quantile(steps, 0.75)))
        table = np.insert(table, away + 1, np.nan, axis=0)
        return table[:, 0], table[:, 1:].reshape(len(table), -1, 3)


class ShapePlot:
    """Collects the fitted shapes of a recording of any length, in bounded memory."""

    def __init__(self) -> None:
        self._traces: dict[str, _Trace] = {}
        self._stamp: float | None = None
        self._time = 0.0

    def add(self, stamp: float, faces: Iterable[FittedFace]) -> None:
        """Time starts at the first stamp, and runs on when the stamps jump back."""
        if self._stamp is not None:
            self._time += max(stamp - self._stamp, 0)
        self._stamp = stamp
        for face in faces:
            if face.id not in self._traces:
                self._make_room()
                self._traces[face.id] = _Trace()
            self._traces[face.id].add(self._time, face)

    def _make_room(self) -> None:
        if len(self._traces) >= _FACES_KEPT:
            ranks = {
                name: (self._time - trace.last_time < _GAP, trace.frames)
                for name, trace in self._traces.items()
            }
            del self._traces[min(ranks, key=ranks.__getitem__)]

    def figure(self) -> Figure:
        """One panel for each feature, with the four faces that were seen longest."""
        confine_matplotlib()
        from matplotlib.figure import Figure

        figure = Figure(figsize=(10, 9), constrained_layout=True)
        panels = figure.subplots(len(FEATURES), sharex=True)
        shown = sorted(self._traces, key=lambda name: -self._traces[name].frames)[:_FACES_SHOWN]
        for number, name in enumerate(shown):
            times, values = self._traces[name].curves()
            for panel, feature in zip(panels, values.transpose(1, 2, 0), strict=True):
                _draw(panel, times, feature, name, f"C{number}")
        for panel, name in zip(panels, FEATURES, strict=True):
            meaning = f": P1 grows as it {_MEANINGS[name]}" if name in _MEANINGS else ""
            shading = "; shaded where the closed model is in use" if "eye" in name else ""
            panel.set_title(name.replace("_", " ") + meaning + shading, loc="left", fontsize=10)
            panel.set_ylabel("b (σ)")
            panel.grid(alpha=0.3)
        panels[-1].set_xlabel("time (s)")
        if shown:
            panels[0].legend(loc="lower right", bbox_to_anchor=(1, 1), ncol=len(shown), fontsize=8)
        figure.suptitle("Shape parameters" if shown else "No face was found")
        return figure

    def save(self, path: str | os.PathLike[str]) -> None:
        self.figure().savefig(path, dpi=110)


def _draw(panel: Axes, times: Array, feature: Array, name: str, colour: str) -> None:
    first, second, closed = feature
    dots = "." if len(times) < 120 else ""  # a lone frame has no line
    panel.plot(times, first, color=colour, linewidth=1.4, marker=dots, label=f"{name} P1")
    panel.plot(times, second, color=colour, linewidth=0.7, alpha=0.45, label=f"{name} P2")
    full_height = panel.get_xaxis_transform()
    panel.fill_between(
        times, 0, 1, where=closed == 1, color=colour, alpha=0.2, transform=full_height
    )
