"""Starts the nodes on a running camera. See `ros2 launch facetrack_ros facetrack.launch.py -s`."""

from pathlib import Path

from ament_index_python.packages import get_package_share_path
from launch.actions import DeclareLaunchArgument, ExecuteProcess, OpaqueFunction, Shutdown
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from facetrack_ros.nodes.local import large_images
from facetrack_ros.nodes.settings import (
    BAD_PARAMETERS,
    LAUNCH_SETTINGS,
    installed_nodes,
    result_topics,
)
from launch import LaunchDescription

SWITCH = ["true", "false", "True", "False"]
SWITCHES = {
    "use_sim_time": "Take the time from /clock.",
    "single_process": "Run all nodes in one process, which takes less CPU and memory.",
    "rviz": "Open rviz.",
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
            choices=["", *(SWITCH if spec.default is False else spec.choices)]
            if spec.choices or spec.default is False
            else None,
        )
        for name, spec in LAUNCH_SETTINGS.items()
    ]
    switches = [
        DeclareLaunchArgument(name, default_value="false", description=meaning, choices=SWITCH)
        for name, meaning in SWITCHES.items()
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
        name: name in on if spec.default is False else ParameterValue(given[name], value_type=str)
        for name, spec in LAUNCH_SETTINGS.items()
        if given[name]
    }
    # As an argument, a missing file is an error. Under `parameters`, launch would pass over it.
    file = ["--params-file", str(Path(given["params_file"]).expanduser())]
    actions = [
        Node(
            package="facetrack_ros",
            executable=name,
            namespace=given["namespace"],
            ros_arguments=file if given["params_file"] else None,
            parameters=[parameters | clock],
            additional_env=large_images() if name in ("visualizer", "facetrack_node") else None,
            output="screen",
            respawn=True,
            respawn_delay=1.0,
            on_exit=end_on_bad_parameters,
        )
        for name in (["facetrack_node"] if "single_process" in on else installed_nodes())
    ]
    if "rviz" in on:
        config = get_package_share_path("facetrack_ros") / "config" / "facetrack.rviz"
        actions.append(
            Node(
                package="rviz2",
                executable="rviz2",
                namespace=given["namespace"],
                arguments=["-d", str(config)],
                parameters=[clock],
            )
        )
    if given["record"]:
        folder = Path(given["record"]).expanduser()
        if folder.exists():
            raise RuntimeError(f"cannot record into {folder}: it exists already")
        topics = [*result_topics(given["namespace"]), "/diagnostics"]
        command = ["ros2", "bag", "record", "--output", str(folder), *topics]
        actions.append(ExecuteProcess(cmd=command + ["--use-sim-time"] * len(clock), output="log"))
    return actions


def end_on_bad_parameters(event, _context):
    if event.returncode == BAD_PARAMETERS:
        return Shutdown(reason="a node refused its parameters")
    return None
