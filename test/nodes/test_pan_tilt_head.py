import math

import pytest
from facetrack_ros.msg import Face, FaceArray, Signal
from geometry_msgs.msg import Point, PointStamped
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory


def test_the_head_turns_toward_the_person_and_greets_once(ros):
    ros.start("pan_tilt_head.py")
    goals, said = (
        ros.listen("head_controller/joint_trajectory", JointTrajectory),
        ros.listen("say", String),
    )

    def person_right_and_above():
        joints = JointState(name=["head_tilt", "head_pan"], position=[0.0, 0.1])
        ros.publisher("joint_states", JointState).publish(joints)
        ros.publisher("look_at", PointStamped).publish(
            PointStamped(point=Point(x=0.6, y=-0.2, z=0.8))
        )

    pan, tilt = ros.wait_for(lambda: goals, person_right_and_above)[0].points[0].positions
    assert pan == pytest.approx(0.1 - 0.6 * math.atan2(0.6, 0.8))
    assert tilt == pytest.approx(-0.6 * math.atan(0.2))

    faces = ros.publisher("faces", FaceArray)
    ros.wait_for(lambda: faces.get_subscription_count() > 1 and ros.node.count_publishers("say"))
    ros.spin(0.5)
    states = [(Signal.YES, Signal.NO), (Signal.UNKNOWN, Signal.NO), (Signal.YES, Signal.YES)]
    for contact, smile in states:
        face = Face(id="a", eye_contact=Signal(state=contact), smile=Signal(state=smile))
        faces.publish(FaceArray(faces=[face], look_at_id="a"))
    ros.wait_for(lambda: len(said) > 1)
    assert [each.data for each in said] == ["Hello!", "Nice to see you smile."]
