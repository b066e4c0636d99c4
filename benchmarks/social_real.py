"""Distance, head pose, eye contact, closed eyes, smiles and speech on real images."""

from __future__ import annotations

import argparse
import json
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial.transform import Rotation

from benchmarks.clips import SPOKEN, frames
from benchmarks.methods import print_table
from facetrack_ros import Pipeline
from facetrack_ros.common.arrays import Array
from facetrack_ros.faces import Face
from facetrack_ros.models import load_arrays
from facetrack_ros.networks.expression import HEAD_SIZES
from facetrack_ros.social.head import MODEL
from facetrack_ros.social.reading import CLOSED
from facetrack_ros.stereo.calibration import make_rig, read_cameras
from training import datasets
from training.classical.head_model import align
from training.classical.social_photos import padded, pan_and_tilt
from training.labelling.teacher import Teacher

#: HELEN's eyes count as open where the human-labelled lids are this share of the width apart.
_OPEN = 0.2
_AGES = {"0-2": 0, "3-9": 1, "10-19": 2}


def pupil_distances(preset: str) -> None:
    folder = datasets.folder("stereo")
    rig = make_rig(*read_cameras([folder / "left.yaml", folder / "right.yaml"]))
    stretched = rig.camera("right").p * (1, 1, 1, 1.25)
    rigs = rig, replace(rig, right=replace(rig.camera("right"), p=stretched))
    rows = []
    for left, right in zip(
        *(sorted((folder / s).iterdir()) for s in ("left", "right")), strict=True
    ):
        cells = []
        for each in rigs:
            pipeline = Pipeline(rig=each, stills=True, preset=preset)
            (face,) = pipeline.process(
                datasets.read(left), right=datasets.read(right), stamp=0
            ).faces
            cells += [face.position[2], face.pupil_distance or np.nan]
        depth, pupils, _, longer = cells
        rows.append(
            [left.stem, f"{depth:.3f} m", f"{1000 * pupils:.1f} mm", f"{longer / pupils - 1:+.1%}"]
        )
    print_table(["Pair", "Depth", "Pupil distance", "With a baseline declared 25% longer"], rows)


def _pan_and_tilt(forward: Array) -> Array:
    x, y, z = forward
    return np.degrees([np.arctan2(-x, -z), np.arcsin(-y)])


def head_pose(faces: dict[Path, Face | None]) -> None:
    """MediaPipe's pose is the rotation that lays its own average face on its 3D points."""
    teacher, shape = Teacher(stills=True), load_arrays(MODEL)["shape"]
    errors = np.full((2, len(faces), 2), np.nan)
    for i, (path, face) in enumerate(faces.items()):
        if face:
            forward = Rotation.from_quat(face.orientation).apply((1, 0, 0))
            errors[0, i] = _pan_and_tilt(forward) - pan_and_tilt(path)
        for points in teacher.faces(datasets.read(path)):
            errors[1, i] = _pan_and_tilt(-align(shape, points)[0][:, 2]) - pan_and_tilt(path)
    both = np.isfinite(errors).all(axis=(0, 2))
    rows = []
    for name, each in zip(("facetrack_ros", "MediaPipe"), errors, strict=True):
        pan, tilt = np.abs(each[both] - np.median(each[both], axis=0)).mean(axis=0)
        found = f"{np.isfinite(each[:, 0]).sum()}/{len(faces)}"
        rows.append([name, found, f"{pan:.1f}°", f"{tilt:.1f}°"])
    print_table(["Pointing'04", "Found", "Pan error", "Tilt error"], rows)


def lip_activity(preset: str) -> None:
    """Each GRID clip is one sentence with silence before and after."""
    delays, during = [], []
    for path in datasets.clips("grid"):
        (images, rate), pipeline, spoken = frames(path), Pipeline(preset=preset), SPOKEN[path.stem]
        results = [pipeline.process(image, stamp=i / rate) for i, image in enumerate(images)]
        active = [i for i, r in enumerate(results) if any(f.lip_activity.active for f in r.faces)]
        if active:
            delays.append(np.subtract((active[0], active[-1]), (spoken[0], spoken[-1])) / rate)
        during += [i in active for i in spoken]
    start, end = np.median(delays, axis=0)
    row = [
        f"{len(delays)}/{len(SPOKEN)}",
        f"{start:+.2f} s",
        f"{end:+.2f} s",
        f"{np.mean(during):.0%}",
    ]
    print_table(["Sentences with lip activity", "Its start", "Its end", "Speech covered"], [row])


