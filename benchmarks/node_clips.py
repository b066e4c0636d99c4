"""Real clips through the four node processes: does `shape_params` follow speech and blinks?

MediaPipe's points are the model-labelled reference.
"""

from __future__ import annotations

import numpy as np
from facetrack_ros.msg import ShapeParams
from matplotlib.figure import Figure
from scipy.ndimage import binary_dilation, label

from benchmarks import clips
from benchmarks.node_harness import STAGES, Harness
from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.messages.readers import read_shapes
from training import datasets

OUT = datasets.WORK / "node_clips"
#: A blink is a run of frames whose lid gap is under this share of the clip's median,
BLINK = 0.5
#: and the eyes are plainly open above this share.
OPEN = 0.8


def gap(points: Array, upper: list[int], lower: list[int]) -> Array:
    """Each frame's mean distance between the two rows of points, in outer eye-corner distances."""
    width = np.linalg.norm(points[:, 36] - points[:, 45], axis=1)
    return np.linalg.norm(points[:, upper] - points[:, lower], axis=2).mean(axis=1) / width


def through_nodes(ros: Harness, images: list[Array], fps: float) -> tuple[Array, Array]:
    """Each frame's mouth b[0], NaN without a face, and whether either eye's model is closed."""
    mouth, closed = np.full(len(images), np.nan), np.zeros(len(images), bool)
    for index, image in enumerate(images):
        stamp = 1 + index / fps
        ros.received["shape_params"].clear()
        ros.process(Frame(stamp, image), stamp)
        for face in read_shapes(ros.result("shape_params", stamp))[:1]:
            mouth[index] = face.shapes["mouth"].b[0]
            closed[index] = any(shape.model.endswith("closed") for shape in face.shapes.values())
    return mouth, closed


def main() -> None:
    paths = datasets.clips("grid")
    OUT.mkdir(parents=True, exist_ok=True)
    print(
        "| Preset | Frames with a face | Mouth b[0] against lip gap: median r | Lowest r "
        "| Blinks that switch the model | Open-eyed frames called closed |\n" + "|---" * 6 + "|"
    )
    for preset in ("default", "paper"):
        figure = Figure(figsize=(15, 9), layout="constrained")
        found, correlations, blinks, wrongly_closed = [], [], [], []
        with Harness(OUT, large_images=True) as ros:
            ros.start(*STAGES, left_image=ros.left, preset=preset)
            ros.listen("shape_params", ShapeParams)
            ros.connect(Frame(0.0, np.zeros((48, 64), np.uint8)))
            for path, panel in zip(paths, figure.subplots(5, 2).flat, strict=True):
                points = clips.reference(path)
                lips = gap(points, [61, 62, 63], [67, 66, 65])
                lids = gap(points, [37, 38, 43, 44], [41, 40, 47, 46])
                lids /= np.nanmedian(lids)
                mouth, closed = through_nodes(ros, *clips.frames(path))

                both = np.isfinite(mouth + lips)
                found += np.isfinite(mouth).tolist()
                correlations.append(np.corrcoef(mouth[both], lips[both])[0, 1])
                runs, count = label(lids < BLINK)
                blinks += [closed[binary_dilation(runs == n + 1)].any() for n in range(count)]
                wrongly_closed += closed[both & (lids > OPEN)].tolist()

                panel.set_title(path.stem)
                panel.plot(mouth, label="mouth b[0]")
                panel.plot(20 * lips, label="reference lip gap")
                panel.plot(lids - 3, label="reference lid gap")
                panel.plot(np.where(closed, -3, np.nan), "k.", label="closed-eye model")
        panel.legend()
        figure.savefig(OUT / f"{preset}.png")
        print(
            f"| {preset} | {sum(found)} of {len(found)} | {np.median(correlations):.2f} "
            f"| {np.min(correlations):.2f} | {sum(blinks)} of {len(blinks)} "
            f"| {sum(wrongly_closed)} of {len(wrongly_closed)} |"
        )
    print(f"\nPlots are in {OUT}")


if __name__ == "__main__":
    main()
