"""Plays a bag through the nodes, on simulated time."""

from pathlib import Path, PurePosixPath

import rosbag2_py
from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    IncludeLaunchDescription,
    OpaqueFunction,
    SetLaunchConfiguration,
    Shutdown,
    TimerAction,
)
from launch.launch_description_sources import PythonLaunchDescriptionSource
from launch_ros.actions import Node

from facetrack_ros.common.parameter_files import read_sections
from facetrack_ros.errors import InputError
from facetrack_ros.messages.cameras import CAMERAS
from facetrack_ros.nodes import transport
from facetrack_ros.nodes.settings import NODES, result_topics
from facetrack_ros.recordings.topics import find_camera, transform_topics
from launch import LaunchDescription

ARGUMENTS = [
    DeclareLaunchArgument("bag", description="The bag's folder, or its .mcap or .db3 file."),
    DeclareLaunchArgument("rate", default_value="1.0", description="The playing speed."),
    DeclareLaunchArgument(
        "loop", default_value="false", choices=["true", "false"], description="Play until Ctrl-C."
    ),
    DeclareLaunchArgument(
        "delay", default_value="1.0", description="Seconds to wait before each pass."
    ),
]


def generate_launch_description():
    nodes = PythonLaunchDescriptionSource(str(Path(__file__).with_name("facetrack.launch.py")))
    return LaunchDescription(
        [
            *ARGUMENTS,
            OpaqueFunction(function=choose_camera),
            IncludeLaunchDescription(nodes, launch_arguments={"use_sim_time": "true"}.items()),
            OpaqueFunction(function=play),
        ]
    )


def topics_in(bag):
    """Each topic's type."""
    bag = Path(bag).expanduser()
    if not bag.exists():
        raise InputError(f"cannot read the bag {bag}: it does not exist")
    try:
        listed = rosbag2_py.Info().read_metadata(str(bag), "").topics_with_message_count
    except RuntimeError as error:
        raise InputError(f"cannot read the bag {bag}: {error}") from None
    return {each.topic_metadata.name: each.topic_metadata.type for each in listed}


def choose_camera(context):
    """Finds the bag's camera, unless an argument or the parameter file names one."""
    given = context.launch_configurations
    bag, types = given["bag"], topics_in(given["bag"])
    file = given.get("params_file")
    sources = [given, *(read_sections(str(Path(file).expanduser())).values() if file else ())]
    if any(source.get("camera") in CAMERAS or source.get("left_image") for source in sources):
        return []
    try:
        camera = find_camera(types)
    except InputError as error:
        cause = str(error).replace("--", "").replace("-topic ", "_image:=")
        raise InputError(f"cannot play {bag}: {cause}") from None
    topics = {"left_image": camera.left, "right_image": camera.right, "depth_image": camera.depth}
    return [SetLaunchConfiguration(name, topic) for name, topic in topics.items()]


def play(context):
    given = context.launch_configurations
    command = ["ros2", "bag", "play", str(Path(given["bag"]).expanduser()), "--clock", "40"]
    command += ["--rate", given["rate"], "--disable-keyboard-controls"]
    command += ["--delay", given["delay"]] if float(given["delay"]) else []  # it refuses 0
    command += ["--start-paused"] + ["--loop"] * (given["loop"] == "true")
    # Results that were recorded with the images must not mix with the new ones.
    drawn = "overlay", "overlay/compressed", "markers", "people_markers", "points"
    own = result_topics(given["namespace"], "blendshapes", *drawn)
    folders = (str(PurePosixPath("/", given["namespace"], "debug")) + "/", "/humans/faces/")
    own += [topic for topic in topics_in(given["bag"]) if topic.startswith(folders)]
    moved = {topic: f"/recorded{topic}" for topic in (*own, "/tf", "/diagnostics")}
    # The nodes read /tf and /tf_static, also where a robot has them in its namespace.
    camera = str(PurePosixPath("/", given["namespace"], given.get("left_image") or "image"))
    for topic in transform_topics(topics_in(given["bag"]), camera):
        moved[topic] = "/tf_static" if topic.endswith("_static") else "/recorded/tf"
    command += ["--remap", *(f"{topic}:={name}" for topic, name in moved.items())]
    readers = list(NODES)[: 1 if given["single_process"].lower() == "true" else 5]
    readers += ["rosbag2_recorder"] * bool(given["record"])
    end = TimerAction(period=2.0, actions=[Shutdown(reason="the bag has ended")])

    def on_exit(_event, context):
        return None if context.is_shutdown else end

    return [
        ExecuteProcess(
            cmd=command, additional_env=transport.publishing(), output="screen", on_exit=on_exit
        ),
        Node(package="facetrack_ros", executable="replay_relay", parameters=[{"readers": readers}]),
    ]
