import errno
import io
import os
import threading
import time

import cv2
import numpy as np
import onnx
import pytest
from PIL import Image

from facetrack_ros import InputError, Pipeline, cli
from facetrack_ros.geometry import landmarks as lm
from facetrack_ros.geometry.similarity import as_complex, as_points
from facetrack_ros.networks.recogniser import Recogniser


def test_an_enrolled_name_comes_at_once_survives_a_restart_and_is_no_strangers(desk):
    (visitor,) = desk.start().see("astronaut", seconds=1.5)
    assert (visitor.name, desk.files()) == (None, [])
    desk.pipeline.enrol(visitor.id, "Alice")
    assert desk.see("astronaut", seconds=0.1)[0].name == "Alice"
    assert desk.events.count("recognised") == 1 and len(desk.files()) > 1
    assert desk.start().see("astronaut", yaw=8, seconds=0.6)[0].name == "Alice"
    assert desk.events == ["arrived", "recognised"] and "Alice is" in desk.result.summary
    assert desk.see("hopper")[0].name is None


@pytest.mark.parametrize("present", [True, False])
def test_after_forget_no_file_and_no_result_has_the_name(desk, cache, present):
    desk.save("Alice/1.jpg", desk.photo("astronaut"))
    (before,) = desk.start().see("astronaut")
    desk.see(*["astronaut"] * present, seconds=2)
    assert before.name == "Alice" and any(cache.rglob("*.npz"))
    desk.pipeline.forget("Alice")
    assert desk.files() == [] and not any(cache.rglob("*.npz"))
    desk.see(*["astronaut"] * present, seconds=0.1)
    assert [each.name for each in desk.result.people] == [None] * present
    (after,) = desk.see("astronaut")
    assert after.name is None and (after.id == before.id) == present


def test_a_name_that_another_program_forgets_goes_too(desk):
    desk.save("Alice/1.jpg", desk.photo("astronaut"))
    assert desk.start().see("astronaut")[0].name == "Alice"
    assert cli.main(["forget", "Alice", "--gallery", str(desk.folder)]) == 0
    assert any(desk.see("astronaut", seconds=0.3)[0].name is None for _ in range(100))


@pytest.mark.parametrize(
    "name", ["Zoë O'Neil", "李明", "../out", "/tmp/x", "..", "AC/DC", "50%2F", "=1+1"]
)
def test_a_name_is_any_text_and_stays_in_the_gallery(desk, tmp_path, name):
    desk.pipeline = desk.start().pipeline
    desk.pipeline.enrol(desk.see("hopper", seconds=0.4)[0].id, name)
    assert {each.name for each in tmp_path.iterdir()} == {"gallery", "cache"}
    assert all(each.count("/") == 1 for each in desk.files())
    assert desk.start().see("hopper", seconds=0.4)[0].name == name
    desk.pipeline.forget(name)
    assert desk.files() == []


def test_what_cannot_be_enrolled_or_forgotten_is_refused_with_its_cause(desk):
    desk.save("Alice/1.jpg", desk.photo("astronaut"))
    (alice,) = desk.start().see("astronaut")
    for arguments, cause in (
        ((alice.id, " "), "must be some text"),
        ((alice.id, "é" * 200), "too long"),
        ((alice.id, "Eve"), "is known as Alice"),
        (("f1", "Eve"), "no face 'f1' is in view"),
    ):
        with pytest.raises(InputError, match=cause):
            desk.pipeline.enrol(*arguments)
    with pytest.raises(InputError, match="no name 'Eve'"):
        desk.pipeline.forget("Eve")
    assert desk.files() == ["Alice/1.jpg"]
    with pytest.raises(InputError, match="need the settings"):
        Pipeline().enrol("f1", "Eve")


@pytest.mark.parametrize("failure", [OSError(errno.ENOSPC, "No space left"), KeyboardInterrupt()])
def test_an_enrolment_that_fails_leaves_the_gallery_whole(desk, monkeypatch, failure):
    desk.save("Alice/1.jpg", desk.photo("astronaut"))
    (grace,), calls = desk.start().see("hopper", seconds=1.5), iter([None])

    def fsync(_):
        if next(calls, failure):
            raise failure

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises((InputError, KeyboardInterrupt)):
        desk.pipeline.enrol(grace.id, "Grace")
    assert [each.name for each in desk.folder.iterdir()] == ["Alice"]


def test_photos_are_read_as_people_save_them_and_useless_ones_are_named(desk):
    large = cv2.resize(desk.photo("astronaut"), (4000, 3000))[..., ::-1]
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    Image.fromarray(np.rot90(large)).save(file, "JPEG", exif=exif)
    desk.save("Both/two.jpg", desk.photo("hopper", "astronaut"))
    desk.save("Room/none.jpg", desk.photo())
    desk.save("loose.jpg", desk.photo("hopper"))
    (desk.folder / "Zoe\u0308").mkdir()
    (desk.folder / "Zoe\u0308/IMG_1.JPG").write_bytes(file.getvalue())
    (desk.folder / "Zoe\u0308/._IMG_1.JPG").write_bytes(b"junk")
    (desk.folder / "Room/cut.jpg").write_bytes(file.getvalue()[:5000])
    assert desk.start().see("astronaut")[0].name == "Zoë"
    assert desk.see("hopper")[0].name is None
    told = [each for each in desk.result.warnings if "gallery" in each]
    causes = "loose.jpg is in no name's", "two.jpg is passed over: it shows 2", "cut off", "no face"
    assert [cause in each for cause, each in zip(causes, told, strict=True)] == [True] * 4