def head_sizes(preset: str) -> None:
    """What one camera takes the heads of each age to be, against what is typical of that age."""
    pipeline, rows = Pipeline(stills=True, preset=preset, max_faces=1), []
    for path in datasets.fairface("score"):
        for face in pipeline.process(datasets.read(path), stamp=0).faces:
            sigma = np.sqrt(np.trace(face.pose_covariance[:3, :3])) / np.linalg.norm(face.position)
            size = np.linalg.norm(face.points_3d[36] - face.points_3d[45])
            rows.append((_AGES.get(datasets.fairface_groups()[path]["age"], 3), size, sigma))
    ages, sizes, sigmas = np.array(rows).T
    sizes, table = sizes / np.median(sizes[ages == 3]), []
    for age, name in enumerate([*_AGES, "20 or more"]):
        size, sigma, typical = sizes[ages == age], sigmas[ages == age], HEAD_SIZES[age]
        covered = np.mean(abs(typical / size - 1) < 2 * sigma)
        table.append(
            [
                name,
                len(size),
                typical,
                f"{np.median(size):.2f}",
                f"{np.median(sigma):.0%}",
                f"{covered:.0%}",
            ]
        )
    print_table(["Age", "Faces", "Typical head", "Taken as", "Deviation", "Within two"], table)


def _contact(face: Face | None) -> bool | None:
    return face and face.eye_contact.active


def _smile(face: Face | None) -> bool | None:
    return face and face.smile.active


def _neutral(face: Face | None) -> bool | None:
    return face.expression == "neutral" if face and face.expression else None


def _brows_move(face: Face | None) -> bool | None:
    return face and (face.frown.active or face.brow_raise.active)


def _closed(face: Face | None) -> bool | None:
    known = [each for each in face.eye_openness if each is not None] if face else []
    return bool(np.mean(known) < CLOSED) if known else None


def _row(name: str, answers: list[bool | None], truth: bool) -> list[str]:
    right, unknown = answers.count(truth), answers.count(None)
    wrong = len(answers) - right - unknown
    return [name, str(len(answers)), f"{right / len(answers):.1%}", str(wrong), str(unknown)]


def _has_open_eyes(points: Array) -> bool:
    eyes = points[36:48].reshape(2, 6, 2)
    gaps = np.linalg.norm(eyes[:, [1, 2]] - eyes[:, [5, 4]], axis=2).mean(axis=1)
    return bool((gaps > _OPEN * np.linalg.norm(eyes[:, 0] - eyes[:, 3], axis=1)).all())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", default="default")
    preset = parser.parse_args().preset
    cv2.setNumThreads(1)
    pipeline = Pipeline(stills=True, preset=preset)

    def read(image: Array, near: Array | None = None) -> Face | None:
        """The face nearest to a pixel, or else the largest."""
        faces = pipeline.process(image, stamp=0).faces
        if near is not None:
            faces = tuple(sorted(faces, key=lambda f: np.linalg.norm(f.landmarks[30] - near)))
        return faces[0] if faces else None

    pupil_distances(preset)
    pointing = {path: read(datasets.read(path)) for path in datasets.pointing04("score")}
    head_pose(pointing)

    london = {path: read(datasets.read(path)) for path in datasets.london("score")}
    smiling = [face for path, face in london.items() if "smiling" in path.parent.name]
    neutral = [face for path, face in london.items() if "neutral" in path.parent.name]
    turned = [face for path, face in pointing.items() if max(map(abs, pan_and_tilt(path))) >= 30]
    folder = datasets.folder("helen")
    points = {k: np.array(v) for k, v in json.loads((folder / "labels.json").read_text()).items()}
    helen = {name: read(datasets.read(folder / name), points[name][30]) for name in points}
    picked = json.loads(Path(__file__).with_name("helen_gaze.json").read_text())
    at_lens = [helen[name] for name in picked["turned_head_looking_at_lens"]]
    away = [helen[name] for name in picked["frontal_head_looking_away"]]
    awake = [face for name, face in helen.items() if _has_open_eyes(points[name])]
    crops = sorted(datasets.folder("closed_eyes").iterdir())
    asleep = [read(padded(datasets.read(path))[0]) for path in crops]
    questions = [
        ("Eye contact: London, looking at the lens", _contact, london.values(), True),
        ("No eye contact: Pointing'04, turned 30° or more", _contact, turned, False),
        ("Eye contact: HELEN, turned head looking at the lens", _contact, at_lens, True),
        ("No eye contact: HELEN, frontal head looking away", _contact, away, False),
        ("Closed eyes: Closed Eyes in the Wild", _closed, asleep, True),
        ("Open eyes: HELEN", _closed, awake, False),
        ("Open eyes: London", _closed, london.values(), False),
        ("Smile: London, smiling", _smile, smiling, True),
        ("No smile: London, neutral", _smile, neutral, False),
        ("`neutral`: London, neutral", _neutral, neutral, True),
        ("No frown or raised brow: London, neutral", _brows_move, neutral, False),
    ]
    rows = [_row(name, list(map(ask, faces)), truth) for name, ask, faces, truth in questions]
    print_table(["Truth", "Photos", "Right", "Wrong", "Unknown or not found"], rows)
    lip_activity(preset)
    head_sizes(preset)


if __name__ == "__main__":
    main()
