import numpy as np

from facetrack_ros.faces import MEASURES, Observation
from facetrack_ros.recordings.tables import _observation_record


def test_an_unknown_value_and_an_endless_spread_are_null():
    seen = Observation(*(np.full(len(MEASURES), each) for each in (np.nan, 0.5, np.inf)))
    assert _observation_record(seen)["yaw"] == {"value": None, "noise": 0.5, "steady": None}
