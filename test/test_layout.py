import ast
import re
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "facetrack_ros"
#: Each part may import only those before it.
ORDER = """errors common geometry models faces frame images timing stereo networks detection
tracking shape social people paper presets names pipeline drawing messages simulation recordings
cli msg srv nodes __init__""".split()  # noqa: SIM905
ROS = ("rclpy", "ament_", "cv_bridge", "message_filters", "tf2_", "rcl_", "launch", "rosbag2")
MODULES = [path.relative_to(PACKAGE) for path in sorted(PACKAGE.rglob("*.py"))]


def imports(module):
    for node in ast.walk(ast.parse((PACKAGE / module).read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def users(*names):
    """The folders and top modules that import any module whose name starts so."""
    return {
        module.with_suffix("").parts[0]
        for module in MODULES
        if any(".".join(name).startswith(names) for name in imports(module))
    }


@pytest.mark.parametrize("part", ORDER)
def test_imports_go_one_way(part):
    assert users(f"facetrack_ros.{part}.") <= set(ORDER[ORDER.index(part) :])


def test_every_part_has_its_place_in_the_order():
    assert {module.with_suffix("").parts[0] for module in MODULES} <= set(ORDER)


def test_the_package_needs_no_symbolic_link_which_some_checkouts_lack():
    assert [path for path in PACKAGE.rglob("*") if path.is_symlink()] == []


def test_only_the_presets_know_of_the_papers_parts():
    assert users("facetrack_ros.paper.") == {"paper", "presets"}


def test_the_nodes_use_no_private_name_of_ros():
    for module in (each for each in MODULES if each.parts[0] == "nodes"):
        tree = ast.parse((PACKAGE / module).read_text())
        own = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        attributes = [node for node in ast.walk(tree) if isinstance(node, ast.Attribute)]
        own |= {node.attr for node in attributes if isinstance(node.ctx, ast.Store)}
        used = {node.attr for node in attributes} | {part for n in imports(module) for part in n}
        assert {name for name in used - own if re.match("_[a-z]|impl$|handle$", name)} == set()


def test_only_the_nodes_import_ros():
    messages = {name[0] for m in MODULES for name in imports(m) if name[0].endswith("_msgs")}
    assert users(*ROS, *messages, "facetrack_ros.msg.", "facetrack_ros.srv.") == {"nodes"}
