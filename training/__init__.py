"""Rebuilds every file in facetrack_ros/models: `python -m training`."""
