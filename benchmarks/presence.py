"""Who stays present and who has left, in the simulator with stereo."""

from __future__ import annotations

from collections.abc import Callable
from itertools import product

import cv2
import numpy as np

from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.pipeline import Result
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Occluder, Person

RATE = 15
_CAMERA = SimulatedCamera()
_PEOPLE = [
    Person(head, (0.05, -0.03, distance))
    for head, distance in product(("astronaut", "hopper"), (0.7, 1.0, 1.5, 2.0))
]


def play(scene: Callable[[float], list[Person | Occluder]], seconds: float) -> list[Result]:
    pipeline, stamps = Pipeline(), np.arange(0, seconds, 1 / RATE).tolist()
    return [pipeline.process_frame(_CAMERA.render(t, scene(t))[0]) for t in stamps]


def stays(scene: Callable[[float], list[Person | Occluder]]) -> bool:
    results = play(scene, 14)
    kinds = [event.kind for each in results for event in each.events]
    return "left" not in kinds and kinds.count("arrived") == 1 and bool(results[-1].faces)


def turns_back(person: Person) -> bool:
    return stays(lambda t: [scenes.back_turned(person, t, 1.5, 11.5)])


def hides(person: Person) -> bool:
    """Behind two hands."""
    places = np.add(person.position, [(0, -0.01, -0.05), (0, 0.06, -0.05)])
    hands = [Occluder(place, "hand") for place in places]
    return stays(lambda t: [person, *hands * (1.5 < t < 11.5)])


def leaves(person: Person, furniture: list[Occluder]) -> float:
    """Seconds from the last sight of their face to `left`."""
    results = play(lambda t: [scenes.walking_out(person, t, 1.5), *furniture], 6)
    left = [event.stamp for each in results for event in each.events if event.kind == "left"]
    return min(left, default=np.inf) - max(each.stamp for each in results if each.faces)


def _longest(kind: str, *offset: float) -> str:
    def furniture(person: Person) -> list[Occluder]:
        return [Occluder(np.add(person.position, offset), kind)] if kind else []

    return f"{max(leaves(each, furniture(each)) for each in _PEOPLE):.1f} s"


if __name__ == "__main__":
    cv2.setNumThreads(1)
    kept = [f"{sum(map(test, _PEOPLE))} of {len(_PEOPLE)}" for test in (turns_back, hides)]
    print_table(
        ["Simulated, at 0.7 to 2 m", "Result"],
        [
            ["Keep their visit and id through 10 s with the back turned", kept[0]],
            ["The same, with the face behind their hands", kept[1]],
            ["The longest wait for `left` after walking out", _longest("")],
            ["The same, from a chair", _longest("chair", 0, 0.15, 0.22)],
            ["The same, past a coat stand", _longest("coat_stand", 0.3, 0, 0.2)],
        ],
    )
