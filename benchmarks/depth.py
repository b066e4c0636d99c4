"""Who is kept and what is left out as a picture, by stereo and by imperfect depth images."""

from __future__ import annotations

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

import cv2
import numpy as np

from benchmarks import real_stereo
from benchmarks.methods import print_table
from benchmarks.people import heads
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.frame import Frame
from facetrack_ros.geometry.camera import Camera, Rig
from facetrack_ros.pipeline import Result
from facetrack_ros.simulation import scenes
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.depth_sensor import DepthSensor
from facetrack_ros.simulation.people import CHILD, Person, Truth
from training import datasets

_STEREO = SimulatedCamera()
_WITH_DEPTH = SimulatedCamera(640, 400, 450, baseline=0, depth=True)
_SENSORS = {
    "Whole pixels of disparity": DepthSensor(step=1),
    "Eighth pixels": DepthSensor(step=1 / 8),
    "Whole pixels, smoothed": DepthSensor(step=1, smoothing=2),
    "Eighths, with noise and holes": DepthSensor(step=1 / 8, noise=0.1, holes=0.15),
    "Eighths, 5 cm aside and 3 cm up": DepthSensor(step=1 / 8, offset=(0.05, -0.03)),
}
_STAMPS = (np.arange(8) / 15).tolist()
#: Degrees of yaw and pitch.
_SLANTS = ((0, 0), (25, 0), (-45, 0), (0, 25), (30, -35))
_A4 = (0.21, 0.297)  # metres
#: The Kinect set's people on whom the method and its thresholds were chosen.
_TUNED_ON = (1, 5, 9, 13)


def _watch(frames: Iterable[Frame]) -> list[Result]:
    """The results of the frames in which a face was tracked."""
    return [result for result in map(Pipeline().process_frame, frames) if result.features]


def _held(frame: Frame) -> Iterator[Frame]:
    return (replace(frame, stamp=stamp) for stamp in _STAMPS)


def _people(wearing: str = "") -> Iterator[Person]:
    """Each turn at every 0.2 m from 0.4 to 3 m. One in four is a child."""
    for number, (distance, (yaw, pitch)) in enumerate(product(np.linspace(0.4, 3, 14), _SLANTS)):
        head, size = heads(wearing)[number % len(heads())], CHILD if number % 4 == 0 else 1
        yield Person(head, (0.03, -0.03, distance), yaw, 0.6 * pitch, size=size)


def _degrees(first: Array, second: Array) -> float:
    """Between two quaternions."""
    return float(np.degrees(2 * np.arccos(min(1, abs(first @ second)))))


def _row(runs: list[tuple[list[Result], Truth]]) -> list[object]:
    found = [results for results, _ in runs if results]
    faces = [(face, truth) for results, truth in runs for each in results for face in each.faces]
    errors = np.array([abs(face.position[2] - truth.position[2]) for face, truth in faces])
    sigmas = np.sqrt([face.pose_covariance[2, 2] for face, _ in faces])
    turns = [_degrees(face.orientation, truth.orientation) for face, truth in faces]
    return [
        f"{len(found)} of {len(runs)}",
        sum(not all(each.faces for each in results) for results in found),
        f"{np.mean([face.position_source != 'estimated' for face, _ in faces]):.0%}",
        f"{np.mean(errors / [truth.position[2] for _, truth in faces]):.1%}",
        f"{np.mean(errors < 2 * sigmas):.1%}; {max(errors / sigmas):.1f}",
        f"{np.mean(turns):.1f}°",
        sum(any("misaligned" in each.stereo_fault for each in results) for results in found),
    ]


def people() -> None:
    rows = []
    for wearing in ("", "mask"):
        runs = []
        for person in _people(wearing):
            views = [_STEREO.render(stamp, [person]) for stamp in _STAMPS]
            runs.append((_watch(frame for frame, _ in views), views[0][1][0]))
        rows.append([f"Stereo{', masked' * bool(wearing)}", *_row(runs)])
    exact = [_WITH_DEPTH.render(0, [person]) for person in _people()]
    for name, sensor in _SENSORS.items():
        runs = [(_watch(map(sensor.sense, _held(frame))), truth) for frame, (truth,) in exact]
        rows.append([name, *_row(runs)])
    header = ["Simulated people at 0.4 to 3 m", "Tracked", "Ever left out", "Measured"]
    header += ["Distance error", "Within two deviations; worst", "Turn error", "Called misaligned"]
    print_table(header, rows)


