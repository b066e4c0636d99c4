"""Quick guards on real photos and clips. The benchmarks give the full figures."""

import csv

import cv2
import numpy as np
import pytest

from benchmarks import clips, methods
from facetrack_ros.geometry import landmarks as lm
from training import datasets

pytestmark = pytest.mark.usefixtures("data")


@pytest.fixture(scope="module")
def stills():
    return methods.ours(stills=True)


def test_points_on_photos_in_the_wild(stills):
    images, truths = zip(*methods.helen()[::4], strict=True)
    found = np.array(
        [methods.matching(stills(i, 0), t) for i, t in zip(images, truths, strict=True)]
    )
    assert np.isnan(found[:, 0, 0]).sum() <= 2
    assert np.nanmean(methods.point_errors(found, np.array(truths))[:, lm.INNER]) < 2.75


def test_dark_skin_in_dim_tinted_light_is_found_as_often_as_other_faces(stills, data):
    with (data / "fairface" / "labels.csv").open(newline="") as file:
        rows = [row for row in csv.DictReader(file) if row["file"].startswith("val/")]

    def share(race, light):
        images = [datasets.read(data / "fairface" / r["file"]) for r in rows if r["race"] == race]
        return np.mean([bool(stills((image * light).astype(np.uint8), 0)) for image in images])

    assert share("Black", (0.15, 0.3, 0.4)) >= max(share("White", 1) - 0.05, 0.88)


def test_heads_turned_by_60_degrees_are_found(stills):
    paths = [path for path in datasets.pointing04("score") if path.stem.endswith("60")]
    assert np.mean([len(stills(datasets.read(path), 0)) == 1 for path in paths]) >= 0.9


def test_empty_rooms_have_no_faces(stills):
    assert sum(len(stills(datasets.read(path), 0)) for path in datasets.rooms("score")[::2]) <= 1


def test_a_signer_is_held_and_neither_hands_nor_a_printed_skull_are_faces(data):
    method, (images, rate) = (
        methods.ours(stills=False),
        clips.frames(data / "clips/intel/again.mkv"),
    )
    assert [len(method(image, i / rate)) for i, image in enumerate(images)] == [1] * len(images)


def test_a_grey_camera_gives_nearly_the_points_of_a_colour_one(stills):
    image = datasets.read(datasets.london("score")[0])
    (colour,), (grey,) = stills(image, 0), stills(cv2.cvtColor(image, cv2.COLOR_BGR2GRAY), 0)
    assert np.abs(colour - grey)[lm.INNER].mean() < 0.01 * lm.eye_distance(colour)
