"""Ids and names across days, with Intel's recogniser."""

from __future__ import annotations

import os
import shutil
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import cv2
import numpy as np

from benchmarks.methods import print_table
from benchmarks.strangers import RATE, tally, visits
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from training import datasets

Row = tuple[str, str]


def _recogniser() -> str:
    return str(datasets.folder("teachers") / "recogniser.onnx")


def _lfw(person: int, visit: int) -> Path:
    return datasets.folder("lfw/images") / f"{person}_{visit}.jpg"


def _held(photo: Path) -> list[Array]:
    return [datasets.read(photo)] * 12


@contextmanager
def gallery_of(photos: Sequence[Path]) -> Iterator[dict[str, str]]:
    """The settings for a gallery in which each photo's name is its number."""
    with TemporaryDirectory() as folder, patch.dict(os.environ, XDG_CACHE_HOME=f"{folder}/.cache"):
        for number, photo in enumerate(photos):
            Path(folder, str(number)).mkdir()
            shutil.copy(photo, Path(folder, str(number)))
        yield {"gallery": folder, "recogniser": _recogniser()}


def returns() -> Iterator[Row]:
    tallies = []
    for first in range(0, 300, 20):
        order = [(person, visit) for visit in (0, 1) for person in range(first, first + 20)]
        people = visits(Pipeline(recogniser=_recogniser()), (_held(_lfw(*each)) for each in order))
        tallies.append(tally([person for person, _ in order], people))
    mixed, own, _ = np.sum(tallies, axis=0)
    yield "LFW, another day: own id; another's", f"{own / 300:.0%}; {mixed} of 600"


def names() -> Iterator[Row]:
    right = wrong = 0
    for first in range(0, 300, 50):
        with gallery_of([_lfw(first + each, 0) for each in range(25)]) as settings:
            people = visits(Pipeline(**settings), (_held(_lfw(first + n, 1)) for n in range(50)))
        said = [each.name == str(n) for n, each in enumerate(people) if each and each.name]
        right, wrong = right + sum(said), wrong + said.count(False)
    yield "LFW, galleries of 25: named; wrong", f"{right / 150:.0%}; {wrong} of 300"


def groups() -> Iterator[Row]:
    """The gallery holds 100 others of the visitors' own group, which is the hardest case."""
    photos = defaultdict(list)
    for path in [
        *datasets.fairface("score"),
        *filter(datasets.is_held_out, datasets.fairface("train")),
    ]:
        photos[datasets.fairface_groups()[path]["race"]].append(path)
    for group, paths in sorted(photos.items()):
        with gallery_of(paths[100:200]) as settings:
            pipeline = Pipeline(stills=True, **settings)
            seen = [pipeline.process(datasets.read(each), stamp=0).people for each in paths[:100]]
        wrong = sum(bool(each.name) for people in seen for each in people)
        yield f"FairFace, {group}: wrong names", f"{wrong} of 100"


def speed() -> Iterator[Row]:
    with gallery_of(datasets.fairface("train")[:999] + [_lfw(0, 0)]) as settings:
        starts = []
        for _ in range(2):
            began, pipeline = time.perf_counter(), Pipeline(**settings)
            starts.append(f"{time.perf_counter() - began:.1f} s")
        yield "1,000 names: the first start; later ones", "; ".join(starts)
        results = [
            pipeline.process(each, stamp=i / RATE) for i, each in enumerate(_held(_lfw(0, 0)))
        ]
    named = min(each.stamp for each in results if each.people and each.people[0].name)
    yield "From a clear view to the name", f"{named:.2f} s"


if __name__ == "__main__":
    cv2.setNumThreads(1)
    parts = returns, names, groups, speed
    print_table(["With Intel's recogniser", "Result"], [row for part in parts for row in part()])
