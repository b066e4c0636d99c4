import pytest
from rcl_interfaces.srv import GetParameters

from benchmarks.node_harness import TIMEOUT
from facetrack_ros.common.parameter_files import misplaced, read_sections, values_for
from facetrack_ros.errors import InputError
from facetrack_ros.nodes.settings import BAD_PARAMETERS, NAMES

AS_SAVED = """\
# Für den Roboter
/**:
  ros__parameters:
    contact_angle: 12
    look_at_hold: 5e-1
    contact_point: [0, -1e-1, 0.02]
    max_faces: 2
    feild_of_view: 70
"""


def test_a_file_as_people_save_it_gives_its_values_and_a_misspelt_key_is_reported(ros, tmp_path):
    path = tmp_path / "robot.yaml"
    path.write_text(AS_SAVED, encoding="utf-8-sig", newline="\r\n")
    ros.start("social_signals", params_file=str(path), contact_angle=14)
    names = ["contact_angle", "look_at_hold", "contact_point"]
    angle, hold, point = ros.call(
        "social_signals/get_parameters", GetParameters, names=names
    ).values
    assert (angle.double_value, hold.double_value) == (14.0, 0.5)
    assert list(point.double_array_value) == [0.0, -0.1, 0.02]
    complaint = "there is no parameter 'feild_of_view'; did you mean field_of_view?"
    ros.wait_for(lambda: complaint in ros.status("social_signals")["message"])
    assert "max_faces" not in ros.log("social_signals")


def test_a_bad_value_stops_the_node_with_the_reason(ros):
    ros.start("feature_tracker", max_faces=0)
    assert ros.processes["feature_tracker"].wait(TIMEOUT) == BAD_PARAMETERS
    assert "max_faces must be from 1 to 32, not 0" in ros.log("feature_tracker")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("max_faces: 2", "max_faces must stand under a node's name and then `ros__parameters:`"),
        ("feature_tracker:\n  ros_parameters:\n    max_faces: 2", "`ros__parameters:`"),
        ("ros__parameters:\n  max_faces: 2", "must follow a node's name"),
        ("/**:\n\tros__parameters:", "line 2"),
    ],
)
def test_a_malformed_file_is_refused_with_the_cause(tmp_path, text, cause):
    path = tmp_path / "robot.yaml"
    path.write_text(text)
    with pytest.raises(InputError, match="cannot use the parameter file") as error:
        read_sections(str(path))
    assert cause in str(error.value)


def test_a_missing_file_is_named():
    with pytest.raises(InputError, match="cannot read the parameter file gone.yaml: No such file"):
        read_sections("gone.yaml")


def test_nested_namespaces_are_joined_and_empty_sections_left_out(tmp_path):
    path = tmp_path / "robot.yaml"
    path.write_text("/robot:\n  a:\n    ros__parameters: {x: 1}\n  b:\n    ros__parameters:\n")
    assert read_sections(str(path)) == {"/robot/a": {"x": 1}}


@pytest.mark.parametrize(
    ("section", "key", "complaints"),
    [
        ("/**/feature_tracker", "max_faces", []),
        ("/**", "min_range", []),
        ("/planner", "max_faces", []),
        (
            "/**/feature_traker",
            "max_faces",
            ["there is no node 'feature_traker'; did you mean feature_tracker?"],
        ),
        (
            "/robot/feature_tracker",
            "min_range",
            ["min_range is a parameter of stereo_localizer, not of feature_tracker"],
        ),
        (
            "/feature_tracker",
            "max_faces",
            [
                "the parameters under feature_tracker do not reach /robot/feature_tracker: "
                "write /**/feature_tracker"
            ],
        ),
    ],
)
def test_parameters_that_miss_their_node_are_reported(section, key, complaints):
    assert misplaced({section: {key: 1}}, "/robot/feature_tracker", NAMES) == complaints


@pytest.mark.parametrize(
    ("section", "reaches"),
    [("/**", 1), ("/**/a", 1), ("/*/*/a", 1), ("/x/y/a", 1), ("/x/**", 1), ("/*/a", 0), ("/a", 0)],
)
def test_a_section_reaches_the_nodes_that_it_does_in_ros(section, reaches):
    assert len(values_for({section: {"key": 1}}, "/x/y/a")) == reaches


def test_a_misplaced_key_is_also_named_in_a_file_that_ros_reads(ros, tmp_path):
    path = tmp_path / "robot.yaml"
    path.write_text("/**/shape_fitter:\n  ros__parameters: {max_faces: 2, smoothin: 1}\n")
    ros.start("shape_fitter", arguments=["--params-file", str(path)])
    ros.wait_for(lambda: "max_faces is a parameter of feature_tracker" in ros.log("shape_fitter"))
    assert "did you mean smoothing?" in ros.log("shape_fitter")


def test_a_list_as_launch_writes_it_is_read(tmp_path):
    file = tmp_path / "params.yaml"
    file.write_text("/**:\n  ros__parameters:\n    targets: !!python/tuple\n    - cup\n")
    assert read_sections(str(file)) == {"/**": {"targets": ["cup"]}}
