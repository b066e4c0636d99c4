"""Blendshapes on CK+, on rendered heads and on faces at rest; worried brows; and their cost."""

from __future__ import annotations

import time
from collections.abc import Iterable, Iterator
from functools import cache

import cv2
import numpy as np

from benchmarks.clips import frames
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import BLENDSHAPES, Face
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.head import Head
from facetrack_ros.simulation.people import Person
from training import datasets
from training.edits import acting
from training.edits.edited import turned
from training.edits.facekit import KitHead
from training.labelling.teacher import Teacher, seventy_points

RATE = 15
#: Frames for which each person rests before they move.
_REST = 2 * RATE
#: The CK+ expressions that have each shape's action unit by definition, and those that lack it.
_UNITS = {
    "browInnerUp": ("surprised scared sad", "happy disgusted angry"),
    "browOuterUp": ("surprised", "happy disgusted angry contempt"),
    "browDown": ("angry disgusted", "happy surprised contempt"),
    "eyeWide": ("surprised", "happy disgusted angry contempt sad"),
    "cheekSquint": ("happy", "surprised sad contempt"),
    "noseSneer": ("disgusted", "happy surprised sad contempt scared"),
    "mouthSmile": ("happy", "surprised sad angry disgusted"),
    "mouthFrown": ("sad", "happy surprised disgusted contempt"),
    "mouthPress": ("angry", "happy surprised scared disgusted"),
    "mouthStretch": ("scared", "surprised sad angry disgusted"),
    "jawOpen": ("surprised", "sad angry disgusted contempt"),
}
_RENDERED = BLENDSHAPES[:-1]  # all but tongueOut


def values(face: Face | None) -> Array:
    """(52,), where a face that is missed and a value that is unknown count as 0."""
    found = face.blendshapes if face and face.blendshapes else {}
    return np.array([found.get(name) or 0.0 for name in BLENDSHAPES])


def played(images: Iterable[Array]) -> list[Face | None]:
    """The face in each frame after the rest."""
    pipeline = Pipeline(blendshapes=True)
    results = [pipeline.process(image, stamp=i / RATE) for i, image in enumerate(images)]
    return [result.faces[0] if result.faces else None for result in results[_REST:]]


def resting_photos() -> list[Array]:
    """London's people whom no model learned from, with eyes about 60 pixels apart."""
    paths = [path for path in datasets.london("score") if path.parent.name in datasets.NEUTRAL]
    photos = [datasets.read(path) for path in paths]
    return [cv2.resize(p, None, None, *[480 / len(p)] * 2, cv2.INTER_AREA) for p in photos]


@cache
def people() -> list[tuple[Array, Array]]:
    teacher = Teacher(stills=True)
    return [(photo, teacher.meshes(photo)[0]) for photo in resting_photos()]


def acted(script: list[Array], seed: int = 0) -> Iterator[list[Face | None]]:
    """Each person, on ICT FaceKit's head, rests and then makes the weights, turned at random."""
    rng, wall = np.random.default_rng(seed), np.full((224, 224), 150, np.uint8)
    for photo, mesh in people():
        head = KitHead(cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY), seventy_points(mesh), rng)
        yield played(
            head.picture(weights, turned(*rng.normal(0, (8, 5))), wall, 2)
            for weights in [acting.weights()] * _REST + script
        )


def _read(script: list[Array]) -> Array:
    """(people, frames, 52)"""
    return np.array([[*map(values, faces)] for faces in acted(script)])


def _r(truth: Array, found: Array) -> float:
    """Over all people together."""
    return np.corrcoef(np.broadcast_to(truth, found.shape).ravel(), found.ravel())[0, 1]


def posed(photos: list[tuple[Array, str]]) -> None:
    pipeline = Pipeline(stills=True, blendshapes=True)
    faces = [pipeline.process(photo, stamp=0).faces[0] for photo, _ in photos]
    found, kinds = np.array([*map(values, faces)]), np.array([kind for _, kind in photos])
    areas = {}
    for shape, groups in _UNITS.items():
        level = found[:, [name.startswith(shape) for name in BLENDSHAPES]].sum(axis=1)
        yes, no = (level[np.isin(kinds, group.split())] for group in groups)
        areas[shape] = np.mean(np.sign(yes[:, None] - no) + 1) / 2
    areas["Mean"] = np.mean([*areas.values()])
    print_table(["CK+", *areas], [["Area", *(f"{area:.3f}" for area in areas.values())]])
    brows = np.array([(bool(f.frown.active), bool(f.brow_raise.active)) for f in faces])
    rows = [[k, sum(kinds == k), *brows[kinds == k].sum(axis=0)] for k in np.unique(kinds)]
    print_table(["CK+", "Photos", "`frown`", "`brow_raise`"], rows)


