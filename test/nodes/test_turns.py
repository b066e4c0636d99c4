"""A multi-threaded executor may have picked any callback while another one runs."""

import pytest
from sensor_msgs.msg import Image

from facetrack_ros.errors import InputError
from facetrack_ros.nodes.base import BaseNode
from facetrack_ros.nodes.inputs import Input


@pytest.fixture
def node(ros):
    node = BaseNode("reader", context=ros.node.context, namespace=ros.namespace)
    yield node
    node.destroy_node()


def test_a_subscription_is_refused_its_turn_before_it_is_destroyed(ros, node):
    ros.publisher("image", Image)
    image, group = Input(node, "image", print, Image), node.default_callback_group
    (subscription,) = ros.wait_for(lambda: list(node.subscriptions), image.match_publishers)
    parts = [subscription, *subscription.event_handlers]
    assert all(map(group.can_execute, parts))

    image.wanted = False
    image.match_publishers()
    assert list(node.subscriptions) == [subscription]
    assert not any(group.can_execute(part) or group.beginning_execution(part) for part in parts)
    image.match_publishers()
    assert list(node.subscriptions) == []

    image.wanted = True
    image.match_publishers()
    assert [group.can_execute(each) for each in node.subscriptions] == [True]


def test_only_the_timer_itself_cancels_the_timer(node):
    def bad_frame():
        raise InputError("a bad frame")

    timer = min(node.timers, key=lambda each: each.timer_period_ns)
    node.offer(bad_frame)
    assert not timer.is_canceled()
    for _ in range(2):
        timer.callback()
    assert timer.is_canceled()