def test_a_second_start_reads_no_photo_and_a_damaged_cache_does_no_harm(desk, cache, monkeypatch):
    desk.save("Alice/1.jpg", desk.photo("astronaut"))
    desk.start()
    (file,) = cache.rglob("*.npz")
    assert b"Alice" not in file.read_bytes() and file.stat().st_mode & 0o077 == 0
    file.write_bytes(file.read_bytes()[:100])
    desk.start()
    monkeypatch.delattr("facetrack_ros.names.register.read_image")
    assert desk.start().see("astronaut")[0].name == "Alice"


def test_two_names_for_one_face_and_two_faces_for_one_name_are_in_doubt(desk):
    desk.save("Alice/1.jpg", desk.photo("astronaut"))
    assert [each.name for each in desk.start().see("astronaut", "astronaut")] == [None, None]
    desk.save("Twin/1.jpg", desk.photo("astronaut"))
    assert desk.start().see("astronaut")[0].name is None


def test_a_live_frame_never_waits_for_the_recogniser(desk, monkeypatch):
    desk.start()
    free, plain = threading.Event(), Recogniser.__call__
    monkeypatch.setattr(Recogniser, "__call__", lambda *given: free.wait(60) and plain(*given))
    monkeypatch.setattr(time, "monotonic", lambda: desk.stamp)
    assert len(desk.see("astronaut")) == 1
    free.set()


def test_a_calibrated_gaze_is_kept_with_the_name_whichever_comes_first(desk):
    def pitch():
        desk.see("astronaut", gaze_target=(0, 0.08, 0))
        return desk.result.faces[0].gaze_angles.pitch

    for order in ((0, 1), (1, 0)):
        desk.start()
        plain, face = pitch(), desk.result.faces[0].id
        pipeline = desk.pipeline
        steps = (pipeline.enrol, "Alice"), (pipeline.social.calibrate_gaze, (0, 0, 0))
        for act, given in (steps[each] for each in order):
            act(face, given)
        corrected = pitch()
        desk.start()
        assert abs(corrected - plain) > 2 and pitch() == pytest.approx(corrected, abs=0.3)
        desk.pipeline.forget("Alice")
        assert pitch() == pytest.approx(plain, abs=0.3) and desk.files() == []


def test_the_command_enrols_from_photos_and_names_what_it_tracks(desk, tmp_path, capsys):
    for name, heads in (("a.png", ["hopper"]), ("b.png", [])):
        cv2.imwrite(str(tmp_path / name), desk.photo(*heads))
    given = [word for name, value in desk.settings.items() for word in (f"--{name}", value)]
    photos = [str(tmp_path / name) for name in ("a.png", "b.png")]
    assert cli.main(["enrol", "Grace", photos[1], *given]) == 1
    assert cli.main(["enrol", "Grace", *photos, *given]) == 0
    assert "passed over b.png: it shows no face" in capsys.readouterr().err
    assert cli.main(["track", photos[0], *given]) == 0
    assert '"name":"Grace"' in capsys.readouterr().out


def test_sfaces_input_is_made_as_opencv_makes_it(desk, recogniser):
    image = desk.photo("astronaut", roll=15)
    points = as_complex(Pipeline().process(image, stamp=0).faces[0].landmarks)
    five = as_points(np.r_[lm.eye_centres(points), points[[30, 48, 54]]])
    face = np.r_[0, 0, 0, 0, five.ravel(), 1].astype(np.float32)[None]
    theirs = cv2.FaceRecognizerSF.create(flattener(desk.folder), "").alignCrop(image, face)
    assert cv2.absdiff(Recogniser(recogniser).crop(image, points), theirs).mean() < 3


def flattener(path):
    text = """<ir_version: 7, opset_import: ["" : 11]>
        flat (float[1, 3, 112, 112] x) => (float[1, 37632] y) {y = Flatten(x)}"""
    onnx.save(onnx.parser.parse_model(text), f"{path}.onnx")
    return f"{path}.onnx"


def test_a_file_that_is_no_known_recogniser_is_refused(tmp_path):
    for settings, cause in (
        ({"recogniser": flattener(tmp_path / "flat")}, "neither"),
        ({"recogniser": __file__}, "not an ONNX network"),
        ({"recogniser": str(tmp_path / "none")}, "cannot be read"),
        ({"gallery": str(tmp_path)}, "needs a recogniser"),
    ):
        with pytest.raises(InputError, match=cause):
            Pipeline(**settings)
