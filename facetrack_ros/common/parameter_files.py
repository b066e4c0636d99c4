"""Parameter files as people write them, and the parameters in them that miss their node."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from facetrack_ros.errors import InputError

#: Parameters by the name or pattern of the node that they are for.
Sections = dict[str, dict[str, Any]]
#: The names of each node's parameters.
Names = dict[str, set[str]]


class _Loader(yaml.SafeLoader):
    """launch_ros writes a list as a Python tuple."""


def _as_list(loader: _Loader, node: Any) -> list[Any]:
    return loader.construct_sequence(node)


_Loader.add_constructor("tag:yaml.org,2002:python/tuple", _as_list)


def read_sections(path: str) -> Sections:
    sections: Sections = {}
    try:
        for name, values in _sections(yaml.load(Path(path).read_bytes(), _Loader) or {}, ""):
            sections.setdefault(name, {}).update(values)
    except OSError as error:
        raise InputError(f"cannot read the parameter file {path}: {error.strerror}") from None
    except (yaml.YAMLError, InputError) as error:
        cause = " ".join(str(error).replace('in "<byte string>",', "at").split())
        raise InputError(f"cannot use the parameter file {path}: {cause}") from None
    return sections


def values_for(sections: Sections, full_name: str) -> dict[str, Any]:
    """As in ROS, `*` stands for one part of a name, `**` for any number, and the last wins."""
    values: dict[str, Any] = {}
    for section, given in sections.items():
        pattern = re.escape(section).replace(r"/\*\*", "(/.+)?").replace(r"\*", "[^/]+")
        values |= given if re.fullmatch(pattern, full_name) else {}
    return values


def misspelt(names: Iterable[str], nodes: Names) -> list[str]:
    """A complaint for each name that neither a node of this package nor rclpy takes."""
    known = {"params_file", "use_sim_time"}.union(*nodes.values())
    return [
        f"there is no parameter {name!r}"
        + "".join(f"; did you mean {match}?" for match in get_close_matches(name, known, 1))
        for name in map(str, names)
        if name not in known and not name.startswith(("qos_overrides.", "start_type_desc"))
    ]


def misplaced(sections: Sections, full_name: str, nodes: Names) -> list[str]:
    """A complaint for each thing meant for the node `full_name` that will not reach it."""
    node = full_name.rpartition("/")[2]
    if node not in nodes:
        return []
    complaints = []
    for section, values in sections.items():
        name = section.rpartition("/")[2]
        if name == node:
            strays = values.keys() & set().union(*nodes.values()) - nodes[node]
            for key in sorted(strays):
                owners = " and ".join(other for other in nodes if key in nodes[other])
                complaints.append(f"{key} is a parameter of {owners}, not of {node}")
            if section == f"/{node}" != full_name and full_name not in sections:
                complaints.append(
                    f"the parameters under {node} do not reach {full_name}: write /**/{node}"
                )
        elif get_close_matches(name, nodes, 1, cutoff=0.8) == [node]:
            complaints.append(f"there is no node {name!r}; did you mean {node}?")
    return complaints


def _sections(tree: Any, name: str) -> Iterator[tuple[str, dict[str, Any]]]:
    if not isinstance(tree, dict):
        raise InputError(
            f"{name.rpartition('/')[2] or 'its text'} must stand under a node's name "
            "and then `ros__parameters:`"
        )
    for key, value in tree.items():
        if key != "ros__parameters":
            yield from _sections({} if value is None else value, f"{name}/{key}")
        elif not name or not isinstance(value, dict | None):
            raise InputError("`ros__parameters:` must follow a node's name, and hold `key: value`s")
        elif values := {k: v for k, v in (value or {}).items() if v is not None}:
            yield re.sub("/+", "/", name), values
