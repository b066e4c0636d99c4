"""Rebuilds every file in facetrack_ros/models: `python -m training`."""

from facetrack_ros.common.privacy import silence_teachers

silence_teachers()
