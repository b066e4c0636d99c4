"""Face tracking for social robots, from one camera or a stereo pair."""

from pkgutil import extend_path

# colcon generates facetrack_ros.msg in the install space, which a checkout would otherwise hide.
__path__ = extend_path(__path__, __name__)
