"""Keeps a calibrated gaze with its name, as the true gaze in some of that name's photos.

Any network finds its own offset from those, by reading them.
"""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from facetrack_ros import presets
from facetrack_ros.common.settings import StageSettings
from facetrack_ros.errors import InputError
from facetrack_ros.images.files import read_image
from facetrack_ros.names.gallery import Gallery
from facetrack_ros.names.portraits import Portraits
from facetrack_ros.shape.fitter import FitterSettings, ShapeFitter
from facetrack_ros.social.settings import SocialSettings
from facetrack_ros.social.signals import SocialSignals
from facetrack_ros.tracking.settings import TrackerSettings

FILE, FORMAT = "gaze.json", 1
_PHOTOS = 4


class KeptGazes:
    def __init__(self, social: SocialSignals) -> None:
        self.fault = ""
        self._social, folder = social, social.settings.gallery
        self._gallery = Gallery(folder) if folder else None
        self._kept: dict[str, tuple[str, int]] = {}  # each id's name, and the looks that it holds
        self._names: Mapping[str, str] = {}
        social.on_calibrated = lambda: self.follow(self._names)

    def follow(self, names: Mapping[str, str]) -> None:
        """Gives each newly named person their gaze, or saves the one that they have."""
        if names is not self._names and self._gallery:
            withdrawn = [each for each, (name, _) in self._kept.items() if names.get(each) != name]
            self._social.drop(withdrawn)
            self._kept = {each: self._kept[each] for each in self._kept.keys() - withdrawn}
            self._names = names
        for face_id in (each for each in self._social.in_view if each in self._names):
            name, calibration = self._names[face_id], self._social.calibration(face_id)
            if self._kept.get(face_id) != (name, calibration.looks):
                try:
                    if calibration.looks:
                        self._save(name, calibration.offset, calibration.looks)
                    elif found := self._load(name):
                        calibration.restore(*found)
                except InputError as error:
                    self.fault = f"a calibrated gaze is not kept: {error}"
                self._kept[face_id] = name, calibration.looks

    def _save(self, name: str, offset: complex, looks: int) -> None:
        assert self._gallery
        photos = self._gallery.photos(self._gallery.folders(name)[:1])
        true = {p.name: read + offset for p, read in islice(self._read(list(photos)), _PHOTOS)}
        if not true:
            raise InputError("none of their photos in the gallery shows their eyes")
        sines = {file: [each.real, each.imag] for file, each in true.items()}
        text = json.dumps({"format": FORMAT, "looks": looks, "sines": sines})
        self._gallery.add(name, {FILE: text.encode()})

    def _load(self, name: str) -> tuple[complex, int] | None:
        assert self._gallery
        for file in (f / FILE for f in self._gallery.folders(name) if (f / FILE).is_file()):
            try:
                kept = json.loads(file.read_bytes())
                true = {file.with_name(name): complex(*xy) for name, xy in kept["sines"].items()}
                looks = int(kept["looks"])
            except (OSError, ValueError, KeyError, TypeError, AttributeError):
                raise InputError(f"{file} is damaged") from None
            if offsets := [true[photo] - read for photo, read in self._read(list(true))]:
                return sum(offsets) / len(offsets), looks
        return None

    def _read(self, photos: list[Path]) -> Iterator[tuple[Path, complex]]:
        for photo in photos:
            with suppress(InputError):
                portraits, fitter, social = self._stages
                frame, found = portraits.find(read_image(photo))
                (face,) = social.read(frame, fitter.fit(frame, (found,))).faces
                if face.gaze is not None and (seen := face.observation):
                    yield photo, complex(seen["gaze_x"].value, seen["gaze_y"].value)

    @cached_property
    def _stages(self) -> tuple[Portraits, ShapeFitter, SocialSignals]:
        shared: dict[str, Any] = {
            n: getattr(self._social.settings, n) for n in StageSettings.specs()
        }
        return (
            Portraits(TrackerSettings(**shared)),
            presets.fitter(FitterSettings(**shared), stills=True),
            presets.social(SocialSettings(**shared), stills=True),
        )
