"""Distance, head pose, gaze and expression against the simulator's exact truth."""

from __future__ import annotations

from dataclasses import replace

import cv2
import numpy as np

from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.head import Head
from facetrack_ros.simulation.people import CHILD, Person
from training.classical.social_photos import glancing, studio_heads
from training.labelling.teacher import Teacher

_IRIS = 0.0117  # metres across, as MediaPipe Iris assumes
_IRIS_RIMS = ((469, 471), (474, 476))


def _iris_depth(teacher: Teacher, image: Array, centre: Array, side: int, focal: float) -> float:
    """MediaPipe's estimate. Its detector misses far faces, so it gets a crop around the face."""
    meshes = teacher.meshes(cv2.getRectSubPix(image, (side, side), tuple(centre.round() + 0.5)))
    if not meshes:
        return np.nan
    widths = [np.linalg.norm(meshes[0][a, :2] - meshes[0][b, :2]) for a, b in _IRIS_RIMS]
    return focal * _IRIS / float(np.mean(widths))


def _percent(errors: list[float]) -> str:
    return f"{100 * np.nanmean(np.abs(errors)):.2f} / {100 * np.nanmax(np.abs(errors)):.2f}"


def distance(heads: list[Head]) -> None:
    camera, rng = SimulatedCamera(640, 480, 600, 0.06), np.random.default_rng(0)
    pipeline, teacher = Pipeline(rig=camera.rig, stills=True), Teacher(stills=True)
    rows = []
    for z in (0.5, 1.0, 2.0):
        for name, size in (("adult", 1.0), ("child", CHILD)):
            stereo, single, iris, covered = [], [], [], 0
            for head in heads:
                position = z * np.array([*rng.uniform(-0.15, 0.15, 2), 1])
                person = replace(glancing(head, position, rng, 20), size=size)
                frame, (truth,) = camera.render(rng.uniform(0, 100), [person])
                for face in pipeline.process_frame(frame).faces[:1]:
                    if face.position_source == "stereo":
                        stereo.append(face.position[2] / z - 1)
                    (alone,) = pipeline.social.read(replace(frame, right=None), [face]).faces
                    single.append(alone.position[2] / z - 1)
                    covered += (alone.position[2] - z) ** 2 < 4 * alone.pose_covariance[2, 2]
                side = 2 * round(120 / z)
                found = _iris_depth(teacher, frame.left, truth.landmarks[30], side, 600)
                iris.append(found / truth.points_3d[68:, 2].mean() - 1)
            measured = f"{len(stereo)}/{len(heads)}"
            errors = map(_percent, (stereo, iris, single))
            rows.append([f"{z:g} m, {name}", measured, *errors, f"{covered}/{len(heads)}"])
    print("Depth error in %, mean / worst\n")
    print_table(
        ["Face", "Measured", "Stereo", "MediaPipe iris", "One camera", "Within two deviations"],
        rows,
    )


def gaze(heads: list[Head]) -> None:
    camera, rng = SimulatedCamera(1280, 720, 900, 0.06), np.random.default_rng(1)
    pipeline = Pipeline(rig=camera.rig, stills=True)
    errors: dict[str, list[float]] = {}
    for stamp, head in enumerate(heads * 8):
        position = np.array([rng.uniform(-0.3, 0.3), rng.uniform(-0.15, 0.1), 1])
        frame, (truth,) = camera.render(stamp, [glancing(head, position, rng, 25)])
        for face in pipeline.process_frame(frame).faces[:1]:
            (alone,) = pipeline.social.read(replace(frame, right=None), [face]).faces
            for name, each in (("stereo", face), ("one camera", alone)):
                turn = 2 * np.arccos(min(1, abs(each.orientation @ truth.orientation)))
                errors.setdefault(f"Head orientation, {name}", []).append(turn)
            if face.gaze is not None:
                errors.setdefault("Gaze", []).append(np.arccos(face.gaze @ truth.gaze))
            straight = np.arccos(truth.rotation[:, 0] @ truth.gaze)
            errors.setdefault("The true head direction taken as gaze", []).append(straight)
    rows = [
        [name, f"{len(each)}/{8 * len(heads)}"]
        + [f"{value:.1f}°" for value in np.degrees([np.mean(each), np.percentile(each, 95)])]
        for name, each in errors.items()
    ]
    print_table(["Angle", "Known", "Mean error", "95th percentile"], rows)


