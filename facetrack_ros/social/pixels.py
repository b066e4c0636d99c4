"""The `default` preset's reading of a face: two networks look at its pixels."""

from __future__ import annotations

import math
from operator import add, gt, mul

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import EXPRESSIONS, Expression
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import PoseFitter, as_complex
from facetrack_ros.models import mean_face
from facetrack_ros.networks.expression import (
    HEAD_SIZES,
    ExpressionNetwork,
    Look,
    inner_window,
    shares,
)
from facetrack_ros.networks.gaze import Eyes, GazeNetwork, eyes_window
from facetrack_ros.social.eyes import Eyelids, Lids
from facetrack_ros.social.filters import UNKNOWN, Switch, blend, ramp
from facetrack_ros.social.gaze import Gaze, unreadable
from facetrack_ros.social.pose import UNKNOWN_SIZE, HeadSize
from facetrack_ros.social.reading import Glimpse, Reading
from facetrack_ros.social.resting import RestingFace
from facetrack_ros.social.watching import EyeWatcher

#: Seconds between looks at the expression, less some slack for stamps, and over which they count.
_LOOK_PERIOD, _LOOK_MEMORY = 0.095, 0.1
#: The same while none of these points has moved by so many face sizes.
_STILL_PERIOD, _STIR = 0.23, 0.025
_TELLING = np.array([19, 21, 22, 24, 37, 44, 48, 51, 54, 57])
#: How many times as likely another expression must be to replace the one that is shown.
_LEAD = 1.5
#: What the odds of any expression are multiplied by while a brow is covered.
_HALF_SEEN = 0.5
#: What real eyes add to the network's own spread: in radians, and as a share of the angle.
_REAL_SPREAD, _GAIN_SPREAD = math.radians(1.5), 0.15
#: The least spread of a head's size. It is twice the adults', since a child can pass for one.
_SIZE_SIGMA = 0.125
_EYES = np.r_[lm.RIGHT_EYE, lm.LEFT_EYE, lm.RIGHT_PUPIL, lm.LEFT_PUPIL]


class Networks:
    """What all people's readers share."""

    def __init__(self, folder: str) -> None:
        self.gaze, self.expression = GazeNetwork(folder), ExpressionNetwork(folder)
        self.pose = PoseFitter(as_complex(mean_face(folder)))


class PixelReader:
    def __init__(self, networks: Networks) -> None:
        self._networks = networks
        self._eyelids = Eyelids()
        self._watcher = EyeWatcher(networks.gaze)
        self._rest = RestingFace()
        self._switches = Switch(), Switch(), Switch()
        self._look: Look | None = None
        self._look_age, self._shown = 0.0, (False, False)  # the mouth and the brows
        self._shape = np.zeros(len(_TELLING), complex)  # at the last look
        self._expression: Expression | None = None
        self._heads = [0.0] * len(HEAD_SIZES)  # summed over all clear looks
        self._size = UNKNOWN_SIZE

    def read(self, glimpse: Glimpse) -> Reading:
        view, visible = glimpse.sighting.patch(), glimpse.visible
        a, t = self._networks.pose(view.points)
        a = a or 1
        pyramid = glimpse.frame.pyramid
        strip = eyes_window(view.points, a)
        outline = ((view.points[_EYES] - strip.centre) / a).tolist()
        eyes = self._watcher.read(
            pyramid, view.window(strip), view.strain, outline, glimpse.elapsed
        )
        right, left = (
            limit * ramp(seen, 0.5, 0.9)
            for limit, seen in zip(visible.eyes_in_view, eyes.seen, strict=True)
        )
        lids = self._eyelids.read(eyes.gaps, (right, left), glimpse.elapsed)

        self._look_age += glimpse.elapsed or 0.0
        before, self._shown = self._shown, (visible.mouth > 0, visible.brows > 0)
        if any(map(gt, self._shown, before)):
            self._look = None  # what a cover looked like must not outlast it
        if self._look is None or self._is_due(view.points, a):
            look = self._networks.expression(pyramid, view.window(inner_window(a, t)), view.strain)
            look = look if visible.brows else _doubted(look)
            clear = visible.mouth > 0 and lids.both_open
            if glimpse.elapsed is not None:
                look = self._rest.discounted(look, min(self._look_age, 0.5) * clear)
            self._remember(look, clear=clear)
            self._shape = _shape(view.points, a)
        assert self._look is not None
        confidences = (visible.mouth, visible.brows, visible.brows)
        smile, brow_raise, frown = (
            switch.read(value, confidence) if confidence else UNKNOWN
            for switch, value, confidence in zip(
                self._switches, self._look.movements, confidences, strict=True
            )
        )
        self._expression = (
            _likeliest(self._look.classes, self._expression) if visible.mouth else None
        )
        gaze = _gaze(eyes, lids, a / abs(a), glimpse.sighting.eye_pixels)
        gap = glimpse.sighting.head.lip_gap
        return Reading(lids, gaze, gap, smile, brow_raise, frown, self._expression, self._size)

    def _is_due(self, points: Array, a: complex) -> bool:
        """Looks at the expression are rarer while brows, lids and mouth corners keep still."""
        if self._look_age <= _LOOK_PERIOD:
            return False
        stir = max(abs(_shape(points, a) - self._shape).tolist())
        return bool(stir > _STIR or self._look_age > _STILL_PERIOD)

    def _remember(self, look: Look, *, clear: bool) -> None:
        if clear:
            self._heads = list(map(add, self._heads, look.heads))
            self._size = _size(shares(self._heads))
        if self._look is not None:
            share = blend(self._look_age, _LOOK_MEMORY)
            look = Look(
                *(
                    [old + share * (new - old) for old, new in zip(*field, strict=True)]
                    for field in zip(self._look, look, strict=True)
                )
            )
        self._look, self._look_age = look, 0.0


def _shape(points: Array, a: complex) -> Array:
    return (points[_TELLING] - points.item(lm.NOSE_TIP)) / a


def _gaze(eyes: Eyes, lids: Lids, roll: complex, eye_pixels: float) -> Gaze:
    across = math.hypot(eyes.spread.real, _REAL_SPREAD, _GAIN_SPREAD * eyes.sines.real)
    down = math.hypot(eyes.spread.imag, _REAL_SPREAD, _GAIN_SPREAD * eyes.sines.imag)
    return unreadable(lids, eye_pixels) or Gaze.measured(eyes.sines, (across, down), roll)


def _doubted(look: Look) -> Look:
    """Of a face that is partly covered, whose rest then wins more doubts."""
    neutral, *others = look.classes
    movements = [_HALF_SEEN * each / (1 - (1 - _HALF_SEEN) * each) for each in look.movements]
    return Look(shares([neutral / _HALF_SEEN, *others]), movements, look.heads)


def _likeliest(chances: list[float], shown: Expression | None) -> Expression:
    best = max(chances)
    stays = shown and _LEAD * chances[EXPRESSIONS.index(shown)] > best
    return shown if shown and stays else EXPRESSIONS[chances.index(best)]


def _size(chances: list[float]) -> HeadSize:
    """An adult's, unless the face clearly is a child's. Any doubt goes into the spread."""
    size = 1 + (sum(map(mul, chances, HEAD_SIZES)) - 1) * ramp(sum(chances[:2]), 0.4, 0.8)
    doubt = math.sqrt(sum(map(mul, chances, [(each / size - 1) ** 2 for each in HEAD_SIZES])))
    return HeadSize(size, math.hypot(_SIZE_SIGMA, 1.3 * doubt))