def rendered() -> None:
    """Each shape alone, at five weights; then in expressions and mixtures with the others."""
    rng, steps = np.random.default_rng(1), np.linspace(0, 1, 5)
    alone = _read([acting.weights(**{name: step}) for name in _RENDERED for step in steps])
    alone = alone.reshape(len(alone), len(_RENDERED), len(steps), -1)
    script = [acting.drawn(rng) for _ in range(250)]
    mixed, truth, rows = _read(script), np.array(script), []
    for i, name in enumerate(_RENDERED):
        own = alone[:, i, :, i]
        figures = _r(steps, own), _r(truth[:, i], mixed[..., i]), *own.mean(axis=0)[[2, 4]]
        rows.append([name, *(f"{each:.2f}" for each in figures)])
    print_table(["Rendered", "r alone", "r in mixtures", "Read at 0.5", "At 1"], rows)

    rows = []
    for pair in ("mouthSmile", "eyeBlink", "browOuterUp", "browDown"):
        sides = [BLENDSHAPES.index(pair + side) for side in ("Left", "Right")]
        own, other = (alone[:, sides, 2:, order] for order in (sides, sides[::-1]))
        rows.append(
            [pair, f"{np.mean(own > other):.1%}", f"{own.mean():.2f}", f"{other.mean():.2f}"]
        )
    print_table(["One side, 0.5 to 1", "Greater on that side", "That side", "The other"], rows)

    worried = [acting.weights(browInnerUp=0.8, browDown=0.8)] * 4
    faces = [each[-1] for each in acted(worried)]
    both = sum(bool(face and face.frown.active and face.brow_raise.active) for face in faces)
    print_table(["Rendered worried brows", "`frown` and `brow_raise`"], [[len(faces), both]])


def simulated() -> None:
    """The simulator's heads, whose movements are not the kit's and were not learned from."""
    camera, steps = SimulatedCamera(320, 240, 600, baseline=0), np.linspace(0, 1, 5)
    movements = {
        "mouthSmileLeft": lambda step: {"smile": step},
        "jawOpen": lambda step: {"mouth_opening": 0.025 * step},
        "browInnerUp": lambda step: {"brow_raise": step},
        "browOuterUpLeft": lambda step: {"brow_raise": step},
        "browDownLeft": lambda step: {"frown": step},
        "eyeBlinkLeft": lambda step: {"lids": (1, 1 - step)},
    }
    script, found = [{}] * _REST + [move(s) for move in movements.values() for s in steps], []
    for photo, mesh in people():
        head = Head(photo, mesh)
        acts = (Person(head, (0, -0.02, 0.7), **each) for each in script)
        faces = played(camera.render(i, [act])[0].left for i, act in enumerate(acts))
        found.append(np.reshape([*map(values, faces)], (len(movements), len(steps), -1)))
    own = (np.array(found)[:, i, :, BLENDSHAPES.index(name)] for i, name in enumerate(movements))
    print_table(["Simulator", *movements], [["r", *(f"{_r(steps, each):.2f}" for each in own)]])


def at_rest() -> None:
    rng, first, held = np.random.default_rng(0), [], []
    stills = Pipeline(stills=True, blendshapes=True)
    for photo in resting_photos():
        noisy = (photo + rng.normal(0, 3, photo.shape) for _ in range(_REST + 1))
        held.append(values(played(map(cv2.convertScaleAbs, noisy))[0]))
        first.append(values(stills.process(photo, stamp=0).faces[0]))
    rows = [
        [name, len(each), f"{np.mean(np.array(each)[:, :-1] < 0.15):.1%}", f"{np.max(each):.2f}"]
        for name, each in (("A still", first), ("Held for 2 s", held))
    ]
    print_table(["London, at rest", "People", "Values under 0.15", "Greatest"], rows)


def cost() -> None:
    """The two take turns of one clip."""
    seconds, count = np.zeros(2), 0
    for images, _ in map(frames, 3 * datasets.clips("grid")):
        count += len(images) - 1
        for wanted in (False, True):
            pipeline = Pipeline(blendshapes=wanted)
            pipeline.process(images[0], stamp=0)
            start = time.process_time()
            for index, image in enumerate(images[1:], 1):
                pipeline.process(image, stamp=index / 30)
            seconds[int(wanted)] += time.process_time() - start
    off, on = 1000 * seconds / count
    row = ["One face, speaking", f"{off:.2f}", f"{on:.2f}", f"{on / off - 1:.0%}"]
    print_table(["CPU time of a frame", "Off, ms", "On, ms", "Added"], [row])


if __name__ == "__main__":
    cv2.setNumThreads(1)
    posed([(datasets.read(path), each["expression"]) for path, each in datasets.scoring("ckplus")])
    rendered()
    simulated()
    at_rest()
    cost()
