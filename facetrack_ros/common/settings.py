"""How a setting is defined: once, with its meaning, unit and range.

Each stage has a frozen dataclass of settings. ROS parameters, `Pipeline`'s keywords,
command-line overrides and the parameter reference are all read from those classes.
"""

from __future__ import annotations

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, fields
from numbers import Real
from typing import Any, TypeVar

from facetrack_ros.errors import InputError

T = TypeVar("T")


@dataclass(frozen=True)
class Spec:
    default: (
        Any  #: a bool, int, float, str or tuple of floats, or () for names; it also fixes the type
    )
    meaning: str
    unit: str = ""
    limits: tuple[float, float] | None = None
    choices: tuple[str, ...] = ()
    live: bool = True  #: whether a running stage takes a new value

    def checked(self, name: str, value: Any) -> Any:
        """`value` in the setting's own type, so that 2 serves for 2.0."""
        default = self.default
        if default == ():
            names = _listed(value)
            if not isinstance(value, Iterable) or not all(isinstance(each, str) for each in names):
                raise InputError(f"{name} must be a list of names, not {value!r}")
            return tuple(filter(None, names))
        if isinstance(default, tuple):
            items = _listed(value)
            if len(items) != len(default):
                raise InputError(f"{name} must be {len(default)} numbers, not {value!r}")
            return tuple(self._number(name, item) for item in items)
        if isinstance(default, bool | str):
            if not isinstance(value, type(default)):
                kind = "true or false" if isinstance(default, bool) else "text"
                raise InputError(f"{name} must be {kind}, not {value!r}")
            if self.choices and value not in self.choices:
                raise InputError(f"{name} must be one of {', '.join(self.choices)}, not {value!r}")
            return value
        number = self._number(name, value)
        if isinstance(default, int) and not number.is_integer():
            raise InputError(f"{name} must be a whole number, not {value!r}")
        return type(default)(number)

    def _number(self, name: str, value: Any) -> float:
        with suppress(ValueError):  # YAML 1.1 reads 1e-3 as text
            value = float(value) if isinstance(value, str) else value
        if isinstance(value, bool) or not isinstance(value, Real) or not math.isfinite(value):
            raise InputError(f"{name} must be a number, not {value!r}")
        if self.limits and not self.limits[0] <= float(value) <= self.limits[1]:
            span = f"{self.limits[0]:g} to {self.limits[1]:g} {self.unit}".rstrip()
            raise InputError(f"{name} must be from {span}, not {value:g}")
        return float(value)


def _listed(value: Any) -> list[Any]:
    """A list comes as text from a command line, and from `ros2 param set` if its types differ."""
    if isinstance(value, str):
        return [item.strip() for item in value.strip(" []()").split(",") if item.strip()]
    return list(value) if isinstance(value, Iterable) else []


def setting(default: T, meaning: str, **details: Any) -> T:
    """A dataclass field that carries its `Spec`. `details` are the other fields of `Spec`."""
    return field(default=default, metadata={"spec": Spec(default, meaning, **details)})


@dataclass(frozen=True)
class Settings:
    """Base of every group of settings. A bad value raises `InputError`."""

    @classmethod
    def specs(cls) -> dict[str, Spec]:
        return {each.name: each.metadata["spec"] for each in fields(cls)}

    def __post_init__(self) -> None:
        for name, spec in self.specs().items():
            object.__setattr__(self, name, spec.checked(name, getattr(self, name)))


@dataclass(frozen=True)
class StageSettings(Settings):
    """What all four stages share."""

    preset: str = setting(
        "default",
        "`default` uses the small networks; `paper` is the two papers alone.",
        choices=("default", "paper"),
        live=False,
    )
    models: str = setting(
        "", "A folder of retrained models. Empty means those in the package.", live=False
    )


@dataclass(frozen=True)
class MemorySettings(Settings):
    """What the stages share that keep something about a person."""

    id_memory: float = setting(
        60.0,
        "How long someone who is out of sight is remembered, and gets their id back. 0 remembers "
        "nobody. The nodes share one value.",
        unit="s",
        limits=(0.0, 3600.0),
    )


@dataclass(frozen=True)
class GallerySettings(Settings):
    gallery: str = setting(
        "", "A folder with one folder of photos for each name. It needs a `recogniser`.", live=False
    )
