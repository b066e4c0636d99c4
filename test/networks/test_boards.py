from types import SimpleNamespace

import pytest

from facetrack_ros.errors import InputError
from facetrack_ros.networks import boards

ARMV8_0 = "Features: fp asimd crc32"
ARMV8_2 = "Features: fp asimd crc32 atomics fphp asimdhp asimddp"


@pytest.fixture
def check(monkeypatch, tmp_path):
    def on_board(version, online="0-7", features=ARMV8_2, machine="aarch64"):
        for name, text in {"present": "0-7", "online": online, "cpuinfo": features}.items():
            (tmp_path / name).write_text(text)
        monkeypatch.setattr(boards, "_CORES", tmp_path)
        monkeypatch.setattr(boards, "_CPU_INFO", tmp_path / "cpuinfo")
        monkeypatch.setattr(boards.platform, "machine", lambda: machine)
        monkeypatch.setattr(
            boards, "distributions", lambda name: [SimpleNamespace(version=version)]
        )
        boards.check_onnx_runtime()

    return on_board


@pytest.mark.parametrize("version", ["1.19.0", "1.23.2", "1.26.0"])
def test_cores_that_are_off_are_named_with_the_fix(check, version):
    with pytest.raises(InputError, match=f"{version} crashes while cores are switched off.*1.27"):
        check(version, online="0-1,4-5")
    check(version)
    check(version, online="0-3", machine="x86_64")


def test_the_release_that_a_raspberry_pi_4_cannot_run_is_named(check):
    with pytest.raises(InputError, match="1.21.0 crashes on an ARMv8.0 processor"):
        check("1.21.0", features=ARMV8_0)
    check("1.21.0")
    check("1.22.1", features=ARMV8_0)


@pytest.mark.parametrize("version", ["1.18.1", "1.27.0", "2.0.0.dev1"])
def test_other_releases_run_on_any_board(check, version):
    check(version, online="0-1,4-5", features=ARMV8_0)
