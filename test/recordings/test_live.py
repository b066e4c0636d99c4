"""`facetrack track` on a stream that is served on loopback."""

import json
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import cv2
import pytest

from facetrack_ros import cli
from facetrack_ros.recordings.live import LiveRecording, is_live
from facetrack_ros.simulation.camera import SimulatedCamera
from facetrack_ros.simulation.people import Person

JPEG = cv2.imencode(".jpg", SimulatedCamera(320, 240, 400, 0).render(0, [Person()])[0].left)[1]


class Camera(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
        self.end_headers()
        with suppress(OSError):
            for _ in range(20 if "short" in self.path else 10**5):
                head = f"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {JPEG.size}\r\n\r\n"
                self.wfile.write(head.encode() + JPEG.tobytes() + b"\r\n")
                time.sleep(1 / 30)

    def log_message(self, *_):
        pass


@pytest.fixture
def address(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Camera) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://me:secret@127.0.0.1:{server.server_port}/video"
        server.shutdown()


def test_ctrl_c_keeps_the_results_and_no_password(address, tmp_path):
    out = tmp_path / "out.jsonl"
    command = [sys.executable, "-m", "facetrack_ros.cli", "track", address, "--out", out]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as run:
        while run.poll() is None and not any(f.stat().st_size for f in tmp_path.glob(".*/*.jsonl")):
            time.sleep(0.05)
        run.send_signal(signal.SIGINT)
        said = run.stderr.read()
    assert run.returncode == 0 and "secret" not in said + out.read_text()
    assert all(len(json.loads(line)["faces"]) == 1 for line in out.read_text().splitlines())


def test_a_slow_reader_gets_the_newest_frame_and_the_end_is_named(address):
    live = LiveRecording(f"{address}/short", None)
    shots = live.shots()
    first = next(shots)
    while not live.notes:
        time.sleep(0.05)
    assert [first.index, *(each.index for each in shots)][-1:] == [19]
    assert next(live.shots()).index == 19 and "has stopped sending" in live.notes[0]


def test_what_is_live_and_what_cannot_be_opened(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "7").mkdir()
    assert [is_live(each) for each in ("0", "/dev/video2", "rtsp://a/b", "7", "a.mp4")] == [
        1,
        1,
        1,
        0,
        0,
    ]
    assert cli.main(["track", "99"]) == 1
    assert "the webcam 99 cannot be opened" in capsys.readouterr().err
