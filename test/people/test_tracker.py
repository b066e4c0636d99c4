"""The people stage on exact faces."""

import re
from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import InputError, Pipeline
from facetrack_ros.faces import Signal
from facetrack_ros.geometry.rotations import quaternion
from facetrack_ros.people.settings import PeopleSettings
from facetrack_ros.people.tracker import PeopleTracker
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.timing.clock import Clock

CAMERA = SimulatedCamera(320, 240, 400, baseline=0)
FRAME, (TRUTH,) = CAMERA.render(0, [Person()])
(FACE,) = Pipeline().process_frame(FRAME).faces
YES, NO = Signal(0.95, 1.0, True), Signal(0.02, 1.0, False)


def face(person=None, name="a", **fields):
    person = person or Person()
    gaze = np.subtract(person.gaze_target, person.position)
    exact = {
        "position": np.array(person.position, float),
        "orientation": quaternion(person.turn @ TRUTH.rotation),
        "gaze": gaze / np.linalg.norm(gaze),
        "eye_contact": NO if any(person.gaze_target) else YES,
        "lip_activity": NO,
        "stirs": True,
        "observation": None,
    }
    return replace(FACE, id=name, **exact | fields)


def run(scene, seconds, **settings):
    """Each frame's people, and the events. `scene` gives `update`'s arguments at a time."""
    tracker, clock = PeopleTracker(PeopleSettings(**settings)), Clock()
    frames = [
        tracker.update(clock.tick(t), *scene(t)) for t in np.arange(0, seconds, 1 / 30).tolist()
    ]
    return [each.people for each in frames], [event for each in frames for event in each.events]


def kinds(events):
    return [event.kind for event in events]


def test_a_visit_and_a_return_give_their_events_in_order():
    def scene(t):
        return ([face(speaking=2 < t < 4)] * (not 5 < t < 9),)

    people, events = run(scene, 9.8)
    expected = "arrived engaged started_speaking stopped_speaking disengaged left returned"
    assert kinds(events) == expected.split()
    (away,) = people[8 * 30]
    assert (away.visible, away.velocity, away.engagement) == (False, None, "disengaged")
    assert away.position == pytest.approx([0, 0, 0.7])


def test_someone_briefly_hidden_has_not_left_and_a_glimpse_is_no_visit():
    people, events = run(lambda t: ([face()] * (not 2 < t < 3) + [face(name="b")] * (t < 0.2),), 4)
    assert [(each.id, each.kind) for each in events] == [("a", "arrived"), ("a", "engaged")]
    assert [person.id for person in people[-1]] == ["a"]


@pytest.mark.parametrize(("memory", "kept"), [(0, 0), (2, 0), (60, 1)])
def test_an_absent_person_stays_for_id_memory(memory, kept):
    people, events = run(lambda t: ([face()] * (t < 0.8),), 4, id_memory=memory)
    assert (len(people[-1]), kinds(events)) == (kept, ["arrived", "left"])


def test_engagement_passes_through_its_four_states_and_needs_nearness():
    aside = Person(gaze_target=(1, 0, 0))
    people, _ = run(lambda t: ([face(None if 1 < t < 3 else aside)],), 7)
    states = [people[round(30 * t)][0].engagement for t in (0.5, 1.5, 2.5, 4.5, 6.5)]
    assert states == ["disengaged", "engaging", "engaged", "disengaging", "disengaged"]
    assert kinds(run(lambda _: ([face(Person(position=(0, 0, 4)))],), 3)[1]) == ["arrived"]


@pytest.mark.parametrize(("yaw", "facing"), [(0, True), (45, False)])
def test_where_gaze_is_unknown_facing_engages(yaw, facing):
    people, events = run(lambda _: ([face(Person(yaw=yaw), gaze=None, eye_contact=NO)],), 2)
    assert (people[-1][0].facing, "engaged" in kinds(events)) == (facing, facing)


@pytest.mark.parametrize("axis", ["pan", "tilt"])
@pytest.mark.parametrize("told", [True, False])
def test_the_cameras_own_swing_moves_nobody_and_makes_no_gesture(axis, told):
    def scene(t):
        person, pose = scenes.seen_turned(Person(), **{axis: 15 * np.sin(2 * np.pi * t)})
        return [face(person)], pose if told else None

    people, events = run(scene, 3)
    moved = np.ptp([each[0].position for each in people], axis=0).max()
    assert (moved < 0.001) == told and {"nod", "shake"}.isdisjoint(kinds(events))


