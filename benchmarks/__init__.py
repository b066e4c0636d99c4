"""Accuracy and speed measurements, each run as `python -m benchmarks.<name>`."""

from facetrack_ros.privacy import silence_teachers

silence_teachers()
