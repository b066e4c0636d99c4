"""A people stage that goes on from what another has told."""

from dataclasses import replace

import pytest

from facetrack_ros import Pipeline
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.tracker import PeopleTracker
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.timing.clock import Clock

FRAME, _ = SimulatedCamera(320, 240, 400, baseline=0).render(0, [Person()])
(FACE,) = Pipeline().process_frame(FRAME).faces
VISIT = "arrived engaged started_speaking stopped_speaking disengaged left returned"


@pytest.mark.parametrize("handover", [2, 6, 15, 25, 35, 55, 75, 87])
def test_a_visit_has_the_same_events_whenever_another_takes_over(handover):
    tracker, clock, events = PeopleTracker(PeopleSettings()), Clock(), []
    for tenth in range(94):
        if tenth == handover:
            told, tracker, clock = tracker.told, PeopleTracker(PeopleSettings()), Clock()
            tracker.resume(told)
        face = replace(FACE, speaking=20 < tenth < 30, stirs=True)
        faces = [] if 50 < tenth < 85 else [face]
        events += tracker.update(clock.tick(tenth / 10), faces).events
    assert [event.kind for event in events] == VISIT.split()
