import itertools
import math

import pytest
from facetrack_ros.msg import Person, PersonArray, PersonEvent
from geometry_msgs.msg import Point, PointStamped
from sensor_msgs.msg import JointState
from std_msgs.msg import String
from trajectory_msgs.msg import JointTrajectory

HELLO, SMILE = "Hello!", "Nice to see you smile."


def engaged(name, **fields):
    return PersonArray(people=[Person(**{"id": name, "engagement": "engaged", **fields})])


def test_the_head_turns_toward_the_person(ros):
    ros.start("pan_tilt_head.py")
    goals = ros.listen("head_controller/joint_trajectory", JointTrajectory)

    def person_right_and_above():
        joints = JointState(name=["head_tilt", "head_pan"], position=[0.0, 0.1])
        ros.publisher("joint_states", JointState).publish(joints)
        ros.publisher("look_at", PointStamped).publish(
            PointStamped(point=Point(x=0.6, y=-0.2, z=0.8))
        )

    pan, tilt = ros.wait_for(lambda: goals, person_right_and_above)[0].points[0].positions
    assert pan == pytest.approx(0.1 - 0.6 * math.atan2(0.6, 0.8))
    assert tilt == pytest.approx(-0.6 * math.atan(0.2))


def test_the_head_greets_once_however_often_the_person_looks_away(ros):
    ros.start("pan_tilt_head.py")
    said, people, names = (
        ros.listen("say", String),
        ros.publisher("people", PersonArray),
        itertools.count(),
    )
    ros.wait_for(lambda: said, lambda: people.publish(engaged(f"other{next(names)}")))
    people.publish(engaged("mark", expression="happy"))
    ros.wait_for(lambda: said[-1].data == SMILE)
    said.clear()
    for fields in ({}, {"engagement": "disengaged"}, {}, {"expression": "happy"}):
        people.publish(engaged("a", **fields))
    ros.wait_for(lambda: said and said[-1].data == SMILE)
    assert [each.data for each in said] == [HELLO, SMILE]


def test_the_greeter_greets_each_visitor_once(ros):
    ros.start("greeter.py")
    said, events, names = (
        ros.listen("say", String),
        ros.publisher("events", PersonEvent),
        itertools.count(),
    )
    ros.wait_for(
        lambda: said, lambda: events.publish(PersonEvent(id=f"x{next(names)}", kind="engaged"))
    )
    for name, kind in (("mark", "engaged"), ("mark", "nod")):
        events.publish(PersonEvent(id=name, kind=kind))
    ros.wait_for(lambda: said[-1].data == "Good.")
    said.clear()
    for kind in ("arrived", "engaged", "left", "returned", "engaged", "shake"):
        events.publish(PersonEvent(id="a", kind=kind))
    ros.wait_for(lambda: said and said[-1].data == "Never mind.")
    assert [each.data for each in said] == [HELLO, "Welcome back!", "Never mind."]
