"""The `default` preset's measurements: three networks read each face's pixels."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.similarity import PoseFitter, as_complex
from facetrack_ros.models import mean_face
from facetrack_ros.networks import blendshapes, expression, gaze
from facetrack_ros.networks.runtime import Network, sigmoid
from facetrack_ros.social import observing as rows
from facetrack_ros.social.levels import ramp
from facetrack_ros.social.observing import Due, Glimpse, Measurement, Rest

#: Logits. A plain expression or movement of the brows lies above anyone's rest.
_CLASS = Rest(usual=-1.0, least=-1.0, most=1.5)
_BROW = Rest(usual=-3.0, least=-4.0, most=-1.0)
#: Radians that real eyes add to the gaze network's own spread,
_REAL_SPREAD = math.radians(1.5)
#: and the share of the angle that they add.
_GAIN_SPREAD = 0.15
#: The probability from which an eye counts as wholly in sight.
_SEEN = 0.9


class PixelObserver:
    rests = dict.fromkeys((rows.BROW_RAISE, rows.FROWN), _BROW)
    rests |= dict.fromkeys((rows.SURPRISED, rows.SAD, rows.ANGRY), _CLASS)
    brow_drift = 0.0

    def __init__(self, folder: str, *, stills: bool) -> None:
        network, self._folder, self._stills = gaze.GazeNetwork(folder), folder, stills
        self._read_eyes = network.thoroughly if stills else network.once
        self._framings = network.framings
        self._expression = Network(expression.NAME, folder)
        self._blendshapes = Network(blendshapes.NAME, folder)
        self._pose = PoseFitter(as_complex(mean_face(folder)))

    def measure(self, frame: Frame, glimpses: Sequence[Glimpse], due: Due) -> list[Measurement]:
        pyramid = frame.pyramid
        faces = [(each.sighting, self._pose(each.sighting.head.seen)) for each in glimpses]
        strips = [s.in_image(gaze.eyes_window(s.head.seen, pose.axis)) for s, pose in faces]
        rolls = [pose.axis / pose.size for _, pose in faces]
        found = [*map(_of_eyes, glimpses, self._read_eyes(pyramid, strips).tolist(), rolls)]
        if due.expression:
            inner = [s.in_image(expression.inner_window(pose)) for s, pose in faces]
            logits = self._expression.infer(pyramid, inner)
            found = [*map(_with_expression, found, glimpses, logits)]
        if due.expression or due.blendshapes:
            whole = [s.in_image(blendshapes.face_window(pose)) for s, pose in faces]
            found = [*map(_with_blendshapes, found, self._blendshapes.infer(pyramid, whole))]
        if due.fine_gaze and not self._stills:
            fine = (partial(self._fine_gaze, self._framings(pyramid, [each])) for each in strips)
            found = [each._replace(fine_gaze=next(fine)) for each in found]
        return found

    def _fine_gaze(self, framings: list[Array]) -> complex:
        return complex(*self._fine_network.mean(framings)[0, gaze.SINES])

    @cached_property
    def _fine_network(self) -> gaze.GazeNetwork:
        """A second one, since a change in the number of crops takes time."""
        return gaze.GazeNetwork(self._folder)


def _of_eyes(glimpse: Glimpse, outputs: list[float], roll: complex) -> Measurement:
    values = np.full(rows.ROWS, np.nan)
    values[rows.LIP_GAP] = glimpse.sighting.head.lip_gap
    values[rows.LIDS], values[rows.GAZE] = outputs[gaze.GAPS], outputs[gaze.SINES]
    across, down = (
        math.hypot(math.exp(log_spread), _REAL_SPREAD, _GAIN_SPREAD * sine)
        for log_spread, sine in zip(outputs[gaze.SPREAD], outputs[gaze.SINES], strict=True)
    )
    right, left = (
        limit * ramp(sigmoid(seen), 0.5, _SEEN)
        for limit, seen in zip(glimpse.visible.eyes_in_view, outputs[gaze.SEEN], strict=True)
    )
    hints = outputs[gaze.SPREAD] + outputs[gaze.SEEN]
    return Measurement(values, (across, down), roll, (right, left), hints)


def _with_expression(found: Measurement, glimpse: Glimpse, logits: Array) -> Measurement:
    classes = logits[expression.CLASSES]
    found.values[rows.MOVEMENTS] = logits[expression.MOVEMENTS]
    found.values[rows.CLASSES] = classes[1:] - classes[0]
    if not glimpse.visible.brows:  # the rest of a face that is partly covered wins more doubts
        found.values[rows.SMILE :] -= math.log(2)
    return found._replace(heads=expression.softmax(logits[expression.HEADS]))


def _with_blendshapes(found: Measurement, outputs: Array) -> Measurement:
    """Worried brows are both raised and knit, which the expression network takes for neither."""
    brows = found.values[rows.BROW_RAISE : rows.FROWN + 1]
    np.maximum(brows, outputs[blendshapes.WORRY], out=brows)  # NaN stays where they are not due
    return found._replace(blendshapes=outputs)
