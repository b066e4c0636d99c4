"""A gaze that is calibrated, and angles in degrees."""

from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import InputError
from facetrack_ros.simulation.people import Person

PERSON = Person(position=(0.1, 0, 0.6), roll=20)


def miss(face, target):
    line = np.subtract(target, face.position)
    return np.degrees(np.arccos(face.gaze @ line / np.linalg.norm(line)))


def test_each_look_corrects_more_of_a_steady_error_and_it_holds_elsewhere(watcher):
    said, misses = (0.04, 0.09, 0), []
    for _ in range(3):
        misses.append(miss(watcher.see(PERSON, 1), said))
        watcher.signals.calibrate_gaze("a", said)
    assert misses[0] > 5 and misses[1] < 0.4 * misses[0] and misses[2] < misses[1]
    elsewhere = watcher.see(replace(PERSON, gaze_target=(0.15, 0, 0)), 1)
    assert miss(elsewhere, (0.19, 0.09, 0)) < 4


@pytest.mark.parametrize(
    ("given", "point", "cause"),
    [
        ({}, (0.6, 0, 0), "cannot have looked there"),
        ({}, (0, 0, 2), "cannot have looked there"),
        ({}, (0, 0), "must be 3 numbers"),
        ({"lids": (0, 0)}, (0, 0, 0), "has not just been measured"),
    ],
)
def test_a_look_that_cannot_have_been_there_is_refused(watcher, given, point, cause):
    watcher.see(replace(PERSON, **given), 1)
    with pytest.raises(InputError, match=cause):
        watcher.signals.calibrate_gaze("a", point)
    assert watcher.signals.calibration("a").looks == 0


@pytest.mark.parametrize("angles", [(30, 0, 0), (0, 20, 0), (0, 0, 40), (-35, -15, 25)])
def test_angles_have_the_simulators_signs(watcher, angles):
    person = Person("astronaut", (0, 0, 0.6), *angles, gaze_target=None)
    truth = watcher.truth(person)
    face = replace(watcher.see(person), orientation=truth.orientation, gaze=truth.gaze)
    assert face.head_angles == pytest.approx(angles, abs=1e-6)
    assert face.gaze_angles == pytest.approx(angles, abs=1e-6)
    assert replace(face, gaze=None).gaze_angles is None
