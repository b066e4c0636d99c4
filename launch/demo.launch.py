"""Shows the simulated camera and its results in rviz. It needs no hardware."""

from pathlib import Path

from launch.actions import DeclareLaunchArgument, IncludeLaunchDescription
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node

from launch import LaunchDescription


def generate_launch_description():
    nodes = PythonLaunchDescriptionSource(str(Path(__file__).with_name("facetrack.launch.py")))
    return LaunchDescription(
        [
            DeclareLaunchArgument("rviz", default_value="true", description="Open rviz."),
            IncludeLaunchDescription(nodes),
            Node(
                package="facetrack_ros",
                executable="simulated_camera",
                namespace=LaunchConfiguration("namespace"),
                output="screen",
            ),
        ]
    )
