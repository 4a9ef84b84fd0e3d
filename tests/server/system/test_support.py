import platform
import sys

import pytest
from click.testing import CliRunner

from run import mac_obstacle
from viral_or_nah.cli import main


def test_an_intel_mac_is_told_why_it_cannot_train(monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "viral_or_nah_training.pipeline", None)
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    monkeypatch.setattr(platform, "machine", lambda: "x86_64")
    said = CliRunner().invoke(main, ["train", "--out", str(tmp_path / "model")]).stderr
    assert "Intel Macs" in said
    assert "pip install" not in said


def test_windows_is_told_of_the_missing_runtime(monkeypatch):
    def load_model(*_):
        raise ImportError("DLL load failed while importing onnxruntime_pybind11_state: Not found.")

    monkeypatch.setattr("viral_or_nah.core.chance.model.load_model", load_model)
    result = CliRunner().invoke(main, ["score", "-"], "Tea")
    assert result.exit_code == 1
    assert "Visual C++" in result.stderr


@pytest.mark.parametrize(
    ("release", "processor", "python", "testing", "cause"),
    [
        ("10.15.7", "x86_64", (3, 12), False, "macOS 11"),
        ("15.1", "x86_64", (3, 14), False, "Python 3.11 to 3.13"),
        ("15.1", "x86_64", (3, 12), True, "TensorFlow"),
        ("10.16", "x86_64", (3, 13), False, None),
        ("15.1", "arm64", (3, 14), True, None),
        ("", "", (3, 14), True, None),
    ],
)
def test_run_py_names_what_a_mac_lacks(release, processor, python, testing, cause):
    obstacle = mac_obstacle((release, (), processor), python, testing)
    assert cause in obstacle if cause else obstacle is None
