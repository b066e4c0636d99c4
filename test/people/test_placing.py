import numpy as np

from facetrack_ros.people.placing import placing
from facetrack_ros.people.settings import PeopleSettings


def test_frames_are_looked_up_without_a_leading_slash():
    def lookup(frame, source):
        return np.eye(4) if (frame, source) in {("odom", "eye"), ("odom", "cup")} else None

    placed = placing(PeopleSettings(fixed_frame="/odom", targets=("/cup",)), "/eye", lookup, lookup)
    assert placed.pose is not None and (list(placed.targets), placed.faults) == (["/cup"], [])
