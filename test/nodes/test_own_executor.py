"""The nodes as a user's program holds them."""

import itertools
import threading

import pytest
from facetrack_ros.srv import Attend
from rclpy.executors import MultiThreadedExecutor, SingleThreadedExecutor
from rclpy.node import Node
from rclpy.parameter import Parameter
from sensor_msgs.msg import Image

from facetrack_ros.nodes import process
from facetrack_ros.nodes.base import CONVERT
from facetrack_ros.nodes.facetrack_node import make_nodes


@pytest.fixture(params=[SingleThreadedExecutor, MultiThreadedExecutor, process.Executor])
def users_node(ros, request):
    options = {"context": ros.node.context, "namespace": ros.namespace}
    limit = [Parameter("max_faces", value=2)]
    own = Node("own", **options)
    nodes = [*make_nodes(parameter_overrides=limit, **options), own]
    executor = request.param(context=ros.node.context)
    for node in nodes:
        executor.add_node(node)
    done = threading.Event()

    def spin():
        while not done.is_set():
            executor.spin_once(0.1)

    thread = threading.Thread(target=spin)
    thread.start()
    assert nodes[1].get_parameter("max_faces").value == 2
    yield own
    done.set()
    thread.join()
    executor.shutdown()


def test_they_work_on_a_users_executor_beside_a_service_client(ros, users_node, frame, person):
    ros.connect(frame)
    stamps = (index / 10 for index in itertools.count(1))
    (face,) = ros.process(frame, next(stamps)).faces
    assert face.pose.pose.position.z == pytest.approx(person.position[2], abs=0.015)
    client = users_node.create_client(Attend, "attend")
    ros.wait_for(client.service_is_ready)
    answer = client.call_async(Attend.Request(id=face.id))
    ros.wait_for(answer.done, lambda: ros.publish(frame, next(stamps)))
    assert answer.result().success
    assert ros.publisher(ros.left, Image).get_subscription_count() == 1


def test_a_result_that_nobody_reads_is_not_converted(ros, users_node, frame, monkeypatch):
    for name in ("regions", "features", "shapes", "look_at"):
        monkeypatch.setattr(CONVERT, name, None)
    ros.connect(frame)
    assert len(ros.process(frame, 1.0).faces) == 1
