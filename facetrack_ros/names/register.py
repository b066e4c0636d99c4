"""The gallery as a recogniser sees it: whose face a print is, and adding and removing names."""

from __future__ import annotations

import math
import threading
import uuid
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np

from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.images.files import is_image, read_image
from facetrack_ros.names import cache
from facetrack_ros.names.gallery import Gallery, checked_name
from facetrack_ros.names.portraits import Portraits, portrait
from facetrack_ros.networks.recogniser import Recogniser
from facetrack_ros.tracking.recognising import Embedding
from facetrack_ros.tracking.settings import TrackerSettings

#: The names in a gallery of the size for which a print's `needed` holds,
_USUAL = 25
#: and what each tenfold of that adds, since a stranger has more people to resemble.
_TENFOLD = 0.06
#: By how much a name must lead the next.
LEAD = 0.08


class Index(NamedTuple):
    """The gallery at one moment."""

    names: list[str]
    starts: list[int]  #: of each name's rows
    vectors: Array
    version: int
    notes: tuple[str, ...]

    def margins(self, seen: Embedding, *also: str) -> dict[str, float]:
        """By how much the two likeliest names, and these, exceed the likeness that they need."""
        if not self.names:
            return {}
        needed = seen.needed + _TENFOLD * math.log10(max(len(self.names) / _USUAL, 1))
        margins = np.maximum.reduceat(self.vectors @ seen.vector, self.starts) - needed
        rows = [*np.argsort(-margins)[:2], *(self.names.index(n) for n in also if n in self.names)]
        return {self.names[row]: float(margins[row]) for row in rows}


class Register:
    def __init__(self, settings: TrackerSettings) -> None:
        self.gallery, self._settings = Gallery(settings.gallery), settings
        self._recogniser = Recogniser(settings.recogniser, settings.models)
        self._cache, self._lock = cache.Cache(self.gallery.path), threading.RLock()
        self._faults: dict[str, str] = {}  # of the photos that give no vector, by key
        self._vectors = self._cache.read()
        self.refresh()

    @cached_property
    def _portraits(self) -> Portraits:
        return Portraits(self._settings)

    def refresh(self) -> None:
        """Reads the photos that are new, and drops those that have gone."""
        with self._lock:
            version, entries = self.gallery.version, self.gallery.entries()
            notes = [f"{each} is in no name's folder" for each in entries if is_image(each)]
            rows: dict[str, list[Array]] = {}
            vectors, folders = {}, [each for each in entries if each.is_dir()]
            photos = self.gallery.photos(folders)
            for photo, name in photos.items():
                try:
                    key = cache.key(photo, self._recogniser.digest)
                    vectors[key] = self._vector(photo, key)
                    rows.setdefault(name, []).append(vectors[key])
                except (InputError, OSError) as error:
                    notes.append(f"the gallery's photo {photo} is passed over: {error}")
            filled = {photo.parent for photo in photos}
            notes += [f"{each} holds no photo" for each in folders if each not in filled]
            notes += [f"the gallery {self.gallery.path} has no names yet"] * (not rows)
            notes += self._keep(vectors)
            starts = np.cumsum([0, *map(len, rows.values())])[:-1].tolist()
            table = np.array([vector for each in rows.values() for vector in each])
            self.index = Index(list(rows), starts, table, version, tuple(notes))

    def _vector(self, photo: Path, key: str) -> Array:
        if key in self._vectors:
            return self._vectors[key]
        if key not in self._faults:
            try:
                frame, face = self._portraits.find(read_image(photo))
                return self._recogniser(
                    self._recogniser.crop(frame.left, as_complex(face.landmarks))
                )
            except InputError as error:
                self._faults[key] = str(error)
        raise InputError(self._faults[key])

    def _keep(self, vectors: dict[str, Array]) -> list[str]:
        changed, self._vectors = vectors.keys() != self._vectors.keys(), vectors
        try:
            if changed:
                self._cache.write(vectors)
        except OSError as error:
            return [
                f"the next start will be slow: cannot write {self._cache.path}: {error.strerror}"
            ]
        return []

    def add(self, name: str, photos: Iterable[tuple[str, Array]]) -> tuple[int, list[str]]:
        """Saves the head in each titled photo. Counts those, and names each other one's fault."""
        name, files, faults = checked_name(name), {}, []
        with self._lock:
            for title, photo in photos:
                try:
                    frame, face = self._portraits.find(photo)
                    head = portrait(frame.left, face)
                    self._portraits.find(head)
                    files[f"{uuid.uuid4().hex[:12]}.png"] = cv2.imencode(".png", head)[1].tobytes()
                except InputError as error:
                    faults.append(f"{title}: {error}")
            if not files:
                raise InputError(f"nothing is enrolled: {'; '.join(faults)}")
            self.gallery.add(name, files)
            self.refresh()
        return len(files), faults

    def remove(self, name: str) -> None:
        with self._lock:
            try:
                forget(self.gallery, name)
            finally:
                self.refresh()


def forget(gallery: Gallery, name: str) -> None:
    """It needs no recogniser."""
    kept = cache.Cache(gallery.path)
    vectors, name = kept.read(), checked_name(name)
    theirs = tuple(cache.prefix(folder) for folder in gallery.folders(name))
    if not gallery.remove(name):
        raise InputError(f"the gallery has no name {name!r}")
    with suppress(OSError):  # the old one has gone by then, unless it could never be written
        kept.write({key: each for key, each in vectors.items() if not key.startswith(theirs)})
