"""The one face in a photo."""

from __future__ import annotations

import cv2

from facetrack_ros import presets
from facetrack_ros.common.arrays import Array
from facetrack_ros.errors import InputError
from facetrack_ros.faces import TrackedFace
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.geometry.windows import Window, warp_smoothly
from facetrack_ros.tracking.settings import TrackerSettings

#: Pixels along the longer side at which a photo is searched, and along a saved one.
_SEARCHED, _SAVED = 1280, 256
#: A face that is this much smaller than the largest is in the background.
_BACKGROUND = 3


def portrait(image: Array, face: TrackedFace) -> Array:
    """The head, upright, with little around it."""
    points = as_complex(face.landmarks)
    right, left = lm.eye_centres(points)
    down = points[lm.MOUTH].mean() - (right + left) / 2
    side = 3.6 * (left - right) * max(abs(down / (left - right)) / 1.1, 1)
    return warp_smoothly(image, Window((right + left) / 2 + 0.3 * down, side), _SAVED)


class Portraits:
    def __init__(self, settings: TrackerSettings) -> None:
        plain = TrackerSettings(preset=settings.preset, models=settings.models)
        self._tracker = presets.tracker(plain, stills=True)

    def find(self, photo: Array) -> tuple[Frame, TrackedFace]:
        """The photo, made smaller if it is large, and its face."""
        scale = min(_SEARCHED / max(photo.shape), 1)
        size = [max(round(scale * each), 1) for each in photo.shape[1::-1]]
        frame = Frame(0.0, cv2.resize(photo, size, interpolation=cv2.INTER_AREA))
        faces = self._tracker.track(frame).faces
        self._tracker.method.reset(iter(()))
        sizes = [as_complex(face.landmarks).std() for face in faces]
        count = sum(_BACKGROUND * each > sizes[0] for each in sizes)
        if count != 1:
            raise InputError(f"it shows {count} faces" if count else "it shows no face")
        return frame, faces[0]
