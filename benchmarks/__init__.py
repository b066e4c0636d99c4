"""Accuracy and speed measurements, each run as `python -m benchmarks.<name>`."""

from facetrack_ros.common.privacy import silence_teachers

silence_teachers()
