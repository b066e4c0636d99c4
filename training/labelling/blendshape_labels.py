"""What Google's blendshape model reads from MediaPipe's mesh of each photo: model-labelled."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import BLENDSHAPES
from training import datasets, shards

#: The vertices that the model reads, as MediaPipe's face_blendshapes_graph.cc lists them.
_VERTICES = np.array(
    """0 1 4 5 6 7 8 10 13 14 17 21 33 37 39 40 46 52 53 54 55 58 61 63 65 66 67 70 78 80 81 82 84
    87 88 91 93 95 103 105 107 109 127 132 133 136 144 145 146 148 149 150 152 153 154 155 157 158
    159 160 161 162 163 168 172 173 176 178 181 185 191 195 197 234 246 249 251 263 267 269 270 276
    282 283 284 285 288 291 293 295 296 297 300 308 310 311 312 314 317 318 321 323 324 332 334 336
    338 356 361 362 365 373 374 375 377 378 379 380 381 382 384 385 386 387 388 389 390 397 398 400
    402 405 409 415 454 466 468 469 470 471 472 473 474 475 476 477""".split(),  # noqa: SIM905
    int,
)
#: Pixels of grey around a photo, without which MediaPipe misses tightly cut faces.
_MARGIN = 64
#: What the teacher reads on most faces at rest and at the full movement, and the weight of its
#: word against a render's. It is blind to the shapes that are not listed.
_READINGS = {
    "browDown": (0.25, 0.95, 0.5),
    "browInnerUp": (0.15, 0.95, 0.5),
    "browOuterUp": (0.25, 1.0, 0.5),
    "eyeBlink": (0.25, 0.8, 1.0),
    "eyeLook": (0.15, 1.1, 0.5),
    "eyeLookDown": (0.3, 1.2, 0.5),
    "eyeSquint": (0.45, 1.2, 0.2),
    "eyeWide": (0.03, 0.5, 0.3),
    "jawOpen": (0.02, 0.9, 1.0),
    "mouthFrown": (0.02, 0.6, 0.3),
    "mouthFunnel": (0.03, 0.6, 0.2),
    "mouthLeft": (0.2, 1.5, 0.2),
    "mouthLowerDown": (0.03, 1.0, 0.3),
    "mouthPress": (0.2, 0.9, 0.1),
    "mouthPucker": (0.6, 1.5, 0.2),
    "mouthRight": (0.2, 1.5, 0.2),
    "mouthRoll": (0.2, 1.0, 0.2),
    "mouthShrugLower": (0.3, 1.0, 0.2),
    "mouthSmile": (0.03, 1.1, 1.0),
    "mouthStretch": (0.1, 1.3, 0.2),
    "mouthUpperUp": (0.05, 1.5, 0.3),
}
#: The weight of the guess that a photo lacks a shape to which the teacher is blind.
_RARE = 0.2


class BlendshapeTeacher:
    def __init__(self) -> None:
        from ai_edge_litert.interpreter import Interpreter

        from training.labelling.teacher import Teacher  # MediaPipe is slow to import

        self._meshes = Teacher(stills=True).meshes
        path = datasets.folder("teachers") / "face_blendshapes.tflite"
        self._model = Interpreter(str(path), num_threads=1)
        self._model.allocate_tensors()

    def read(self, photo: Array) -> shards.Row | None:
        """A BGR photo's (70, 3) `points`, and the weights `taught`: all but `tongueOut`."""
        from training.labelling.teacher import seventy_points

        padded = cv2.copyMakeBorder(photo, *[_MARGIN] * 4, cv2.BORDER_CONSTANT, value=(110,) * 3)
        for mesh in self._meshes(padded):
            model, points = self._model, seventy_points(mesh) - (_MARGIN, _MARGIN, 0)
            inputs = mesh[None, _VERTICES, :2].astype(np.float32)
            model.set_tensor(model.get_input_details()[0]["index"], inputs)
            model.invoke()
            taught = model.get_tensor(model.get_output_details()[0]["index"])[1:]  # 0 is `_neutral`
            return {"points": points.astype(np.float32), "taught": taught}
        return None


def _labelled(photos: Sequence[tuple[int, Path]], _: Generator) -> Iterator[shards.Row]:
    teacher = BlendshapeTeacher()
    for source, path in photos:
        if row := teacher.read(datasets.read(path)):
            yield row | {"source": source}


def build() -> None:
    photos = [each for each in enumerate(datasets.photos()) if not datasets.is_held_out(each[1])]
    shards.build("blendshape_labels", _labelled, photos, each=2000)


def targets(taught: Array) -> tuple[Array, Array]:
    """(N, 53) what the network should say of photos that were read so, and how far to trust it."""
    raw = dict(zip(BLENDSHAPES, taught.T, strict=False))
    wanted = {name: np.zeros(len(taught)) for name in (*BLENDSHAPES, "worry")}
    trust = {name: np.full(len(taught), _RARE) for name in wanted}
    for start, (rest, full, trusted) in _READINGS.items():
        for name in (name for name in raw if name.startswith(start)):
            wanted[name], trust[name][:] = ((raw[name] - rest) / (full - rest)).clip(0, 1), trusted
    stern = wanted["browDownLeft"] + wanted["browDownRight"] > 0.3
    for side in ("Left", "Right"):
        # A smile that narrows the eyes has raised the cheeks.
        wanted[f"cheekSquint{side}"] = wanted[f"mouthSmile{side}"] * raw[f"eyeSquint{side}"]
        for name in ("noseSneer", "mouthPress"):  # they may well go with lowered brows
            trust[name + side][stern] = 0
    slant = raw["browInnerUp"] - (raw["browOuterUpLeft"] + raw["browOuterUpRight"]) / 2
    trust["worry"] = 1.0 * (slant < 0.05)
    return np.column_stack([*wanted.values()]), np.column_stack([*trust.values()])
