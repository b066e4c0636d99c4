"""Stands between a paused bag player and the nodes, for replay.launch.py."""

from __future__ import annotations

from rclpy.node import Node
from rosbag2_interfaces.srv import Resume
from tf2_msgs.msg import TFMessage

from facetrack_ros.messages.frames import OWN_FRAME

#: Seconds between looks at the subscriptions, and how many looks they must stay the same for, so
#: that their publishers have seen them too: Fast DDS repeats a lost announcement after 3 s.
_LOOK, _STEADY = 0.25, 14
#: After so many looks it plays anyway, and the nodes say what they lack.
_MOST_LOOKS = 240


class ReplayRelayNode(Node):
    """Starts the player once its `readers` have subscribed. Relays TF without recorded faces."""

    def __init__(self) -> None:
        super().__init__("replay_relay")
        self._readers = set(self.declare_parameter("readers", [""]).value)
        self._looks: list[set[tuple[str, str]]] = []
        self._player = self.create_client(Resume, "/rosbag2_player/resume")
        self._tf = self.create_publisher(TFMessage, "/tf", 100)
        self.create_subscription(TFMessage, "/recorded/tf", self._relay, 100)
        self._timer = self.create_timer(_LOOK, self._look)

    def _relay(self, message: TFMessage) -> None:
        if kept := [t for t in message.transforms if not OWN_FRAME.fullmatch(t.child_frame_id)]:
            self._tf.publish(TFMessage(transforms=kept))

    def _look(self) -> None:
        links = {
            (each.node_name, topic)
            for topic, kinds in self.get_topic_names_and_types()
            if kinds[0].startswith(("sensor_msgs/", "facetrack_ros/"))
            for each in self.get_subscriptions_info_by_topic(topic)
        }
        self._looks.append(links)
        ready = self._readers <= {node for node, _ in links}
        steady = self._looks[-_STEADY:] == [links] * _STEADY
        if self._player.service_is_ready() and (
            (ready and steady) or len(self._looks) > _MOST_LOOKS
        ):
            self._player.call_async(Resume.Request())
            self._timer.cancel()
