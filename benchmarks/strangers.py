"""Whether real strangers in a row keep apart, also under a shared cover, and returns are known."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.identity import staged
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.people.values import PersonState
from training import datasets

RATE = 15


def visits(pipeline: Pipeline, everyone: Iterable[list[Array]]) -> list[PersonState | None]:
    """The person at the end of each visit. The room is empty for a third of a second between."""
    people, index = [], 0
    for images in everyone:
        results = []
        for image in [*images, *[np.full_like(images[0], 120)] * 5]:
            results.append(pipeline.process(image, stamp=index / RATE))
            index += 1
        people.append(next((each for each in results[-6].people if each.visible), None))
    return people


def tally(truth: Sequence[object], people: Sequence[PersonState | None]) -> list[int]:
    """The visits that got another's id, the returns that got their own, and all returns."""
    owners: dict[str, object] = {}
    mixed = own = 0
    for who, person in zip(truth, people, strict=True):
        if person:
            own += owners.get(person.id) == who
            mixed += owners.setdefault(person.id, who) != who
    return [mixed, own, len(truth) - len(set(truth))]


def _row(name: str, count: int, tallies: list[list[int]]) -> list[str]:
    mixed, own, returns = np.sum(tallies, axis=0)
    return [name, f"{mixed} of {count}", f"{own / returns:.0%}" if returns else ""]


def sentences(*, grey: bool = False) -> list[str]:
    """In each run every actor comes twice, with the first second of another clip."""
    actors: dict[int, list[list[Array]]] = {}
    for label, frames in clips.labelled("sentences"):
        images = [image for _, image in frames[:30:2]]
        images = [cv2.cvtColor(each, cv2.COLOR_BGR2GRAY) for each in images] if grey else images
        actors.setdefault(label["person"], []).append(images)
    random, tallies = np.random.default_rng(0), []
    orders = {who: [n for _ in range(3) for n in random.permutation(24)] for who in actors}
    for _ in range(36):
        truth = [who for _ in range(2) for who in random.permutation(list(actors)).tolist()]
        everyone = (actors[who][orders[who].pop()] for who in truth)
        tallies.append(tally(truth, visits(Pipeline(), everyone)))
    return _row("Actors, two in head scarves" + ", in grey" * grey, 72 * len(actors), tallies)


def covered(kind: str, files: list[str]) -> list[str]:
    photos = (datasets.read(datasets.folder("fairface") / file) for file in files)
    everyone = [each * 12 for photo in photos if (each := staged([photo], 50))]
    found = tally(range(len(everyone)), visits(Pipeline(), everyone))
    return _row(f"FairFace in {kind}", len(everyone), [found])


def brisk() -> list[str]:
    """Three speakers swing by a face's width, each at their own pace, in an exposure of 40 ms."""
    names, random, counts = list(clips.SPOKEN), np.random.default_rng(0), np.zeros(3, int)
    for three in (names[i : i + 3] for i in range(0, 9, 3)):
        grid = [clips.frames(datasets.folder("clips/grid") / f"{name}.mpg")[0] for name in three]
        films = [staged(each + each[::-1], 36) for each in grid]
        pipeline, rates, ids = Pipeline(), 2 * np.pi * random.uniform(0.6, 1.4, (3, 2)), set()
        for index, images in enumerate(zip(*films, strict=True)):
            times = np.maximum(index / RATE - 1 + np.linspace(0, 0.04, 7), 0)
            parts = [
                np.mean([_shifted(image, (75, 45) * np.sin(rate * t)) for t in times], axis=0)
                for image, rate in zip(images, rates, strict=True)
            ]
            grain = random.normal(0, 2, (300, 840, 1))
            result = pipeline.process(
                (np.hstack(parts) + grain).clip(0, 255).astype("u1"), stamp=index / RATE
            )
            ids |= {face.id for face in result.faces}
            counts[1:] += sum(e.kind == "arrived" for e in result.events), len(result.people) > 3
        counts[0] += len(ids)
    return [
        f"{counts[0]} ids and {counts[1]} arrivals of 9 people; {counts[2]} frames with a phantom"
    ]


def _shifted(image: Array, shift: Array) -> Array:
    move = np.c_[np.eye(2), shift - (60, 0)]
    return cv2.warpAffine(image, move, (280, 300), borderMode=cv2.BORDER_REPLICATE)


if __name__ == "__main__":
    cv2.setNumThreads(1)
    kinds = json.loads(Path(__file__).with_name("covered.json").read_text())  # model-labelled
    rows = [sentences(), sentences(grey=True), *(covered(*each) for each in kinds.items())]
    print_table(["Visits in a row", "Another's id", "Returns with their own"], rows)
    print("Brisk and blurred:", *brisk())
