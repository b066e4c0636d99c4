"""Whether the stated spreads are honest: real clips, made worse and as they are.

No clip was trained on. Each cell is the share of the changes within two standard deviations.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from benchmarks import clips
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.geometry.rotations import rotation_matrix
from facetrack_ros.geometry.similarity import Similarity, as_complex
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person
from facetrack_ros.social import observing as rows
from training import datasets
from training.edits import spoiling
from training.networks.photos import pose as pose_of

_FRAMES = 75
#: From a clip's images and its face's pose in each, to worse images and their corner in the old.
Case = Callable[[list[Array], list[Similarity]], tuple[list[Array], complex]]


def _each(spoil: spoiling.Spoil) -> Case:
    return lambda images, poses: (list(map(spoil, images, poses)), 0j)


def _cover(start: complex, end: complex, size: complex, texture: Array) -> Case:
    """A box that comes after a fifth of a second, and moves over the mean face."""
    box = (size.real * np.array([-1, 1, 1, -1]) + 1j * size.imag * np.array([-1, -1, 1, 1])) / 2

    def case(images: list[Array], poses: list[Similarity]) -> tuple[list[Array], complex]:
        covers = (spoiling.cover(box + at, texture) for at in np.linspace(start, end, len(images)))
        covered = [cover(*each) for cover, *each in zip(covers, images, poses, strict=True)]
        return images[:5] + covered[5:], 0j

    return case


def _cropped(corner: complex, end: complex) -> Case:
    """The image between two places of the mean face."""

    def case(images: list[Array], poses: list[Similarity]) -> tuple[list[Array], complex]:
        level = Similarity(poses[0].size, np.mean([pose.origin for pose in poses]))
        (left, top), (right, bottom) = (
            (max(int(z.real), 0), max(int(z.imag), 0)) for z in map(level, (corner, end))
        )
        return [image[top:bottom, left:right].copy() for image in images], complex(left, top)

    return case


def cases(half: int) -> dict[str, Case]:
    rng, room, far = (
        np.random.default_rng(0),
        datasets.read(datasets.rooms("score")[1 + half]),
        99 + 99j,
    )
    hand = np.uint8([[[120, 145, 195]]])
    return {
        "Noise of 5 levels": _each(spoiling.noise(5, rng)),
        "Noise of 15 levels": _each(spoiling.noise(15, rng)),
        "A fifth of the light, and noise of 4": _each(spoiling.noise(4, rng, 0.2)),
        "Defocus of 0.03 face sizes": _each(spoiling.defocus(0.03)),
        "Defocus of 0.07": _each(spoiling.defocus(0.07)),
        "Motion blur of 0.25": _each(spoiling.smear(0.25)),
        "A picture over the mouth": _cover(1.3j, 1.3j, 1.8 + 1j, room),
        "A hand that passes": _cover(-1.8 + 0.6j, 1.8 + 0.6j, 0.8 + 2.5j, hand),
        "A picture over one eye": _cover(-0.6, -0.6, 0.9 + 0.8j, room),
        "A cheek cut off": _cropped(-0.6 - 99j, far),
        "The chin cut off": _cropped(-far, 99 + 1.2j),
        "The forehead cut off": _cropped(-99 - 0.2j, far),
    }


def real_clips(half: int) -> list[Path]:
    talks = sorted((datasets.folder("sentences") / "clips").iterdir())[::24][half::2]
    signs = [path for path in datasets.clips("intel") if path.suffix != ".gif"][half::3]
    return datasets.clips("grid")[half::2] + datasets.clips("webcam")[half::2] + signs + talks


def watched(
    images: list[Array], rate: float, whole: Camera, corner: complex
) -> Iterator[Face | None]:
    """Through the lens of the `whole` image, of which these begin at `corner`."""
    shift, (height, width) = np.eye(3), images[0].shape[:2]
    shift[:2, 2] = -corner.real, -corner.imag
    camera = replace(whole, width=width, height=height, k=shift @ whole.k, p=shift @ whole.p)
    pipeline = Pipeline(rig=Rig(camera, rectified=True), max_faces=1)
    for index, image in enumerate(images):
        yield next(iter(pipeline.process(image, stamp=index / rate).faces), None)


def deviations(clean: Face, worse: Face) -> Array:
    """The changes over their spreads: of each observed value, and then of the published pose."""
    assert clean.observation and worse.observation
    observed = (worse.observation.values - clean.observation.values) / worse.observation.noise
    turn = cv2.Rodrigues(rotation_matrix(worse.orientation) @ rotation_matrix(clean.orientation).T)[
        0
    ]
    moved = np.r_[worse.position - clean.position, turn.ravel()]
    return abs(np.r_[observed, moved / np.sqrt(worse.pose_covariance.diagonal())])


def coverage(half: int) -> None:
    found: dict[str, list[Array]] = {name: [] for name in cases(half)}
    for path in real_clips(half):
        images, rate = clips.frames(path)
        images, camera = images[:_FRAMES], Camera.ideal(*images[0].shape[1::-1], images[0].shape[1])
        clean = list(watched(images, rate, camera, 0j))
        poses = [pose_of(as_complex(face.landmarks)) for face in clean if face]
        for name, case in cases(half).items() if all(clean) else ():
            worse, corner = case(images, poses)
            pairs = list(zip(clean, watched(worse, rate, camera, corner), strict=True))[5:]
            found[name] += [deviations(old, new) for old, new in pairs if old and new]
    groups = {
        "Head angles": rows.ANGLES,
        "Lip gap": rows.LIP_GAP,
        "Lid gaps": rows.LIDS,
        "Gaze": rows.GAZE,
        "Expression": slice(rows.SMILE, rows.ROWS),
        "Covariance: place": slice(rows.ROWS, rows.ROWS + 3),
        "Turn": slice(rows.ROWS + 3, None),
    }
    found["All"] = [each for frames in found.values() for each in frames]
    table = []
    for name, frames in found.items():
        parts = (np.array(frames)[:, group] for group in groups.values())
        table.append([name, len(frames), *(f"{np.mean(z[np.isfinite(z)] < 2):.1%}" for z in parts)])
    print_table(["Real clips", "Frames", *groups], table)


def gapes() -> None:
    from training.classical.social_photos import studio_heads  # it needs MediaPipe

    camera, pipeline, nods = SimulatedCamera(200, 240, 600, baseline=0), Pipeline(stills=True), []
    for head in studio_heads("score"):
        people = (Person(head, (0, -0.02, 0.8), mouth_opening=gap) for gap in (0, 0.025))
        faces = [pipeline.process_frame(camera.render(0, [each])[0]).faces[0] for each in people]
        shut, gaping = (face.observation["pitch"].value for face in faces if face.observation)
        nods.append(np.degrees(gaping - shut))
    print(f"A simulated gape of 25 mm pitches {len(nods)} heads by {np.mean(nods):.1f}°", end=" ")
    print(f"on average, and by {np.abs(nods).max():.1f}° at most.")


if __name__ == "__main__":
    cv2.setNumThreads(1)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--half", type=int, choices=(0, 1), default=1, help="0 is for tuning")
    coverage(parser.parse_args().half)
    gapes()
