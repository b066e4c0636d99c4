"""People and events: a swinging camera, gestures, and what is looked at."""

from __future__ import annotations

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import product

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.events import gestures_in
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.pipeline import Result
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.head import Head
from facetrack_ros.simulation.people import Person
from training import datasets
from training.edits import accessories
from training.labelling.teacher import Teacher

RATE = 30
_MONO, _STEREO = SimulatedCamera(baseline=0), SimulatedCamera()


@cache
def heads(wearing: str = "") -> list[Head]:
    """London's people who were not trained on, bare or with drawn `glasses` or a `mask`."""
    teacher, pipeline, rng, made = (
        Teacher(stills=True),
        Pipeline(stills=True),
        np.random.default_rng(0),
        [],
    )
    for path in (each for each in datasets.london("score") if each.parent.name in datasets.NEUTRAL):
        photo = datasets.read(path)
        mesh, points = (
            teacher.meshes(photo)[0],
            as_complex(pipeline.process(photo, stamp=0).faces[0].landmarks),
        )
        size, grey = (
            complex(np.diff(lm.eye_centres(points))[0]),
            cv2.cvtColor(photo, cv2.COLOR_BGR2GRAY),
        )
        if wearing == "glasses":
            grey = accessories.glasses(grey, points, size, rng, dark=False)[0]
        elif wearing == "mask":
            grey = accessories.mask(grey, points, size, rng)[0]
        made.append(
            Head(np.dstack([grey.clip(0, 255).astype(np.uint8)] * 3) if wearing else photo, mesh)
        )
    return made


def play(
    camera: SimulatedCamera,
    scene: Callable[[float], Person],
    seconds: float,
    rate: float = RATE,
    **given: object,
) -> list[Result]:
    pipeline, stamps = Pipeline(), np.arange(0, seconds, 1 / rate).tolist()
    return [pipeline.process_frame(camera.render(t, [scene(t)])[0], **given) for t in stamps]


def swinging() -> None:
    rows = []
    for (name, camera), axis in product(
        {"Stereo": _STEREO, "One camera": _MONO}.items(), ("pan", "tilt")
    ):
        worst = made = 0
        for head in heads()[:4]:
            pipeline, results = Pipeline(), []
            for t in np.arange(0, 2.5, 1 / RATE).tolist():
                angle = 15 * np.sin(2 * np.pi * max(t - 0.5, 0))
                person, pose = scenes.seen_turned(Person(head, (0, 0, 1.0)), **{axis: angle})
                results.append(
                    pipeline.process_frame(camera.render(t, [person])[0], camera_pose=pose)
                )
            places = np.array([person.position for each in results[14:] for person in each.people])
            worst = max(worst, np.linalg.norm(places - places[0], axis=1).max())
            made += len(gestures_in(results))
        rows.append([f"{name}, {axis}", f"{100 * worst:.1f}", made])
    print_table(
        ["A camera that swings by ±15° at 1 Hz", "A still person moves, cm", "Gestures"], rows
    )


def _gesture(kind: str, size: float, rate: float, cycles: int, person: Person) -> list[str]:
    """Those that are found in a nod or a shake, up to half a second after its end."""

    def scene(t: float) -> Person:
        phase = 2 * np.pi * np.clip(rate * (t - 0.6), 0, cycles)
        angle = {"pitch": 1 - np.cos(phase)} if kind == "nod" else {"yaw": np.sin(phase)}
        return scenes.on_neck(replace(person, **{k: size / 2 * v for k, v in angle.items()}))

    return gestures_in(play(_MONO, scene, 1.1 + cycles / rate))


def _single_turn(axis: str, size: float, seconds: float, head: Head) -> list[str]:
    def scene(t: float) -> Person:
        return scenes.on_neck(Person(head, **{axis: size * np.clip((t - 0.6) / seconds, 0, 1)}))

    return gestures_in(play(_MONO, scene, 1.8))


def gestures() -> None:
    found: Counter[tuple[str, float]] = Counter()
    cases, wrong = list(product((1, 2, 3), (1, 2))), 0
    people = [Person(head, (0, 0, 0.7 + 0.2 * i)) for i, head in enumerate(heads()[:4])]
    for kind, size, case, person in product(("nod", "shake"), (8, 16), cases, people):
        made = _gesture(kind, size, *case, person)
        found[kind, size] += made.count(kind) == 1
        wrong += len(made) - made.count(kind)
    turnings = product(("yaw", "pitch"), (-25, 12), (0.2, 0.6), heads()[:4])
    turns = sum(len(_single_turn(*each)) for each in turnings)
    runs = len(cases) * len(people)
    rows = [
        [f"A {kind} of {size}° from end to end", f"{count} of {runs}"]
        for (kind, size), count in found.items()
    ]
    rows += [
        ["Taken for the other kind", wrong],
        [f"Gestures in {8 * len(people)} single turns", turns],
    ]
    rows.append(["Gestures in the ten real speech clips, 30 s", sum(map(len, _in_speech()))])
    print_table(["Gestures at 1 to 3 Hz", "Found once, within 0.5 s of the end"], rows)


def _in_speech() -> Iterator[list[str]]:
    for path in datasets.clips("grid"):
        (images, rate), pipeline = clips.frames(path), Pipeline()
        yield gestures_in(
            [pipeline.process(image, stamp=i / rate) for i, image in enumerate(images)]
        )


def targets() -> None:
    """The objects stand in a row 20 cm below the camera, as on a table's edge."""
    places, rows = (
        {name: (x, 0.2, 0.0) for name, x in zip("abc", (-0.25, 0, 0.25), strict=True)},
        [],
    )
    for wearing in ("", "glasses"):
        counts: Counter[str] = Counter()
        for (number, head), (name, place) in product(enumerate(heads(wearing)), places.items()):
            share = number % 3 / 3  # of the way that the head turns
            person = Person(head, (0, 0, 0.8), share * 72 * place[0], share * 14, gaze_target=place)
            for result in play(_MONO, lambda _, still=person: still, 0.8, 15, targets=places)[3:]:
                named = [each.target for each in result.people if each.target]
                counts["none" if not named else "right" if named == [name] else "wrong"] += 1
        shares = [f"{counts[key] / counts.total():.1%}" for key in ("right", "wrong")]
        rows.append([wearing or "no glasses", len(heads(wearing)), *shares])
    print_table(["Three objects 25 cm apart, from 0.8 m", "People", "Right", "Wrong"], rows)


if __name__ == "__main__":
    cv2.setNumThreads(1)
    parts = {part.__name__: part for part in (swinging, gestures, targets)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    for name in parser.parse_args().only:
        parts[name]()