def real_pairs() -> None:
    sizes = ((320, 240), (640, 480))
    runs = [
        _watch(real_stereo.stream(*size, pair=pair, seconds=0.5))
        for size, pair in product(sizes, range(5))
    ]
    lost = sum(not all(each.faces for each in results) for results in runs)
    print_table(["The real pairs at two sizes: tracked", "Ever left out"], [[len(runs), lost]])


def kinect() -> None:
    """Real infrared stills at about 0.8 m, whose depth is shifted by 2 cm, and by 5 and 3 cm."""
    folder, rig = datasets.folder("kinect_ir"), Rig(Camera.ideal(512, 424, 365), rectified=True)
    pipeline, runs = Pipeline(rig=rig, stills=True), {}
    for name, label in json.loads((folder / "labels.json").read_text()).items():
        image, depth = np.vsplit(cv2.imread(str(folder / "images" / name), cv2.IMREAD_UNCHANGED), 2)
        image = cv2.convertScaleAbs(image, alpha=255 / np.quantile(image[image > 0], 0.995))
        frame = Frame(0, image, depth=depth / np.float32(1000), rig=rig)
        fitted = pipeline.fitter.fit(frame, pipeline.tracker.track(frame).faces[:1])
        for shift in ((0, 0), (0, 9), (14, -23)) if fitted else ():
            shifted = replace(frame, depth=np.roll(frame.depth, shift, (0, 1)))
            key = label["person"] in _TUNED_ON, shift
            runs.setdefault(key, []).append(pipeline.social.read(shifted, fitted))
    rows = []
    for (tuned, shift), found in runs.items():
        pairs = zip(found, runs[tuned, (0, 0)], strict=True)
        turns = [
            _degrees(face.orientation, other.orientation)
            for each, aligned in pairs
            for face, other in zip(each.faces, aligned.faces, strict=False)
        ]
        lost, named = sum(not s.faces for s in found), sum(bool(s.rig.fault) for s in found)
        turned = f"{np.mean(turns):.1f}°; {max(turns):.1f}°"
        rows.append(["Tuned on" if tuned else "Others", shift, len(found), lost, turned, named])
    header = ["Kinect people", "Shift in rows, columns", "Tracked", "Left out", "Turn; worst"]
    print_table([*header, "Called misaligned"], rows)


def _left_out(runs: Iterable[list[Result]]) -> str:
    last = [results[-1] for results in runs if results]
    return f"{sum(not each.faces for each in last)} of {len(last)}"


def prints() -> None:
    paths = [path for path in datasets.london("score") if path.parent.name == "neutral_front"]
    stills, cases = Pipeline(stills=True), []
    for number, (yaw, pitch) in product(range(4), _SLANTS):
        photo = datasets.read(paths[(number + yaw) % len(paths)])
        cases.append((photo, stills.process(photo, stamp=0).faces[0].landmarks[68:], yaw, pitch))
    columns = []
    distances = (0.4, 0.65, 0.9, 1.5)
    for z in distances:
        stereo = (
            _watch(scenes.printed(_STEREO, stamp, photo, eyes, z, *slant) for stamp in _STAMPS)
            for photo, eyes, *slant in cases
        )
        column = [_left_out(stereo)]
        sheets = [
            scenes.printed(_WITH_DEPTH, 0, photo, eyes, z, *slant, sheet=_A4)
            for photo, eyes, *slant in cases
        ]
        for sensor in _SENSORS.values():
            column.append(_left_out(_watch(map(sensor.sense, _held(each))) for each in sheets))
        columns.append(column)
    header = ["Life-size prints left out, slanted by up to 45°", *(f"{z} m" for z in distances)]
    print_table(header, list(zip(["Stereo", *_SENSORS], *columns, strict=True)))


if __name__ == "__main__":
    cv2.setNumThreads(1)
    parts = {part.__name__: part for part in (people, real_pairs, kinect, prints)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    for name in parser.parse_args().only:
        parts[name]()
