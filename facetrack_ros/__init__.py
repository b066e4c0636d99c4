"""Face tracking for social robots, from one camera or a stereo pair."""

from pkgutil import extend_path
from typing import TYPE_CHECKING

from facetrack_ros.common.privacy import silence_onnx_runtime
from facetrack_ros.errors import InputError

if TYPE_CHECKING:
    from facetrack_ros.pipeline import Pipeline

__all__ = ["InputError", "Pipeline"]

# colcon generates facetrack_ros.msg in the install space, which a checkout would otherwise hide.
__path__ = extend_path(__path__, __name__)

silence_onnx_runtime()


def __getattr__(name: str) -> object:
    """Loads `Pipeline` on first use, so that importing a message type does not load OpenCV."""
    if name != "Pipeline":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from facetrack_ros.pipeline import Pipeline

    return Pipeline
