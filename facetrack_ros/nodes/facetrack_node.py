"""All the nodes in one process, where they receive and decode each image once."""

from importlib import import_module

from facetrack_ros.nodes.process import run
from facetrack_ros.nodes.settings import installed_nodes


def main() -> None:
    modules = {name: import_module(f"facetrack_ros.nodes.{name}") for name in installed_nodes()}
    run(*(vars(module)[f"{name.title().replace('_', '')}Node"] for name, module in modules.items()))