def expressions(heads: list[Head]) -> None:
    """Each person is watched at rest for 2 s, then turns the head and makes each face."""
    camera, rng = SimulatedCamera(320, 320, 600, baseline=0), np.random.default_rng(2)
    faces = {"smile": 1.0, "mouth_opening": 0.012, "brow_raise": 1.0, "frown": 1.0}
    signals = ("smile", "mouth_open", "brow_raise", "frown")
    shown = {"rest": {}} | {name: {name: amount} for name, amount in faces.items()}
    counts = {name: np.zeros(len(signals), int) for name in shown}
    for head in heads:
        pipeline, rest = Pipeline(rig=camera.rig), Person(head, (0, -0.02, 0.7))
        stamps = iter(np.arange(100) / 5)
        for _ in range(10):
            pipeline.process_frame(camera.render(next(stamps), [rest])[0])
        for name, change in shown.items():
            person = replace(rest, yaw=rng.uniform(-25, 25), pitch=rng.uniform(-15, 15), **change)
            for _ in range(2):
                result = pipeline.process_frame(camera.render(next(stamps), [person])[0])
            for face in result.faces[:1]:
                counts[name] += [bool(getattr(face, signal).active) for signal in signals]
    rows = [[f"`{name}`", *map(str, count)] for name, count in counts.items()]
    print_table([f"Shown, of {len(heads)} people", *(f"`{signal}`" for signal in signals)], rows)


def silence(heads: list[Head]) -> None:
    """People who nod and shake their heads for 3 s with closed lips."""
    camera, active = SimulatedCamera(200, 200, 600, baseline=0), []
    for head, z in zip(heads, (0.7, 1.0, 1.5, 2.0), strict=False):
        pipeline = Pipeline(rig=camera.rig)
        for t in np.arange(90) / 30:
            person = Person(head, (0, -0.02, z), 25 * np.sin(3 * t), 12 * np.sin(5 * t))
            faces = pipeline.process_frame(camera.render(t, [person])[0]).faces
            active += [bool(face.lip_activity.active) for face in faces]
    row = [len(active), f"{np.mean(active):.1%}"]
    print_table(["Frames of silent, moving heads at 0.7 to 2 m", "With lip activity"], [row])


def nods(heads: list[Head]) -> None:
    """Resting faces that nod by 8 degrees each way, twice in a second."""
    camera, shown = SimulatedCamera(240, 240, 600, baseline=0), []
    for head in heads:
        pipeline = Pipeline(rig=camera.rig)
        for t in np.arange(30) / 30:
            person = Person(head, (0, -0.02, 0.8), pitch=8 * np.sin(4 * np.pi * t))
            for f in pipeline.process_frame(camera.render(t, [person])[0]).faces:
                signals = (f.smile, f.brow_raise, f.frown)
                shown.append([*(bool(s.active) for s in signals), f.expression != "neutral"])
    header = ["Frames of nodding heads", "`smile`", "`brow_raise`", "`frown`", "Not `neutral`"]
    print_table(header, [[len(shown), *np.sum(shown, axis=0)]])


def glances(heads: list[Head]) -> None:
    """How far a still head seems to turn when its eyes look 20 degrees aside, up or down."""
    camera, turns = SimulatedCamera(240, 240, 600, baseline=0), []
    pipeline = Pipeline(rig=camera.rig, stills=True)
    for head in heads:
        targets = [(x, y - 0.02, 0) for x, y in ((0, 0), (0.3, 0), (-0.3, 0), (0, 0.3), (0, -0.3))]
        frames = [
            camera.render(0, [Person(head, (0, -0.02, 0.8), gaze_target=t)])[0] for t in targets
        ]
        ahead, *others = (pipeline.process_frame(frame).faces[0].orientation for frame in frames)
        turns += [np.degrees(2 * np.arccos(min(1, abs(ahead @ each)))) for each in others]
    row = [len(turns), f"{np.mean(turns):.2f}°", f"{max(turns):.1f}°"]
    print_table(["Glances", "Mean turn of the head", "Largest"], [row])


def main() -> None:
    cv2.setNumThreads(1)
    heads = list(studio_heads("score"))
    distance(heads)
    gaze(heads)
    expressions(heads)
    silence(heads)
    nods(heads)
    glances(heads)


if __name__ == "__main__":
    main()
