"""All the nodes in one process, where each hands its result to the next by a call."""

from __future__ import annotations

from typing import Any

from facetrack_ros.nodes.feature_tracker import FeatureTrackerNode
from facetrack_ros.nodes.people_tracker import PeopleTrackerNode
from facetrack_ros.nodes.settings import installed_nodes
from facetrack_ros.nodes.shape_fitter import ShapeFitterNode
from facetrack_ros.nodes.social_signals import SocialSignalsNode
from facetrack_ros.nodes.stereo_localizer import StereoLocalizerNode
from facetrack_ros.nodes.visualizer import VisualizerNode

#: The nodes that read the faces.
READERS: list[Any] = [PeopleTrackerNode, VisualizerNode]
if "hri_bridge" in installed_nodes():
    from facetrack_ros.nodes.hri_bridge import HriBridgeNode

    READERS.append(HriBridgeNode)


def make_nodes(**options: Any) -> list[Any]:
    """The nodes, to be added to one executor. `options` are those of `rclpy.node.Node`."""
    nodes: list[Any] = [StereoLocalizerNode(**options)]
    for stage in (FeatureTrackerNode, ShapeFitterNode, SocialSignalsNode):
        nodes.append(stage(nodes[-1], **options))
    return nodes + [reader(nodes[-1], **options) for reader in READERS]
