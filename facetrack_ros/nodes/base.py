"""What every node has: parameters, a line on /diagnostics, and its turn at each frame."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pkgutil import resolve_name
from typing import Any, TypeVar

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from std_msgs.msg import Empty

from facetrack_ros.common.notes import printable
from facetrack_ros.common.settings import StageSettings
from facetrack_ros.common.threads import one_blas_thread
from facetrack_ros.errors import InputError
from facetrack_ros.messages.backlog import Backlog
from facetrack_ros.messages.parcel import Parcel
from facetrack_ros.messages.readers import seconds
from facetrack_ros.messages.results import Converter
from facetrack_ros.nodes.health import ERROR, Health
from facetrack_ros.nodes.inputs import Input
from facetrack_ros.nodes.one_memory import OneMemory
from facetrack_ros.nodes.parameters import Parameters
from facetrack_ros.nodes.turns import Turns
from facetrack_ros.presets import PRESETS

S = TypeVar("S", bound=StageSettings)

#: The messages that DDS keeps of a result topic.
DEPTH = 10
#: Seconds between calls of `tick`, on a steady clock, which runs on while a bag is paused.
TICK, STEADY = 0.25, Clock(clock_type=ClockType.STEADY_TIME)
#: Makes rclpy's messages from the stages' values.
CONVERT = Converter(lambda name: resolve_name(name.replace("/msg/", ".msg:")))


class BaseNode(Node):
    """A node made `after` another gets each frame from it by a call. `options` are `Node`'s."""

    def __init__(self, name: str, after: BaseNode | None = None, **options: Any) -> None:
        self._group = after.default_callback_group if after else Turns()
        super().__init__(name, automatically_declare_parameters_from_overrides=True, **options)
        self.health = Health(self)
        self.parameters = Parameters(self)
        self.inputs: list[Input] = []
        self.followers: list[BaseNode] = []
        self._rival_presets: list[str] = []
        self._refused = False
        self._memory: OneMemory | None = None
        if after:
            after.followers.append(self)
        else:
            self._backlog: Backlog[Callable[[], Parcel]] = Backlog()
            self._soon = self.create_timer(0.001, self._work_off, clock=STEADY)
            self.create_timer(TICK, self._tick, clock=STEADY)

    @property
    def default_callback_group(self) -> Turns:
        """Nodes that call one another share one, so any executor runs them in turn."""
        return self._group

    def process(self, parcel: Parcel) -> Parcel:
        """Publishes this node's result, and returns the parcel with it."""
        raise NotImplementedError

    def catch_up(self) -> None:
        """Called once the frame's results are out, for work that can wait until then."""

    def tick(self) -> None:
        """Called several times a second, with or without messages, to report faults."""

    def wait(self, idle: float) -> None:
        """Called with each `tick` once the frames have stopped, for `idle` seconds by now."""

    def declare_stage(self, group: type[S]) -> S:
        """Declares a stage's settings, and shows the other nodes its preset by a hidden topic."""
        settings = self.parameters.declare(group)
        self.create_publisher(Empty, f"_preset/{settings.preset}", 1)
        self._rival_presets = [name for name in PRESETS if name != settings.preset]
        return settings

    def share_memory(self, namespaces: Sequence[str] = ()) -> None:
        """For a node that has declared `id_memory`."""
        given = self.parameters.is_given("id_memory")
        self._memory = OneMemory(self, given=given, namespaces=namespaces)

    def serve(self, kind: Any, name: str, act: Callable[[Any], None]) -> None:
        """A service that answers with `success`, or with the `message` of an `InputError`."""

        def answer(request: Any, response: Any) -> Any:
            try:
                act(request)
                response.success = True
            except InputError as error:
                response.message = printable(str(error))
            return response

        self.create_service(kind, name, answer)

    def offer(self, make: Callable[[], Parcel]) -> None:
        """Queues a frame. It is decoded only if it is not skipped."""
        if self._backlog.add(make):
            self._work()
        else:
            self._soon.reset()

    @one_blas_thread()
    def _work(self) -> None:
        make, skipped = self._backlog.take()
        self.health.dropped += skipped
        if make:
            try:
                self._pass_on(make())
            except InputError as error:
                self.health.report(str(error), ERROR)
            self._backlog.done()

    def _work_off(self) -> None:
        """Only the timer cancels itself, since an executor may already have picked it otherwise."""
        self._work()
        if not self._backlog:
            self._soon.cancel()

    def _pass_on(self, parcel: Parcel) -> None:
        if not self._refused:
            parcel = self.process(parcel)
            self.health.count_frame(seconds(parcel.header.stamp))
            for follower in self.followers:
                follower._pass_on(parcel)
            self.catch_up()

    def _tick(self) -> None:
        try:
            self.tick()
            if self.health.has_stalled:
                self.wait(self.health.idle_for)
        except InputError as error:
            self.health.report(str(error), ERROR)
        if self._memory:
            self._memory.tick()
        self._check_preset()
        for each in self.inputs:
            each.match_publishers()
            each.count_overflow()
        for complaint in self.parameters.complaints:
            self.health.report(complaint)
        self.health.publish_if_due()
        for follower in self.followers:
            follower._tick()

    def _check_preset(self) -> None:
        """Each stage is fitted to the points of the one before, so a mix gives wrong results."""
        self._refused = False
        for preset in self._rival_presets:
            for other in self.get_publishers_info_by_topic(f"_preset/{preset}"):
                self._refused = True
                fault = f"{other.node_name} runs the preset `{preset}`: give all nodes the same one"
                self.health.report(fault, ERROR)


def send(publisher: Any, make: Callable[..., Any], *arguments: Any) -> None:
    """Publishes `make(*arguments)`, which is called only while someone subscribes."""
    if publisher.get_subscription_count():
        publisher.publish(make(*arguments))