@pytest.mark.parametrize("late", [-0.05, 0, 0.03])
def test_joints_that_are_stamped_off_are_named_and_allowed_for(late):
    tracker, clock, places = PeopleTracker(PeopleSettings()), Clock(), []
    for t in np.arange(0, 5, 1 / 30).tolist():
        (person, _), (_, pose) = (
            scenes.seen_turned(Person(), pan=12 * np.sin(2 * np.pi * at)) for at in (t, t - late)
        )
        company = tracker.update(clock.tick(t), [face(person)], pose)
        assert {"nod", "shake"}.isdisjoint(kinds(company.events))
        places.append(company.people[0].position)
    named = re.search(r"(\d+) ms too (late|early)", company.fault)
    offset = int(named[1]) * (1 if named[2] == "late" else -1) if named else 0
    assert offset == pytest.approx(1000 * late, abs=4)
    assert np.ptp(places[-30:], axis=0).max() < 0.025


def test_a_camera_that_follows_someone_finds_no_fault_with_its_joints():
    tracker, clock = PeopleTracker(PeopleSettings()), Clock()
    for t in np.arange(0, 8, 1 / 30).tolist():
        _, pose = scenes.seen_turned(Person(), pan=-20 * np.sin(3 * (t - 0.2)))
        place = 0.7 * np.array([np.sin(0.35 * np.sin(3 * t)), 0, np.cos(0.35 * np.sin(3 * t))])
        seen = face(Person(position=place @ pose[:3, :3]))
        assert not tracker.update(clock.tick(t), [seen], pose).fault


@pytest.mark.parametrize(("stays", "expected"), [(True, "arrived"), (False, "arrived left")])
def test_someone_has_left_only_if_missing_when_the_robot_looks_back(stays, expected):
    def scene(t):
        pan = 50 * np.interp(t, (2, 2.5, 7, 7.5), (0, 1, 1, 0))
        person, pose = scenes.seen_turned(Person(), pan=pan)
        return [face(person)] * int(pan < 28 and (stays or t < 5)), pose

    events = [each for each in run(scene, 10)[1] if "engaged" not in each.kind]
    assert kinds(events) == expected.split() and (stays or events[-1].stamp > 8.5)


def test_a_face_that_never_stirs_is_not_engaged():
    assert kinds(run(lambda _: ([face(stirs=False)],), 3)[1]) == ["arrived"]


def test_the_times_for_engaging_and_leaving_are_settings():
    events = run(lambda t: ([face()] * (t < 4),), 9, engagement_time=3, leaving_time=4)[1]
    stamps = {event.kind: event.stamp for event in events}
    assert (stamps["engaged"], stamps["left"]) == pytest.approx((3, 8), abs=0.1)


def test_speech_and_engagement_end_when_the_frames_stop_and_the_memory_runs_on():
    tracker, clock = PeopleTracker(PeopleSettings(id_memory=10)), Clock()
    for t in np.arange(0, 2, 1 / 30).tolist():
        tracker.update(clock.tick(t), [face(speaking=True)])
    stalled, later = tracker.wait(2, 4), tracker.wait(11, 13)
    assert kinds(stalled.events) == ["stopped_speaking", "disengaged"]
    assert not stalled.people[0].visible
    assert (kinds(later.events), later.people) == (["left"], ())


@pytest.mark.parametrize(
    ("size", "given", "settings", "nods"),
    [
        (6, {}, {}, 1),
        (6, {"speaking": True}, {}, 0),
        (18, {"speaking": True}, {}, 1),
        (6, {}, {"gesture_size": 8}, 0),
    ],
)
def test_a_nod_must_be_plainer_in_speech_or_by_the_setting(size, given, settings, nods):
    def scene(t):
        return ([face(Person(pitch=size * np.sin(2 * np.pi * t) ** 2 * (1 < t < 1.5)), **given)],)

    assert kinds(run(scene, 3, **settings)[1]).count("nod") == nods


@pytest.mark.parametrize(
    ("noise", "jitter", "shakes"), [(1.0, 0, 1), (3.5, 0, 0), (1.0, 0.4, 0)], ids=str
)
def test_a_small_shake_counts_unless_a_cover_or_jitter_may_have_made_it(noise, jitter, shakes):
    seen = replace(FACE.observation, noise=np.full(15, np.radians(noise)))

    def scene(t):
        yaw = 3 * np.sin(4 * np.pi * np.clip(t - 2, 0, 0.5)) + jitter * np.cos(30 * np.pi * t)
        return ([face(Person(yaw=yaw), observation=seen)],)

    assert kinds(run(scene, 3.5)[1]).count("shake") == shakes


def test_someone_who_arrives_nodding_gives_a_nod():
    events = run(lambda t: ([face(Person(pitch=10 * np.sin(3 * np.pi * t) ** 2))],), 4)[1]
    assert kinds(events)[:2] == ["arrived", "nod"]


def test_a_missing_pose_leaves_the_last_place_and_never_gives_the_cameras():
    pose = np.eye(4)
    pose[:3, 3] = 5, 0, 0
    people, _ = run(lambda t: ([face()], pose if 1 < t < 2 else None), 3, fixed_frame="odom")
    assert people[10][0].position is None
    assert (people[-1][0].position.tolist(), people[-1][0].velocity) == ([5, 0, 0.7], None)


