"""An example for several cameras: the nodes in each one's namespace, and one people_tracker."""

from pathlib import Path

from launch.actions import (
    DeclareLaunchArgument,
    GroupAction,
    IncludeLaunchDescription,
    OpaqueFunction,
)
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node

from launch import LaunchDescription


def generate_launch_description():
    about = "The cameras' namespaces. Put the one at the robot's eyes first."
    return LaunchDescription(
        [
            DeclareLaunchArgument("cameras", default_value="head,chest", description=about),
            DeclareLaunchArgument("fixed_frame", default_value="base_link"),
            OpaqueFunction(function=start),
        ]
    )


def start(context):
    """Other arguments, such as `camera` and `gallery`, go to facetrack.launch.py for each."""
    given, file = context.launch_configurations, Path(__file__).with_name("facetrack.launch.py")
    cameras = given["cameras"].strip("[]").replace(",", " ").split()
    shared = {"cameras": cameras, "fixed_frame": given["fixed_frame"]}
    shared["targets"] = given.get("targets", "").strip("[]")
    shared["use_sim_time"] = given.get("use_sim_time", "").lower() == "true"
    each_camera = [
        IncludeLaunchDescription(
            PythonLaunchDescriptionSource(str(file)), launch_arguments={"namespace": name}.items()
        )
        for name in cameras
    ]
    return [
        *(GroupAction([each]) for each in each_camera),
        Node(
            package="facetrack_ros",
            executable="people_tracker",
            parameters=[shared],
            output="screen",
            respawn=True,
            respawn_delay=1.0,
        ),
    ]
