"""Memory through an hour of stamps in which 500 visitors, who are real photos, come and go."""

from __future__ import annotations

import cv2
import numpy as np
import psutil

from benchmarks.identity import staged
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from training import datasets

_VISITORS, _RATE = 500, 5
#: The frames of one visitor's turn, and those of them in which they are in view.
_TURN, _IN_VIEW = 36, 15


def main() -> None:
    cv2.setNumThreads(1)
    photos = (staged([datasets.read(path)], 40) for path in datasets.fairface("score"))
    visitors = [each[0] for each in photos if each][:_VISITORS]
    pipeline, empty, arrivals, rows = Pipeline(), np.full_like(visitors[0], 120), 0, []
    for index in range(_VISITORS * _TURN):
        number, step = divmod(index, _TURN)
        image = visitors[number] if step < _IN_VIEW else empty
        result = pipeline.process(image, stamp=index / _RATE)
        arrivals += sum(event.kind == "arrived" for event in result.events)
        if (minute := (index + 1) / _RATE / 60) in (5, 30, 60):
            memory = psutil.Process().memory_info().rss / 1e6
            rows.append([f"{minute:.0f}", arrivals, len(result.people), f"{memory:.1f}"])
    print_table(["Minute", "Arrivals", "Remembered", "Memory with the photos, MB"], rows)


if __name__ == "__main__":
    main()
