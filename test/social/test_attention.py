import math
from dataclasses import replace

import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.simulation.people import Person

NEAR = Person(position=(-0.2, 0, 0.8), gaze_target=(-1, 0, 0))
FAR = Person(position=(0.3, 0, 1.1), gaze_target=(1, 0, 0))
BOTH = {"far": FAR, "near": NEAR}


def target(watcher):
    return watcher.last.look_at and watcher.last.look_at.face_id


def test_the_point_lies_between_the_eyes_of_the_nearest_person(watcher):
    _, near = watcher.see_all(BOTH)
    assert target(watcher) == "near"
    assert watcher.last.look_at.point == pytest.approx(near.points_3d[68:].mean(0), abs=0.008)


def test_someone_slightly_nearer_is_no_reason_to_switch(watcher):
    watcher.see_all({"far": FAR})
    watcher.see_all(BOTH, 5)
    assert target(watcher) == "far"


@pytest.mark.parametrize(("hold", "expected"), [(2, "far"), (10, "near")])
def test_a_talker_takes_over_once_the_hold_is_up(make_watcher, hold, expected):
    watcher, targets = make_watcher(look_at_hold=hold), []
    for i in range(90):
        gap = 0.01 * math.sin(4 * math.pi * i / 30) ** 2
        watcher.see_all({"near": NEAR, "far": Person(position=FAR.position, mouth_opening=gap)})
        targets.append(target(watcher))
        if i == 0:
            watcher.signals.attend("near")
        elif i == 1:
            watcher.signals.attend("")
    assert set(targets[1:60]) == {"near"}
    assert targets[-1] == expected


def test_a_short_absence_is_waited_out_and_a_long_one_is_not(watcher):
    watcher.see_all(BOTH)
    watcher.see_all({"far": FAR}, 0.5)
    assert target(watcher) is None
    watcher.see_all(BOTH)
    assert target(watcher) == "near"
    watcher.see_all({"far": FAR}, 1.2)
    assert target(watcher) == "far"


def test_a_chosen_person_is_held_until_gone(watcher):
    watcher.see_all(BOTH)
    watcher.signals.attend("far")
    watcher.see_all({"far": FAR, "near": Person(position=(0, 0, 0.4))}, 5)
    assert target(watcher) == "far"
    watcher.see_all({"near": NEAR}, 5.5)
    assert target(watcher) == "near"


def test_choosing_an_unknown_face_names_the_known_ones(watcher):
    watcher.see_all(BOTH)
    with pytest.raises(InputError, match="no face 'x'; the known faces are: far, near"):
        watcher.signals.attend("x")


def talk(watcher, speaker, seconds, hidden=""):
    """Whom `look_at` names in each frame, while one of the two talks."""
    targets = []
    for i in range(round(30 * seconds)):
        gap = 0.01 * math.sin(4 * math.pi * i / 30) ** 2
        people = {
            n: replace(p, mouth_opening=gap * (n == speaker))
            for n, p in BOTH.items()
            if n != hidden
        }
        watcher.see_all(people)
        targets.append(target(watcher))
    return targets


def test_a_new_speaker_is_followed_within_a_second(watcher):
    assert talk(watcher, "near", 2.1)[-1] == "near"
    assert talk(watcher, "far", 1)[-1] == "far"


def test_a_hidden_speaker_is_waited_for(watcher):
    talk(watcher, "near", 1)
    assert set(talk(watcher, "near", 1.4, hidden="near")) == {None}
    assert talk(watcher, "near", 0.1)[0] == "near"
