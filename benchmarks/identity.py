"""How well the identity descriptor tells real people apart."""

from __future__ import annotations

from collections.abc import Iterable

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros import landmarks as lm
from facetrack_ros.arrays import Array
from facetrack_ros.networks.anchors import AnchorFinder
from facetrack_ros.networks.identity import IdentityNetwork
from facetrack_ros.similarity import as_complex
from facetrack_ros.windows import Pyramid
from training import datasets

#: Each picture, with its person's name.
Pictures = Iterable[tuple[str, Array]]


def likenesses(pictures: Pictures, eye_distance: float) -> tuple[Array, Array]:
    """Of all pairs of one person, and of two, with each face shrunk to this `eye_distance`."""
    pipeline, pose, network, rows = (
        Pipeline(stills=True),
        AnchorFinder().pose,
        IdentityNetwork(),
        [],
    )
    for person, image in pictures:
        for whole in pipeline.process(image, stamp=0).faces[:1]:
            zoom = min(eye_distance / lm.eye_distance(whole.landmarks), 1)
            small = cv2.resize(image, None, None, zoom, zoom, cv2.INTER_AREA)
            for face in pipeline.process(small, stamp=0).faces[:1]:
                rows.append((person, network(Pyramid(small), *pose(as_complex(face.landmarks)))))
    people, vectors = map(np.array, zip(*rows, strict=True))
    first, second = np.triu_indices(len(people), 1)
    products, same = (vectors @ vectors.T)[first, second], people[first] == people[second]
    return products[same], products[~same]


def studio() -> Pictures:
    return [(path.stem[:3], datasets.read(path)) for path in datasets.london("score")]


def main() -> None:
    sets = {
        "London, at rest and smiling": studio(),
        "GRID, speaking": [
            (path.stem, image)
            for path in datasets.clips("grid")
            for image in clips.frames(path)[0][::15]
        ],
        "CK+, pulling faces": [
            (label["person"], datasets.read(path)) for path, label in datasets.scoring("ckplus")
        ],
    }
    rows = []
    for name, pictures in sets.items():
        pairs = [likenesses(pictures, eyes) for eyes in (20, 30, 60)]
        matched = [f"{np.mean(same > np.quantile(other, 0.99)):.0%}" for same, other in pairs]
        rows.append([name, len({person for person, _ in pictures}), *matched])
    print_table(["Matched at 1% false", "People", "Eyes 20 px apart", "30 px", "60 px"], rows)


if __name__ == "__main__":
    cv2.setNumThreads(1)
    main()
