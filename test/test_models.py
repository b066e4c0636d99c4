import shutil

import numpy as np
import onnx
import pytest

from facetrack_ros import InputError, Pipeline
from facetrack_ros.models import load_arrays, model_path, save_arrays
from facetrack_ros.networks import litert
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

OWN = model_path("social.npz").parent
FRAME, _ = SimulatedCamera(320, 240, 400, baseline=0).render(0, [Person(position=(0, 0, 0.5))])


def test_the_models_stay_under_12_mb():
    assert sum(file.stat().st_size for file in OWN.iterdir() if file.is_file()) < 12_000_000


@pytest.mark.parametrize("preset", ["default", "paper"])
def test_a_folder_as_0_1_0_wrote_it_is_used_and_the_package_adds_what_it_lacks(tmp_path, preset):
    newer = shutil.ignore_patterns("gaze.*", "expression.*", "identity.*", "__*")
    folder = shutil.copytree(OWN, tmp_path / "models", ignore=newer)
    social = load_arrays("social.npz")
    social["paper_measures"] = np.c_[social["paper_measures"][:, :4], np.zeros(144)]
    social[f"{preset}_creases"], social[f"{preset}_turn_sigma"] = np.zeros(384), np.full(3, 1.0)
    save_arrays(folder / "social.npz", **social)
    (face,) = Pipeline(models=str(folder), preset=preset).process_frame(FRAME).faces
    assert face.pose_covariance[5, 5] >= 1
    assert (face.gaze_state, face.expression) == ("measured", "neutral")


def test_a_folder_without_any_model_is_a_mistake(tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(InputError, match="holds no model file"):
        Pipeline(models=str(tmp_path))


def test_a_damaged_model_is_named_and_not_replaced_by_the_packages(tmp_path):
    (tmp_path / "gaze.onnx").write_bytes(b"not a network")
    with pytest.raises(InputError, match="gaze.onnx is not an ONNX network"):
        Pipeline(models=str(tmp_path))


def test_networks_that_state_one_shape_are_migrated_and_give_the_same_faces(tmp_path, monkeypatch):
    monkeypatch.setattr(litert, "available", lambda: False)
    for path in OWN.glob("*.onnx"):
        model = onnx.load(path)
        for axis, size in zip(
            model.graph.input[0].type.tensor_type.shape.dim, (1, 1, 96, 96), strict=True
        ):
            axis.dim_value = axis.dim_value or size
        onnx.save(onnx.shape_inference.infer_shapes(model), tmp_path / path.name)
    (old,), (new,) = (
        Pipeline(models=each).process_frame(FRAME).faces for each in (str(tmp_path), "")
    )
    np.testing.assert_array_equal(old.landmarks, new.landmarks)
