import shutil
import subprocess
import sys

import numpy as np
import onnx
import pytest

from facetrack_ros import InputError
from facetrack_ros.models import model_path
from facetrack_ros.networks import litert
from facetrack_ros.networks.runtime import Network, OnnxSession

OWN = model_path("face.onnx").parent
NAMES = ("face", "eye", "mouth", "gaze", "expression", "blendshapes")
needs_litert = pytest.mark.skipif(not litert.available(), reason="needs LiteRT")


def crops(count, shape):
    return np.random.default_rng(count).standard_normal((count, *shape), np.float32)


def retrained(folder):
    """Writes a gaze network whose every output is greater by 1."""
    model = onnx.load(OWN / "gaze.onnx")
    (bias,) = (
        each for each in model.graph.initializer if each.name == model.graph.node[-1].input[2]
    )
    bias.CopyFrom(onnx.numpy_helper.from_array(onnx.numpy_helper.to_array(bias) + 1, bias.name))
    onnx.save(model, folder / "gaze.onnx")


@pytest.mark.parametrize("name", NAMES)
def test_each_translation_is_of_the_shipped_network(name):
    source = (OWN / f"{name}.onnx").read_bytes()
    assert litert.fingerprint(source) in (OWN / f"{name}.tflite").read_bytes()


@needs_litert
@pytest.mark.parametrize("name", NAMES)
def test_both_runtimes_give_the_same_outputs_for_any_number_of_crops(name):
    lite, reference = litert.LiteSession(OWN / f"{name}.tflite"), OnnxSession(OWN / f"{name}.onnx")
    assert list(lite.shape) == reference.shape
    for count in (1, 8, 2):
        images = crops(count, lite.shape)
        wanted = reference.run(images)
        # One activation that rounds the other way moves every output a little.
        assert abs(lite.run(images) - wanted).mean() < 0.03 * abs(wanted).mean()


@needs_litert
def test_a_later_call_leaves_earlier_outputs_alone():
    network, images = Network("eye"), crops(2, (40, 40))
    first = network(images[:1])
    kept = first.copy()
    network(images[1:])
    np.testing.assert_array_equal(first, kept)


def test_a_retrained_network_is_not_replaced_by_an_earlier_translation(tmp_path):
    shutil.copy(OWN / "gaze.tflite", tmp_path)
    retrained(tmp_path)
    images = crops(1, (48, 96))
    wanted = OnnxSession(OWN / "gaze.onnx").run(images) + 1
    np.testing.assert_allclose(Network("gaze", str(tmp_path))(images), wanted, atol=1e-4)


@needs_litert
def test_a_retrained_network_can_be_translated(tmp_path):
    from training.networks.translate import translated

    retrained(tmp_path)
    (tmp_path / "gaze.tflite").write_bytes(translated(tmp_path / "gaze.onnx"))
    assert litert.stands_in(tmp_path / "gaze.tflite", tmp_path / "gaze.onnx")
    images = crops(1, (48, 96))
    wanted = Network("gaze")(images) + 1
    np.testing.assert_allclose(Network("gaze", str(tmp_path))(images), wanted, atol=1e-4)


@needs_litert
def test_a_damaged_translation_is_named(tmp_path):
    shutil.copy(OWN / "gaze.onnx", tmp_path)
    (tmp_path / "gaze.tflite").write_bytes(litert.fingerprint((OWN / "gaze.onnx").read_bytes()))
    with pytest.raises(InputError, match="gaze.tflite is not a LiteRT network"):
        Network("gaze", str(tmp_path))


@pytest.mark.parametrize(("before", "printed"), [("pass", b"after"), ("os.close(2)", b"")])
def test_loading_prints_nothing_and_leaves_stderr_as_it_was(before, printed):
    code = f"""
import contextlib, os
from facetrack_ros.networks.runtime import Network
{before}
Network("face")
with contextlib.suppress(OSError):
    os.write(2, b"after")
"""
    command = [sys.executable, "-c", code]
    assert (
        subprocess.run(command, cwd=OWN.parents[1], capture_output=True, check=True).stderr
        == printed
    )