def test_a_walker_has_their_velocity_and_no_delay():
    people, _ = run(lambda t: ([face(Person(position=(0.5 * t, 0, 2)))],), 2.01)
    assert people[-1][0].velocity == pytest.approx([0.5, 0, 0], abs=0.01)
    assert people[-1][0].position == pytest.approx([1, 0, 2], abs=0.005)


def test_a_place_keeps_up_with_someone_who_sets_off_and_ignores_their_jitter():
    def errors(x_at, jitter):
        def scene(t):
            return ([face(Person(position=(x_at(t), 0, 2 + jitter * np.sin(4 * np.pi * t))))],)

        people = run(scene, 4)[0]
        return [abs(each[0].position - (x_at(i / 30), 0, 2)).max() for i, each in enumerate(people)]

    assert max(errors(lambda t: np.clip(t - 1, 0, 1.5), 0)) < 0.06
    assert max(errors(lambda _: 0, 0.02)[30:]) < 0.016


@pytest.mark.parametrize("rate", [1, 2, 3])
@pytest.mark.parametrize("cycles", [1, 3])
@pytest.mark.parametrize(("kind", "axis"), [("nod", "pitch"), ("shake", "yaw")])
def test_a_gesture_is_told_once_and_in_time(kind, axis, rate, cycles):
    def scene(t):
        phase = 2 * np.pi * np.clip(rate * (t - 1), 0, cycles)
        return (
            [face(Person(**{axis: 4 * (1 - np.cos(phase) if kind == "nod" else np.sin(phase))}))],
        )

    (event,) = [each for each in run(scene, 6)[1] if each.kind in ("nod", "shake")]
    assert event.kind == kind and event.stamp < 1.5 + cycles / rate


@pytest.mark.parametrize(
    ("axis", "times"),
    [
        ("yaw", (1, 1.3, 9, 10)),
        ("pitch", (1, 1.3, 9, 10)),
        ("yaw", (1, 1.3, 1.4, 1.7)),
        ("pitch", (1, 1.3, 3, 3.3)),
        ("pitch", (0.5, 2, 2, 3.5)),
    ],
)
def test_a_turn_a_glance_aside_and_a_slow_look_down_are_no_gestures(axis, times):
    events = run(lambda t: ([face(Person(**{axis: np.interp(t, times, (0, 25, 25, 0))}))],), 4)[1]
    assert {"nod", "shake"}.isdisjoint(kinds(events))


@pytest.mark.parametrize(
    ("point", "target"),
    [
        ((0, 0, 0), "robot"),
        ((0.3, 0.2, 0), "cup"),
        ((-0.5, 0, 0.3), "b"),
        ((0, -0.6, 0), None),
        ((-0.3, 0.3, 0), None),
    ],
)
def test_the_target_is_what_is_looked_at_or_none_in_doubt(point, target):
    pose = np.eye(4)
    pose[:3, 3] = 1, 2, 3
    places = {"cup": (0.3, 0.2, 0), "pen": (-0.31, 0.3, 0), "ink": (-0.29, 0.3, 0)}
    targets = {name: pose[:3, 3] + place for name, place in places.items()}
    faces = [face(Person(gaze_target=point)), face(Person(position=(-0.5, 0, 0.3)), "b")]
    assert run(lambda _: (faces, pose, targets), 1)[0][-1][0].target == target


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"camera_pose": np.eye(3)}, "4x4 matrix"),
        ({"camera_pose": np.eye(4) + np.eye(4, k=-3)}, "translation in its last column"),
        ({"targets": ["cup"]}, "dict from names to places"),
        ({"targets": {"cup": (1, np.nan, 0)}}, "'cup' must be 3 numbers"),
    ],
)
def test_a_bad_pose_or_target_is_refused(given, cause):
    with pytest.raises(InputError, match=cause):
        Pipeline().process(FRAME.left, stamp=0, **given)


def test_the_demos_visit_shows_two_visitors_a_nod_a_glance_and_a_return():
    camera, pipeline = SimulatedCamera(480, 360, 450, baseline=0), Pipeline()
    frames = (camera.render(t, scenes.visit(t))[0] for t in np.arange(0, 14, 1 / 15).tolist())
    results = [pipeline.process_frame(frame, targets={"book": scenes.BOOK}) for frame in frames]
    events = [event for result in results for event in result.events]
    first = [each.kind for each in events if each.id == events[0].id and "engaged" not in each.kind]
    assert first == ["arrived", "started_speaking", "stopped_speaking", "nod", "left", "returned"]
    assert kinds(events).count("arrived") == 2
    assert not any(each.people[0].speaking for each in results[4 * 15 + 3 :])
    assert results[7 * 15].people[0].target == "book"
