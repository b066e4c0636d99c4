import numpy as np
import pytest

from facetrack_ros.timing.memory import Memory
from facetrack_ros.timing.schedule import Schedule


@pytest.mark.parametrize("rate", [15, 25, 30, 60])
def test_a_job_is_due_at_once_and_then_at_its_own_rate_at_any_frame_rate(rate):
    schedule = Schedule()
    due = [bool(schedule.due("expression", stamp)) for stamp in np.arange(3 * rate) / rate]
    assert due[0] and sum(due) == 30


def test_a_slow_camera_is_told_how_many_runs_are_due():
    schedule = Schedule()
    schedule.done("sweep", 0)
    assert [schedule.due("sweep", stamp, 0.1) for stamp in (0.05, 0.35, 0.38, 0.4)] == [0, 3, 0, 1]


def test_those_who_have_been_away_too_long_are_forgotten_unless_they_are_back():
    memory = Memory()
    for stamp, name in enumerate("abcda"):
        memory.see(name, name.upper(), stamp)
    assert memory.since(3) == ["A", "D"]
    assert memory.forget(5, 2, present={"c"}) == ["B"]
    assert dict(memory) == {"c": "C", "d": "D", "a": "A"}
