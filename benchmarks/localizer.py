"""How well and how fast the coarse stereo search finds heads: `python -m benchmarks.localizer`."""

from __future__ import annotations

import time
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

import cv2
import numpy as np

from facetrack_ros import presets
from facetrack_ros.common.arrays import Array
from facetrack_ros.detection.localizer import LocalizerSettings
from facetrack_ros.faces import FaceRegion
from facetrack_ros.frame import Frame
from facetrack_ros.geometry import landmarks
from facetrack_ros.geometry.similarity import as_complex, fit_similarity
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.head import Head
from facetrack_ros.simulation.people import CHILD, Person, Truth
from facetrack_ros.stereo.calibration import read_rig
from training import datasets
from training.classical.social_photos import studio_heads

RANGES = ((0.4, 1.0), (1.0, 2.0), (2.0, 2.8))
SCENES = 50
PRESETS = ("default", "paper")


def shots(
    heads: list[Head], near: float, far: float, **sensor: bool
) -> Iterator[tuple[Frame, Truth]]:
    """One adult or child anywhere in view, turned up to 25 degrees about each axis."""
    random = np.random.default_rng(0)
    camera = SimulatedCamera(**sensor)
    for index in range(SCENES):
        depth = random.uniform(near, far)
        position = (*(random.uniform((-0.3, -0.2), (0.35, 0.1)) * depth), depth)
        yaw, pitch, roll = random.uniform(-25, 25, 3)
        size = CHILD if index % 4 == 0 else 1.0
        person = Person(heads[index % len(heads)], position, yaw, pitch, roll, size)
        frame, (truth,) = camera.render(index, [person])
        yield frame, truth


def lean(points: Array) -> float:
    """Degrees by which the line between the eyes is off level."""
    right, left = landmarks.eye_centres(points)
    return abs(float(np.degrees(np.arctan2(*(left - right)[::-1]))))


def distortion(points: Array, truth: Truth) -> float:
    """How far the eyes and mouth are from their frontal shape, in % of the eye distance."""
    features = np.r_[landmarks.RIGHT_EYE, landmarks.LEFT_EYE, landmarks.MOUTH]
    ideal = (truth.points_3d @ truth.rotation)[:, 1:] * (1, -1)
    seen, wanted = as_complex(points[features]), as_complex(ideal[features])
    placed = fit_similarity(seen, wanted)(seen)
    return 100 * float(np.abs(placed - wanted).mean()) / landmarks.eye_distance(ideal)


def errors(regions: tuple[FaceRegion, ...], truth: Truth) -> tuple[float, ...] | None:
    """Of the region that is centred within 8 cm of the nose: cm across and % in depth.

    Then the lean and the distortion, each in the image and in the frontal view.
    """
    for region in regions:
        frontal = cv2.perspectiveTransform(truth.landmarks[None], np.linalg.inv(region.frontal))[0]
        across = float(np.linalg.norm(frontal[landmarks.NOSE].mean(axis=0)))
        depth = abs(region.position[2] / truth.points_3d[landmarks.INNER, 2].mean() - 1)
        if across < 0.08 and depth < 0.25:
            return (
                100 * across,
                100 * depth,
                lean(truth.landmarks),
                lean(frontal),
                distortion(truth.landmarks, truth),
                distortion(frontal, truth),
            )
    return None


def simulated(heads: list[Head]) -> None:
    print(
        "| Preset | Input | Depth (m) | Found | Other regions a frame | Off centre (cm) "
        "| Depth error | Lean, before → after | Distortion, before → after |"
    )
    print("|---" * 9 + "|")
    cases = [("colour pair", span, {}) for span in RANGES]
    cases += [
        ("grey pair", (0.4, 2.0), {"grey": True}),
        ("depth image", (0.4, 2.8), {"depth": True}),
    ]
    for name, (near, far), sensor in cases:
        taken = list(shots(heads, near, far, **sensor))
        for preset in PRESETS:
            localizer = presets.localizer(LocalizerSettings(preset=preset), stills=True)
            results = [(localizer.locate(frame).regions, truth) for frame, truth in taken]
            found = [each for result in results if (each := errors(*result))]
            others = sum(len(regions) for regions, _ in results) - len(found)
            across, depth, *view = np.mean(found, axis=0)
            print(
                f"| `{preset}` | {name} | {near}–{far} | {len(found) / SCENES:.0%} "
                f"| {others / SCENES:.2f} | {across:.1f} | {depth:.1f}% "
                "| {:.0f}° → {:.0f}° | {:.1f}% → {:.1f}% |".format(*view)
            )


def real() -> None:
    folder = datasets.folder("stereo")
    rig = read_rig([folder / "left.yaml", folder / "right.yaml"])
    print("\n| Preset | Regions on each real pair | Their depths (m) |\n|---|---|---|")
    for preset in PRESETS:
        localizer = presets.localizer(LocalizerSettings(preset=preset), stills=True)
        results = [
            localizer.locate(
                Frame(0, datasets.read(path), datasets.read(folder / "right" / path.name), rig=rig)
            ).regions
            for path in sorted((folder / "left").iterdir())
        ]
        counts = ", ".join(str(len(regions)) for regions in results)
        depths = ", ".join(f"{each.position[2]:.3f}" for regions in results for each in regions)
        print(f"| `{preset}` | {counts} | {depths} |")


def speed() -> None:
    print("\n| Preset | Image | Baseline (cm) | People | One search (ms) | Mean at 30 Hz (ms) |")
    print("|---" * 6 + "|")
    for width, height, focal, baseline, count in (
        (640, 480, 600, 0.06, 1),
        (640, 480, 600, 0.06, 4),
        (1280, 720, 900, 0.12, 1),
    ):
        camera = SimulatedCamera(width, height, focal, baseline)
        people = [Person(position=(0.4 * i - 0.2 * (count - 1), 0, 1.5)) for i in range(count)]
        still = camera.render(0, people)[0]
        frames = [replace(still, stamp=index / 30) for index in range(126)]
        for preset in PRESETS:
            localizer = presets.localizer(LocalizerSettings(preset=preset))
            localizer.locate(frames[0])
            start, searches = time.thread_time(), set()
            for frame in frames[1:]:
                searches.add(localizer.locate(frame).regions[0].stamp)
                localizer.catch_up()
            cost = 1000 * (time.thread_time() - start)
            print(
                f"| `{preset}` | {width}×{height} | {100 * baseline:.0f} | {count} "
                f"| {cost / len(searches - {0}):.1f} | {cost / (len(frames) - 1):.2f} |"
            )


if __name__ == "__main__":
    cv2.setNumThreads(1)
    simulated(list(islice(studio_heads("score"), 10)))
    real()
    speed()
