"""The one place that chooses each stage's parts. `settings.preset` names the choice."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from facetrack_ros.detection.clusters import near_or_alike
from facetrack_ros.detection.localizer import (
    LocalizerSettings,
    LocatingMethod,
    StereoLocalizer,
    likeliest,
)
from facetrack_ros.models import load_arrays
from facetrack_ros.paper import locating
from facetrack_ros.paper.fitting import CornerAnchors
from facetrack_ros.paper.reading import PointObserver
from facetrack_ros.paper.tracker import PaperTracker
from facetrack_ros.shape import methods
from facetrack_ros.shape.fitter import FitterSettings, ShapeFitter
from facetrack_ros.social.head import MODEL, HeadModel
from facetrack_ros.social.noise import NoiseModel
from facetrack_ros.social.observing import Observer
from facetrack_ros.social.pixels import PixelObserver
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.social.signals import SocialSignals
from facetrack_ros.stereo.disparity import match_semi_globally
from facetrack_ros.tracking.learned import LearnedTracker
from facetrack_ros.tracking.settings import TrackerSettings
from facetrack_ros.tracking.tracker import FeatureTracker, TrackingMethod


class Preset(NamedTuple):
    """The parts that load files take the folder of models first."""

    search: LocatingMethod
    tracking: Callable[[str, str, bool], TrackingMethod]
    fitting: Callable[[str], methods.FittingMethod]
    observing: Callable[[str, bool], Observer]
    gape: float  #: see `HeadModel`


PRESETS = {
    "default": Preset(
        search=LocatingMethod(match_semi_globally, near_or_alike, likeliest, every_frame=False),
        tracking=lambda folder, file, stills: LearnedTracker(folder, file, stills=stills),
        fitting=methods.WeightedAnchors,
        observing=lambda folder, stills: PixelObserver(folder, stills=stills),
        gape=2.4,  # the face network lets the cheeks follow the jaw: the mean of 24 rendered heads
    ),
    "paper": Preset(
        search=LocatingMethod(
            locating.correlate, locating.near_and_alike, locating.most_prominent, every_frame=True
        ),
        tracking=lambda folder, *_: PaperTracker(folder),
        fitting=CornerAnchors,
        observing=lambda folder, _: PointObserver(folder),
        gape=0.0,
    ),
}


def localizer(settings: LocalizerSettings, *, stills: bool = False) -> StereoLocalizer:
    return StereoLocalizer(settings, PRESETS[settings.preset].search, stills=stills)


def tracker(settings: TrackerSettings, *, stills: bool = False) -> FeatureTracker:
    method = PRESETS[settings.preset].tracking(settings.models, settings.recogniser, stills)
    return FeatureTracker(settings, method, stills=stills)


def fitter(settings: FitterSettings, *, stills: bool = False) -> ShapeFitter:
    return ShapeFitter(settings, PRESETS[settings.preset].fitting(settings.models), stills=stills)


def social(settings: SocialSettings, *, stills: bool = False) -> SocialSignals:
    model, name = load_arrays(MODEL, settings.models), settings.preset
    maps = model[f"{name}_projection"], model[f"{name}_turn_sigma"]
    heads = HeadModel(model["shape"], *maps, PRESETS[name].gape)
    observer, noise = (
        PRESETS[name].observing(settings.models, stills),
        NoiseModel(name, settings.models),
    )
    return SocialSignals(settings, heads, observer, noise, stills=stills)
