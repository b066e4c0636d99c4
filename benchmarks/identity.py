"""Whether real strangers get ids of their own, and real people who return get theirs back."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.geometry import landmarks as lm
from training import datasets

EYE_DISTANCES = (20, 30, 60)
_RATE, _SIZE = 15, (400, 300)
#: The clips that show one person, model-labelled. Every other clip has a person of its own.
_SAME = (
    ("again", "no"),
    ("book", "school"),
    ("hungry", "want"),
    ("milk", "sorry", "thanks"),
    ("head_motion", "light_change"),
)


@cache
def _stills() -> Pipeline:
    return Pipeline(stills=True)


def staged(images: list[Array], eyes: float, shift: float = 0) -> list[Array]:
    """The images, moved so that the first one's eyes are in the middle and `eyes` px apart."""
    for face in _stills().process(images[0], stamp=0).faces[:1]:
        zoom, middle = eyes / lm.eye_distance(face.landmarks), face.landmarks[68:].mean(axis=0)
        move = np.c_[np.eye(2), np.multiply(_SIZE, (0.5, 0.42)) + (shift, 0) - zoom * middle]
        how = cv2.INTER_AREA if zoom < 1 else cv2.INTER_CUBIC
        small = (cv2.resize(image, None, None, zoom, zoom, how) for image in images)
        return [
            cv2.warpAffine(each, move, _SIZE, borderMode=cv2.BORDER_REPLICATE) for each in small
        ]
    return []


def last_ids(visits: Iterable[list[Array]], gap: int) -> Iterator[str | None]:
    """The id at the end of each visit, with `gap` empty frames between visits."""
    pipeline, index, empty = Pipeline(), 0, np.full((*_SIZE[::-1], 3), 120, np.uint8)
    for images in visits:
        name = None
        for image in [*images, *[empty] * gap]:
            faces, index = pipeline.process(image, stamp=index / _RATE).faces, index + 1
            name = faces[0].id if faces and image is not empty else name
        yield name


def own_ids(paths: list[Path], eyes: float) -> str:
    """Of 40 people who replace one another in the same place, with no frame between them."""
    visits = [each * 8 for path in paths if (each := staged([datasets.read(path)], eyes))][:40]
    return f"{len(set(last_ids(visits, 0)) - {None})} of {len(visits)}"


def _visits() -> Iterator[tuple[list[Array], list[Array]]]:
    """Each person's first visit, and their return: in another clip of them if there is one."""
    paths = {
        p.stem: p
        for p in datasets.clips("grid", "intel", "webcam", "occlusion")
        if p.suffix != ".gif"
    }
    alone = [(name,) for name in paths if not any(name in each for each in _SAME)]
    for names in (*alone, *_SAME):
        first, second = (clips.frames(paths[name])[0][::2] for name in (names[0], names[-1]))
        yield first[:18], second[-15:]


def returns(visits: list[tuple[list[Array], list[Array]]], eyes: float) -> str:
    """Everyone comes in turn, and then returns at another place. This is done in four orders."""
    counts: Counter[str] = Counter()
    pairs = [(staged(first, eyes), staged(second, eyes, 60)) for first, second in visits]
    for seed in range(4):
        order = np.random.default_rng(seed).permutation(len(pairs))
        names = list(last_ids([pairs[i][side] for side in (0, 1) for i in order], 4))
        before, after = names[: len(pairs)], names[len(pairs) :]
        for old, new in zip(before, after, strict=True):
            counts[
                "own" if new and new == old else "other" if new and new in before else "new"
            ] += 1
    return f"{counts['own'] / counts.total():.0%}; {counts['other'] / counts.total():.0%}"


def splits() -> int:
    """Further ids of the one person in each whole clip."""
    count = 0
    for path in (
        p for p in datasets.clips("grid", "intel", "webcam", "occlusion") if p.suffix != ".gif"
    ):
        (images, rate), pipeline = clips.frames(path), Pipeline()
        results = (pipeline.process(image, stamp=i / rate) for i, image in enumerate(images))
        count += sum(event.kind == "arrived" for each in results for event in each.events) - 1
    return count


def main() -> None:
    groups, visits = defaultdict(list), list(_visits())
    for path in datasets.fairface("score"):
        groups[datasets.fairface_groups()[path]["race"]].append(path)
    studio = [path for path in datasets.london("score") if path.parent.name in datasets.NEUTRAL]
    rows = [
        [f"Own ids: {name}", *(own_ids(paths[:44], eyes) for eyes in EYE_DISTANCES)]
        for name, paths in {"London": studio, **dict(sorted(groups.items()))}.items()
    ]
    rows.append(
        [
            f"Of {len(visits)} who return: their id; another's",
            *(returns(visits, eyes) for eyes in EYE_DISTANCES),
        ]
    )
    print_table(["People", *(f"Eyes {eyes} px apart" for eyes in EYE_DISTANCES)], rows)
    print(f"Second arrivals of the one person in a whole clip: {splits()}")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    main()
