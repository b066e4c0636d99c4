"""Starts the nodes on a running camera. See `ros2 launch facetrack_ros facetrack.launch.py -s`."""

from pathlib import Path

from ament_index_python.packages import get_package_share_path, get_packages_with_prefixes
from launch.actions import DeclareLaunchArgument, ExecuteProcess, OpaqueFunction, Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from facetrack_ros.errors import InputError
from facetrack_ros.nodes import transport
from facetrack_ros.nodes.settings import (
    BAD_PARAMETERS,
    LAUNCH_SETTINGS,
    installed_nodes,
    result_topics,
)
from launch import LaunchDescription

SWITCH = ["true", "false", "True", "False"]
SWITCHES = {
    "use_sim_time": ("false", "Take the time from /clock."),
    "single_process": ("true", "Run all nodes in one process, which takes less CPU and memory."),
    "rviz": ("false", "Open rviz."),
}
TEXTS = {
    "namespace": "Of the nodes, their results and the camera preset's topics.",
    "params_file": "A YAML file of parameters. Launch arguments override it.",
    "record": "A new folder in which to record the results, without images.",
}


def generate_launch_description():
    # An empty argument is not passed on, so that it leaves the parameter file's value alone.
    settings = [
        DeclareLaunchArgument(
            name,
            default_value="",
            description=spec.meaning,
            choices=["", *(SWITCH if isinstance(spec.default, bool) else spec.choices)]
            if spec.choices or isinstance(spec.default, bool)
            else None,
        )
        for name, spec in LAUNCH_SETTINGS.items()
    ]
    switches = [
        DeclareLaunchArgument(name, default_value=default, description=meaning, choices=SWITCH)
        for name, (default, meaning) in SWITCHES.items()
    ]
    texts = [
        DeclareLaunchArgument(name, default_value="", description=meaning)
        for name, meaning in TEXTS.items()
    ]
    return LaunchDescription([*settings, *switches, *texts, OpaqueFunction(function=start)])


def start(context):
    given = context.launch_configurations
    on = {name for name, value in given.items() if value in ("true", "True")}
    clock = {"use_sim_time": True} if "use_sim_time" in on else {}
    parameters = {
        name: name in on
        if isinstance(spec.default, bool)
        else ParameterValue(given[name], value_type=str)
        for name, spec in LAUNCH_SETTINGS.items()
        if given[name]
    }
    if given["params_file"]:  # the nodes read it, since rcl refuses a list such as [0, 0.1, 0]
        file = str(Path(given["params_file"]).expanduser())
        parameters["params_file"] = ParameterValue(file, value_type=str)
    actions = [
        Node(
            package="facetrack_ros",
            executable=name,
            namespace=given["namespace"],
            parameters=[parameters | clock],
            output="screen",
            respawn=True,
            respawn_delay=1.0,
            on_exit=end_on_bad_parameters,
        )
        for name in (["facetrack_node"] if "single_process" in on else installed_nodes())
    ]
    if "rviz" in on:
        # Whatever fails after the first node has started would leave the nodes running.
        if "rviz2" not in get_packages_with_prefixes():
            raise InputError("rviz2 is not installed: install it, or give rviz:=false")
        config = get_package_share_path("facetrack_ros") / "config" / "facetrack.rviz"
        actions.append(
            Node(
                package="rviz2",
                executable="rviz2",
                namespace=given["namespace"],
                arguments=["-d", str(config)],
                parameters=[clock],
                additional_env=transport.reading(),
            )
        )
    if given["record"]:
        folder = Path(given["record"]).expanduser()
        if folder.exists():
            raise InputError(f"cannot record into {folder}: it exists already")
        topics = [*result_topics(given["namespace"]), "/diagnostics"]
        # Humble has no --topics, and from Lyrical on there is no other way to list them.
        command = [
            "ros2",
            "bag",
            "record",
            "--output",
            str(folder),
            "--regex",
            f"^({'|'.join(topics)})$",
        ]
        actions.append(ExecuteProcess(cmd=command + ["--use-sim-time"] * len(clock), output="log"))
    return actions


def end_on_bad_parameters(event, _context):
    if event.returncode == BAD_PARAMETERS:
        return Shutdown(reason="a node refused its parameters")
    return None
