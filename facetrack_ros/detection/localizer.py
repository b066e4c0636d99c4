"""The first stage: says where faces may be, from depth and colour."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.common.settings import StageSettings, setting
from facetrack_ros.detection import clusters, frontal, heads
from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.errors import InputError
from facetrack_ros.faces import FaceRegion
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Rig
from facetrack_ros.stereo import disparity
from facetrack_ros.stereo.rectification import CoarseView

#: The error of a coarse disparity in pixels, and of a depth camera in metres at 1 m.
_DISPARITY_NOISE = 0.2
_DEPTH_NOISE = 0.01
_MOST_REGIONS = 8
#: Seconds between frames, up to which a search is spread over several.
_BRISK = 0.055


@dataclass(frozen=True)
class LocalizerSettings(StageSettings):
    min_range: float = setting(
        0.3, "The nearest depth that the coarse search covers.", unit="m", limits=(0.1, 10.0)
    )
    max_range: float = setting(
        3.0, "The farthest depth that the coarse search covers.", unit="m", limits=(0.2, 20.0)
    )
    search_period: float = setting(
        0.8,
        "The time between coarse searches. `paper` searches every frame.",
        unit="s",
        limits=(0.0, 10.0),
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.min_range >= self.max_range:
            raise InputError(
                f"min_range, {self.min_range:g} m, must be below max_range, {self.max_range:g} m"
            )


class Scored(NamedTuple):
    score: float
    head: heads.HeadPoints


def likeliest(found: list[Scored]) -> list[Scored]:
    return sorted(found, key=lambda each: -each.score)[:_MOST_REGIONS]


class LocatingMethod(NamedTuple):
    """One preset's way to search."""

    match: Callable[[Array, Array, int], Array]
    joins: clusters.Rule
    choose: Callable[[list[Scored]], list[Scored]]
    every_frame: bool


@dataclass(frozen=True, eq=False)
class Located:
    """What the newest search found. There is nothing without depth."""

    regions: tuple[FaceRegion, ...] = ()  #: best first
    clusters: Array | None = None  #: labels in the small rectified view; 0 where depth is unknown
    rejection: str = ""  #: why there is no region


class StereoLocalizer:
    def __init__(
        self, settings: LocalizerSettings, search: LocatingMethod, *, stills: bool = False
    ) -> None:
        self.settings = settings
        self._method = search
        self._every_frame = stills or search.every_frame
        self._skin = SkinModel.load(settings.models)
        self._view: CoarseView | None = None
        self._searched = self._stamp = -math.inf
        self._steps: Iterator[Located | None] = iter(())
        self._found = Located()

    def locate(self, frame: Frame) -> Located:
        step, self._stamp = frame.stamp - self._stamp, frame.stamp
        lacks_depth = not frame.has_depth
        if frame.restarts or self._every_frame or lacks_depth:
            self._searched, self._steps, self._found = -math.inf, iter(()), Located()
        if frame.rig is None or lacks_depth:
            return self._found
        at_once = step > _BRISK or self._searched == -math.inf
        # The slack keeps rounding in the stamps from putting a search off by a frame.
        if frame.stamp - self._searched >= self.settings.search_period - 1e-3:
            self._advance(None)
            self._searched, self._steps = frame.stamp, self._search(frame, frame.rig)
        self._advance(None if at_once or not self.settings.search_period else 0)
        return self._found

    def catch_up(self) -> None:
        """Takes a step of the search. Call it once the frame's result is out."""
        self._advance(1)

    def _advance(self, steps: int | None) -> None:
        for found in islice(self._steps, steps):
            self._found = found or self._found

    def _search(self, frame: Frame, rig: Rig) -> Iterator[Located | None]:
        """In steps of a frame each, so that none takes long. Only the first reads `frame`."""
        near, far = self.settings.min_range, self.settings.max_range
        if self._view is None or self._view.rig is not rig or self._view.nearest != near:
            self._view = CoarseView(rig, near)
        view, stamp = self._view, frame.stamp
        grey, colours = frame.pyramid.level(0).copy(), view.colours(frame.left)
        if frame.depth is not None:
            depth, noise, halo = view.depth(frame.depth), _DEPTH_NOISE, 0
        else:
            assert frame.right is not None
            left, right = view.grey(grey, "left"), view.grey(frame.right, "right")
            yield None
            shifts = self._method.match(left, right, view.disparities)
            depth = view.focal * rig.baseline / np.maximum(shifts, 1e-3)
            noise, halo = _DISPARITY_NOISE / (view.focal * rig.baseline), disparity.HALO
        yield None
        depth[~(view.inside & (depth >= near) & (depth <= far))] = np.nan
        points = np.array([depth * view.ray_x, depth * view.ray_y, depth])
        cloud = clusters.Cloud(points, colours, view.focal, noise, halo)
        labels, boxes = clusters.grow(cloud, self._method.joins)
        found = heads.find_heads(cloud, labels, boxes)
        best = self._method.choose([Scored(self._score(head), head) for head in found])
        yield None
        regions = tuple(_region(stamp, grey, rig, *each, noise) for each in best)
        cause = "no cluster has the shape of a head" if len(boxes) > 1 else "no depth was found"
        yield Located(regions, labels, "" if best else f"{cause} from {near:g} to {far:g} m")

    def _score(self, head: heads.HeadPoints) -> float:
        """How like a face a head is in colour, size and place. None of them can make it 0."""
        skin = float(np.exp(-self._skin.distance(head.colours[None]) / 8).mean())
        size = math.exp(-2 * math.log(head.size[0] / heads.WIDTH) ** 2)
        central = float(head.centre[2] / np.linalg.norm(head.centre)) ** 4
        return (0.2 + 0.8 * skin) * size * central


def _region(
    stamp: float, image: Array, rig: Rig, score: float, head: heads.HeadPoints, noise: float
) -> FaceRegion:
    plane = frontal.face_plane(image, rig, head, noise * head.centre[2] ** 2)
    corners = rig.project(head.centre + np.c_[frontal.SQUARE * head.size / 2, np.zeros(4)])
    low, high = corners.min(axis=0), corners.max(axis=0)
    box = np.concatenate([low, high - low])
    return FaceRegion(stamp, box, plane.centre, score, plane.homography(rig))
