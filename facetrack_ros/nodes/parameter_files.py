"""Parameter files as people write them, checked and made fit for rcl's stricter parser."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import yaml

from facetrack_ros.errors import InputError
from facetrack_ros.nodes.settings import NODES, setting_names

#: Parameters by the name or pattern of the node that they are for.
Sections = dict[str, dict[str, Any]]


class _Loader(yaml.SafeLoader):
    """Reads 1e-3 as a number, as rcl and YAML 1.2 do."""


_Loader.add_implicit_resolver(
    "tag:yaml.org,2002:float", re.compile(r"[-+]?(\d+\.?\d*|\.\d+)[eE][-+]?\d+$"), "-+.0123456789"
)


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


def write_sections(sections: Sections, path: Path) -> None:
    tree = {name: {"ros__parameters": values} for name, values in sections.items()}
    path.write_text(yaml.safe_dump(tree, sort_keys=False))


def misplaced(sections: Sections, full_name: str) -> list[str]:
    """A complaint for each thing meant for the node `full_name` that will not reach it."""
    node = full_name.rpartition("/")[2]
    if node not in NODES:
        return []
    complaints = []
    for section, values in sections.items():
        name = section.rpartition("/")[2]
        if name == node:
            strays = values.keys() & setting_names(*NODES) - setting_names(node)
            for key in sorted(strays):
                owners = " and ".join(other for other in NODES if key in setting_names(other))
                complaints.append(f"{key} is a parameter of {owners}, not of {node}")
            if section == f"/{node}" != full_name and full_name not in sections:
                complaints.append(
                    f"the parameters under {node} do not reach {full_name}: write /**/{node}"
                )
        elif get_close_matches(name, NODES, 1, cutoff=0.8) == [node]:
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
        elif values := {k: _uniform(v) for k, v in (value or {}).items() if v is not None}:
            yield re.sub("/+", "/", name), values


def _uniform(value: Any) -> Any:
    """rcl refuses a list such as [0, 0.1, 0], whose items differ in type."""
    if isinstance(value, list) and {type(item) for item in value} == {int, float}:
        return [float(item) for item in value]
    return value
