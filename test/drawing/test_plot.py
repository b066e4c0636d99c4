import pickle
from dataclasses import replace

import cv2
import numpy as np
import pytest

from facetrack_ros.drawing.plot import ShapePlot


@pytest.fixture
def face(make_face):
    return make_face()


def with_shape(face, feature, **changes):
    return replace(face, shapes={**face.shapes, feature: replace(face.shapes[feature], **changes)})


def test_the_curve_is_the_first_parameter_and_breaks_while_the_face_is_away(face):
    plot = ShapePlot()
    for index in range(30):
        talking = with_shape(face, "mouth", b=np.array([index / 10]))
        plot.add(1000 + index / 10, [] if 10 <= index < 20 else [talking])
    times, values = plot.figure().axes[0].lines[0].get_data()
    np.testing.assert_allclose(values, times, atol=1e-9)
    assert np.isnan(values).sum() == 1
    assert values[-1] == pytest.approx(2.9)


def test_a_long_recording_keeps_its_size_and_a_blink_of_one_frame(face):
    plot = ShapePlot()
    blink = with_shape(face, "right_eye", b=np.array([3.0, 0]), model="right_eye_closed")
    for index in range(9000):
        plot.add(index / 30, [blink if index == 301 else face])
    right_eye, left_eye = plot.figure().axes[1:3]
    times, values = right_eye.lines[0].get_data()
    assert len(times) <= 4000
    assert times[values == 3] == pytest.approx([10], abs=0.3)
    (shading,) = right_eye.collections[0].get_paths()
    assert shading.vertices[:, 0] == pytest.approx(10, abs=0.3)
    assert not left_eye.collections[0].get_paths()


def test_passers_by_neither_grow_the_plot_nor_push_out_the_main_face(face):
    plot, sizes = ShapePlot(), []
    for index in range(500):
        plot.add(index, [face] if index < 20 else [replace(face, id=f"passer_{index}")])
        if index in (100, 499):
            sizes.append(len(pickle.dumps(plot)))
    assert sizes[1] < 1.01 * sizes[0]
    assert plot.figure().axes[0].lines[0].get_label() == "face_0 P1"


def test_time_runs_on_when_a_recording_loops(face):
    plot = ShapePlot()
    for stamp in (5.0, 5.1, 5.2, 5.0, 5.1):
        plot.add(stamp, [face])
    times = plot.figure().axes[0].lines[0].get_xdata()
    assert times[::2] == pytest.approx([0, 0.1, 0.2, 0.2, 0.3])


def test_a_recording_without_faces_still_gives_a_picture(tmp_path):
    ShapePlot().save(tmp_path / "plot.png")
    assert cv2.imread(str(tmp_path / "plot.png")).shape == (990, 1100, 3)
