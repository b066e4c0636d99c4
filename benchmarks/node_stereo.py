"""The five real stereo pairs, raw, through the four node processes."""

from __future__ import annotations

import cv2
import numpy as np

from benchmarks.node_harness import STAGES, Harness
from facetrack_ros.common.arrays import Array
from facetrack_ros.drawing.overlay import draw_overlay
from facetrack_ros.faces import Face
from facetrack_ros.frame import Frame
from facetrack_ros.messages.readers import read_faces
from facetrack_ros.stereo.calibration import read_rig
from training import datasets

OUT = datasets.WORK / "node_stereo"
#: Each pair is shown this often, as a camera would show a person who holds still.
REPEATS = 10


def close_up(frame: Frame, faces: tuple[Face, ...]) -> Array:
    picture = draw_overlay(frame.left, faces, frame.rig)
    if faces:
        x, y, width, height = cv2.boundingRect(faces[0].landmarks.astype(np.float32))
        side = round(1.2 * max(width, height))
        picture = cv2.getRectSubPix(picture, (side, side), (x + width / 2, y + height / 2))
    return cv2.resize(picture, (400, 400), interpolation=cv2.INTER_AREA)


def main() -> None:
    folder = datasets.folder("stereo")
    rig = read_rig([folder / "left.yaml", folder / "right.yaml"])
    frames = [
        Frame(0.0, datasets.read(path), datasets.read(folder / "right" / path.name), rig=rig)
        for path in sorted(folder.glob("left/*.jpg"))
    ]
    OUT.mkdir(parents=True, exist_ok=True)
    print(
        "| Preset | Pair | Faces | Depth, rectified (m) | Depth, raw frame (m) "
        "| Source | Pupil distance (mm) |"
    )
    print("|---|---|---|---|---|---|---|")
    for preset in ("default", "paper"):
        pictures = []
        with Harness(OUT, large_images=True) as ros:
            ros.left, ros.right = "left/image_raw", "right/image_raw"
            ros.start(*STAGES, left_image=ros.left, right_image=ros.right, preset=preset)
            ros.connect(frames[0])
            for index, frame in enumerate(frames):
                # The stamps start again with each pair, and so do the nodes.
                message = [ros.process(frame, 1 + step / 30) for step in range(REPEATS)][-1]
                faces = read_faces(message, rectified=True)
                cells = ["", "", "", ""]
                if faces:
                    face, raw = faces[0], message.faces[0].pose.pose.position
                    pupils = f"{1000 * face.pupil_distance:.1f}" if face.pupil_distance else ""
                    cells = [
                        f"{face.position[2]:.3f}",
                        f"{raw.z:.3f}",
                        face.position_source,
                        pupils,
                    ]
                print(f"| {preset} | {index} | {len(faces)} | {' | '.join(cells)} |")
                pictures.append(close_up(frame, faces))
        cv2.imwrite(str(OUT / f"{preset}.jpg"), np.hstack(pictures))
    print(f"\nPictures are in {OUT}")


if __name__ == "__main__":
    main()
