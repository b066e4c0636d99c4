"""A node's groups of settings as ROS parameters."""

from __future__ import annotations

import sys
from dataclasses import replace
from itertools import pairwise
from typing import Any, TypeVar, cast

from rcl_interfaces import msg
from rclpy.node import Node
from rclpy.parameter import Parameter

from facetrack_ros.common import parameter_files as files
from facetrack_ros.common.settings import Settings, Spec
from facetrack_ros.errors import InputError
from facetrack_ros.nodes.settings import NAMES

S = TypeVar("S", bound=Settings)


class Parameters:
    """`parameters[Group]` is that group's current settings."""

    def __init__(self, node: Node) -> None:
        """`node` has declared all that it was given, which is how rclpy shows it."""
        self._node, name = node, node.get_fully_qualified_name()
        self._groups: dict[type[Settings], Settings] = {}
        given = {key: node.get_parameter(key).value for key in node.get_parameters_by_prefix("")}
        sections = files.read_sections(str(given["params_file"])) if "params_file" in given else {}
        self._given = files.values_for(sections, name) | given
        if files.values_for(sections, name).get("use_sim_time"):
            node.set_parameters([Parameter("use_sim_time", value=True)])
        for flag, path in pairwise(sys.argv):
            sections |= files.read_sections(path) if flag == "--params-file" else {}
        self.complaints = files.misspelt(self._given, NAMES)
        self.complaints += files.misplaced(sections, name, NAMES)
        node.add_on_set_parameters_callback(self._change)

    def __getitem__(self, group: type[S]) -> S:
        return cast(S, self._groups[group])

    def is_given(self, name: str) -> bool:
        return name in self._given

    def declare(self, group: type[S], **defaults: Any) -> S:
        """Declares the group. `defaults` replace its own; a bad value raises `InputError`."""
        specs = group.specs()
        settings = group(**defaults | {n: v for n, v in self._given.items() if n in specs})
        for name, spec in specs.items():
            if self._node.has_parameter(name):
                self._node.undeclare_parameter(name)
            value = getattr(settings, name)
            value = list(value) if isinstance(value, tuple) else value
            self._node.declare_parameter(name, value, _descriptor(spec), ignore_override=True)
        self._groups[group] = settings
        return settings

    def _change(self, parameters: list[Parameter]) -> msg.SetParametersResult:
        try:
            self._groups = {
                group: replace(old, **{p.name: p.value for p in parameters if p.name in vars(old)})
                for group, old in self._groups.items()
            }
        except InputError as error:
            return msg.SetParametersResult(successful=False, reason=str(error))
        return msg.SetParametersResult(successful=True)


def _descriptor(spec: Spec) -> msg.ParameterDescriptor:
    descriptor = msg.ParameterDescriptor(
        description=f"{spec.meaning} [{spec.unit}]" if spec.unit else spec.meaning,
        additional_constraints=", ".join(spec.choices),
        read_only=not spec.live,
        dynamic_typing=True,  # so that 2 serves for 2.0; the settings check the type
    )
    if spec.limits and isinstance(spec.default, float):
        low, high = map(float, spec.limits)
        descriptor.floating_point_range = [msg.FloatingPointRange(from_value=low, to_value=high)]
    elif spec.limits and isinstance(spec.default, int):
        low, high = map(int, spec.limits)
        descriptor.integer_range = [msg.IntegerRange(from_value=low, to_value=high, step=1)]
    return descriptor
