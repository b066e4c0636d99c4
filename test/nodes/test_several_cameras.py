"""cameras.launch.py with two simulated cameras that have different lenses."""

import itertools
from dataclasses import replace

import numpy as np
import pytest
from facetrack_ros.msg import FaceArray, PersonArray, PersonEvent
from facetrack_ros.srv import Attend
from sensor_msgs.msg import CameraInfo, Image

from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.latched import LATCHED
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

pytestmark = pytest.mark.full_ros
#: Each with its place in the fixed frame. The chest's sees further to the right.
CAMERAS = {
    "head": (SimulatedCamera(320, 240, 400, 0), np.zeros(3)),
    "chest": (SimulatedCamera(480, 360, 300, 0), np.array([0.3, 0.2, 0])),
}


def test_two_cameras_see_each_person_once_and_hand_them_over(ros):
    from tf2_msgs.msg import TFMessage

    base, level = CONVERT.header(0, "base"), (0, 0, 0, 1)
    links = [CONVERT.transform(base, name, place, level) for name, (_, place) in CAMERAS.items()]
    ros.publisher("/tf_static", TFMessage, LATCHED).publish(TFMessage(transforms=links))
    people, events = ros.listen("/people", PersonArray), ros.listen("/events", PersonEvent)
    seen = {name: ros.listen(f"{name}/faces", FaceArray) for name in CAMERAS}
    spaces = ",".join(f"{ros.namespace}/{name}" for name in CAMERAS)
    arguments = f"cameras:={spaces}", "fixed_frame:=base", "camera:=webcam"
    ros.spawn("launch", ["ros2", "launch", "facetrack_ros", "cameras.launch.py", *arguments])
    steps = itertools.count(1)

    def show(*everyone):
        step = next(steps)
        for name, (camera, place) in CAMERAS.items():
            there = [replace(each, position=each.position - place) for each in everyone]
            header = CONVERT.header(step * 10**8 + 3 * 10**7 * (name == "chest"), name)
            info, image = CONVERT.info(header, camera.rig.left), camera.render(step, there)[0].left
            ros.publisher(f"{name}/camera_info", CameraInfo).publish(info)
            ros.publisher(f"{name}/image_raw", Image).publish(CONVERT.image(header, image))

    def steady(count, *everyone):
        def holds():
            both = all(
                each and len(each[-1].faces) == count and each[-1].capture.left.k[0]
                for each in seen.values()
            )
            return both and [len(each.people) for each in people[-30:]] == [count] * 30

        ros.wait_for(holds, lambda: show(*everyone))

    first, second = Person(position=(0.2, -0.03, 0.8)), Person("hopper", (-0.2, -0.03, 0.8))
    steady(0)
    steady(1, first)
    steady(2, first, second)
    one, two = (each.id for each in people[-1].people)
    for name in CAMERAS:
        assert ros.call(f"{name}/attend", Attend, id=two).success
    for x in np.r_[0.2:0.7:0.04, [0.7] * 25]:
        show(replace(first, position=(x, -0.03, 0.8)), second)
        ros.spin(0.1)
    assert len(seen["head"][-1].faces) == 1
    assert [(each.id, each.visible) for each in people[-1].people] == [(one, True), (two, True)]
    assert people[-1].people[0].position.x > 0.55
    visits = [(each.id, each.kind) for each in events if each.kind in ("arrived", "left")]
    assert visits == [(one, "arrived"), (two, "arrived")]
