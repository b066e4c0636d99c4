"""What a pipeline still holds of a visitor who has gone."""

import gc
import types
from dataclasses import replace

import numpy as np
import pytest

from facetrack_ros import Pipeline
from facetrack_ros.networks.identity import LENGTH
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

CAMERA = SimulatedCamera(320, 240, 400, depth=True)
ROOM, VISIT = (CAMERA.render(0, each)[0] for each in ([], [Person(position=(0, -0.02, 0.55))]))
PARTNERS = {"one camera": ("right", "depth"), "stereo": ("depth",), "depth": ("right",)}


def held(thing):
    """Every array and text that can be reached from it."""
    seen, todo = {}, [thing]
    while todo:
        each = todo.pop()
        if id(each) not in seen and not isinstance(
            each, type | types.ModuleType | types.FunctionType
        ):
            seen[id(each)] = each
            todo += gc.get_referents(each) + ([each.base] if isinstance(each, np.ndarray) else [])
    return [each for each in seen.values() if isinstance(each, np.ndarray | str)]


def descriptors(things):
    return sum(np.shape(each)[-1:] == (LENGTH,) and each.dtype == "f4" for each in things)


def play(pipeline, frames, absent=()):
    blank = dict.fromkeys(absent)
    return [pipeline.process_frame(replace(f, stamp=i / 10, **blank)) for i, f in enumerate(frames)]


@pytest.mark.parametrize("absent", PARTNERS.values(), ids=PARTNERS)
@pytest.mark.parametrize("preset", ["default", "paper"])
def test_no_picture_outlasts_a_visit_by_more_than_2_s(preset, absent):
    def pictures(frames):
        pipeline = Pipeline(preset=preset)
        results = play(pipeline, frames + [ROOM] * 22, absent)
        arrays = [each for each in held(pipeline) if isinstance(each, np.ndarray)]
        # Numbers about a face are float64, and descriptors have a length of their own.
        found = (
            a for a in arrays if a.dtype in ("u1", "f4") and a.size > 70 and a.shape[-1] != LENGTH
        )
        return {each.tobytes(): each.shape for each in found}, results

    (unvisited, _), (visited, results) = pictures([ROOM] * 8), pictures([VISIT] * 8)
    assert results[7].faces and results[-1].people
    assert [shape for pixels, shape in visited.items() if pixels not in unvisited] == []


@pytest.mark.parametrize(("memory", "kept"), [(60, True), (1, False), (0, False)])
def test_descriptors_and_all_else_go_after_id_memory(memory, kept):
    pipeline = Pipeline(id_memory=memory)
    name = play(pipeline, [VISIT] * 8 + [ROOM] * 12)[7].faces[0].id
    arrays = held(pipeline)
    assert (descriptors(arrays) > descriptors(held(Pipeline()))) == kept
    stages = pipeline.tracker.method._lost, pipeline.social._people, pipeline.people._visitors
    assert [name in each for each in stages] == [kept] * 3


def test_with_a_gallery_no_picture_outlasts_a_visit_and_nothing_is_written(recogniser, tmp_path):
    def pictures(frames):
        pipeline = Pipeline(recogniser=recogniser, gallery=str(tmp_path / "gallery"))
        play(pipeline, frames, ("right", "depth"))
        return sum(np.shape(each) in ((256, 256, 3), (112, 112, 3)) for each in held(pipeline))

    assert pictures([VISIT] * 8) > 0 == pictures([VISIT] * 8 + [ROOM] * 5)
    assert list(tmp_path.iterdir()) == []
