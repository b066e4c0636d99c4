"""Groups of settings as ROS parameters."""

from __future__ import annotations

from dataclasses import replace
from difflib import get_close_matches
from typing import Any, TypeVar, cast

from rcl_interfaces.msg import (
    FloatingPointRange,
    IntegerRange,
    ParameterDescriptor,
    SetParametersResult,
)
from rclpy.node import Node
from rclpy.parameter import Parameter

from facetrack_ros.errors import InputError
from facetrack_ros.nodes.settings import NODES, setting_names
from facetrack_ros.settings import Settings, Spec

S = TypeVar("S", bound=Settings)


class Parameters:
    """`parameters[Group]` is that group's current settings."""

    def __init__(self, node: Node) -> None:
        self._node = node
        self._groups: dict[type[Settings], Settings] = {}
        # rclpy has no public way to see what was given for a parameter that is not declared.
        self._given = {name: each.value for name, each in node._parameter_overrides.items()}
        node.add_on_set_parameters_callback(self._change)

    def __getitem__(self, group: type[S]) -> S:
        return cast(S, self._groups[group])

    def declare(self, group: type[S], **defaults: Any) -> S:
        """Declares the group. `defaults` replace its own; a bad value raises `InputError`."""
        specs = group.specs()
        settings = group(**defaults | {n: v for n, v in self._given.items() if n in specs})
        for name, spec in specs.items():
            value = getattr(settings, name)
            value = list(value) if isinstance(value, tuple) else value
            self._node.declare_parameter(name, value, _descriptor(spec), ignore_override=True)
        self._groups[group] = settings
        return settings

    def misspelt(self) -> list[str]:
        """A complaint for each given parameter that no node of this package takes."""
        known = setting_names(*NODES) | {"use_sim_time"}
        return [
            f"there is no parameter {name!r}"
            + "".join(f"; did you mean {match}?" for match in get_close_matches(name, known, 1))
            for name in self._given
            if name not in known
            and not self._node.has_parameter(name)
            and not name.startswith("qos_overrides.")
        ]

    def _change(self, parameters: list[Parameter]) -> SetParametersResult:
        try:
            self._groups = {
                group: replace(
                    settings, **{p.name: p.value for p in parameters if p.name in group.specs()}
                )
                for group, settings in self._groups.items()
            }
        except InputError as error:
            return SetParametersResult(successful=False, reason=str(error))
        return SetParametersResult(successful=True)


def _descriptor(spec: Spec) -> ParameterDescriptor:
    descriptor = ParameterDescriptor(
        description=f"{spec.meaning} [{spec.unit}]" if spec.unit else spec.meaning,
        additional_constraints=", ".join(spec.choices),
        read_only=not spec.live,
        dynamic_typing=True,  # so that 2 serves for 2.0; the settings check the type
    )
    if spec.limits and isinstance(spec.default, float):
        low, high = map(float, spec.limits)
        descriptor.floating_point_range = [FloatingPointRange(from_value=low, to_value=high)]
    elif spec.limits and isinstance(spec.default, int):
        low, high = map(int, spec.limits)
        descriptor.integer_range = [IntegerRange(from_value=low, to_value=high, step=1)]
    return descriptor
