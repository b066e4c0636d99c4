"""How often the `paper` preset finds both eyes (Sidibé et al. 2009, eq. 10), step by step."""

from __future__ import annotations

import json
from collections.abc import Callable

import cv2
import numpy as np

from benchmarks.methods import helen, ours, print_table
from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.skin import SkinModel
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.pyramid import Pyramid
from facetrack_ros.geometry.similarity import as_complex
from facetrack_ros.paper.eye_pairs import find_eyes, skin_regions
from facetrack_ros.paper.viola_jones import FaceCascade, box_around
from training import datasets

#: From a BGR photo to each face's (2,) right and left eye as x + iy, or None.
Detector = Callable[[Array], list[Array | None]]


def relative_error(found: Array, truth: Array) -> float:
    """Eq. 10: the worse eye's error over the true eye distance."""
    return float(abs(found - truth).max() / abs(truth[1] - truth[0]))


def _detectors() -> dict[str, Detector]:
    skin, faces, preset = SkinModel.load(), FaceCascade(), ours(stills=True, preset="paper")

    def pupils(image: Array) -> list[Array | None]:
        return [as_complex(points[landmarks.RIGHT_PUPIL :]) for points in preset(image, 0)]

    return {
        "Skin-based detector by itself": lambda bgr: [
            find_eyes(bgr, skin, *region) for region in skin_regions(bgr, skin)[:1]
        ],
        "Skin-based detector in the Viola-Jones box": lambda bgr: [
            find_eyes(bgr, skin, *box_around(eyes)) for eyes in faces.in_frame(Pyramid(bgr))
        ],
        "Whole `paper` preset": pupils,
        "Whole `paper` preset, in grey": lambda bgr: pupils(cv2.cvtColor(bgr, cv2.COLOR_BGR2GRAY)),
    }


def _photos() -> dict[str, list[tuple[Array, Array]]]:
    """Photos with their true eyes. The publisher gives no points for the smiling ones."""
    from training.labelling.teacher import Teacher  # MediaPipe is slow to import

    labels = json.loads((datasets.folder("london") / "labels.json").read_text())
    teacher = Teacher(stills=True)
    neutral, smiling = [], []
    for path in datasets.london("score"):
        image = datasets.read(path)
        if "neutral" in path.parent.name:
            pupils = np.array(labels[f"{path.parent.name}/{path.name}"]["points"][:2])
            neutral.append((image, as_complex(pupils)))
        else:
            smiling.append(
                (image, as_complex(teacher.faces(image)[0][landmarks.RIGHT_PUPIL :, :2]))
            )
    wild = [(image, as_complex(landmarks.eye_centres(points))) for image, points in helen()[::4]]
    return {"London, neutral": neutral, "London, smiling": smiling, "HELEN": wild}


def _shares(detector: Detector, photos: list[tuple[Array, Array]]) -> str:
    errors = [
        min((relative_error(e, truth) for e in detector(image) if e is not None), default=np.inf)
        for image, truth in photos
    ]
    return ", ".join(f"{np.mean(np.less(errors, limit)):.0%}" for limit in (0.25, 0.1, 0.05))


def main() -> None:
    cv2.setNumThreads(1)
    sets, detectors = _photos(), _detectors()
    print_table(
        ["Within 0.25, 0.1, 0.05", *(f"{name} ({len(photos)})" for name, photos in sets.items())],
        [
            [name, *(_shares(detector, photos) for photos in sets.values())]
            for name, detector in detectors.items()
        ],
    )
    rooms = datasets.rooms("score")
    false = sum(len(detectors["Whole `paper` preset"](datasets.read(path))) for path in rooms)
    print(f"Faces reported in {len(rooms)} rooms without any: {false}")


if __name__ == "__main__":
    main()
