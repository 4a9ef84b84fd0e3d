"""No test here reaches a real service manager or the real home folder."""

import os
import plistlib
import subprocess
import sys
from unittest.mock import Mock

import pytest
from click.testing import CliRunner

from viral_or_nah.cli import main
from viral_or_nah.system.autostart import login_service

SERVE = ["-P", "-m", "viral_or_nah", "serve", "--port", "8642"]
needs_posix = pytest.mark.skipif(os.name != "posix", reason="needs user ids and symbolic links")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.delenv("XDG_CONFIG_HOME", raising=False)
    return tmp_path


@pytest.fixture(autouse=True)
def run(monkeypatch):
    monkeypatch.setattr(subprocess, "run", Mock(return_value=Mock(returncode=0, stderr="")))
    monkeypatch.setattr(subprocess, "Popen", Mock())
    return subprocess.run


@pytest.fixture
def autostart(monkeypatch):
    def on_platform(platform, *arguments):
        service = "viral_or_nah.cli.commands.setup.login_service"
        monkeypatch.setattr(service, lambda: login_service(platform))
        return CliRunner().invoke(main, ["autostart", *arguments], catch_exceptions=False)

    return on_platform


def commands(run):
    return [call.args[0] for call in run.call_args_list]


def files_in(folder):
    return [path for path in folder.rglob("*") if not path.is_dir()]


@needs_posix
def test_macos_gets_an_agent_that_is_loaded_at_once(autostart, home, run):
    assert "is starting" in autostart("darwin", "on").stdout
    agent = home / "Library/LaunchAgents/viral-or-nah.plist"
    settings = plistlib.loads(agent.read_bytes())
    assert settings["ProgramArguments"] == [sys.executable, *SERVE]
    assert settings["RunAtLoad"]
    assert commands(run) == [("launchctl", "bootstrap", f"gui/{os.getuid()}", str(agent))]


@needs_posix
def test_linux_gets_an_enabled_service_whatever_the_path(autostart, home, run, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/opt/zoë 100%/python")
    autostart("linux", "on", "--port", "9000")
    link = home / ".config/systemd/user/default.target.wants/viral-or-nah.service"
    command = '"/opt/zoë 100%%/python" "-P" "-m" "viral_or_nah" "serve" "--port" "9000"'
    assert f"ExecStart=:{command}" in link.read_text(encoding="utf-8").splitlines()
    assert commands(run)[-1] == ("systemctl", "--user", "restart", link.name)


@needs_posix
@pytest.mark.parametrize(("platform", "stop"), [("darwin", "bootout"), ("linux", "stop")])
def test_off_stops_the_server_and_removes_all_that_on_made(autostart, home, run, platform, stop):
    for switch in ("on", "on", "off"):
        assert autostart(platform, switch).exit_code == 0
    assert stop in commands(run)[-1]
    assert not files_in(home)
    assert "already off" in autostart(platform, "off").stdout


@needs_posix
def test_a_server_that_could_not_be_started_is_not_said_to_run(autostart, run):
    run.side_effect = FileNotFoundError
    assert "could not start it now (systemctl is missing)" in autostart("linux", "on").stdout


def test_windows_gets_a_startup_app_without_a_console(autostart, home, run, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(home / "My Tools" / "python.exe"))
    pythonw = home / "My Tools" / "pythonw.exe"
    value = (r"HKCU\Software\Microsoft\Windows\CurrentVersion\Run", "/v", "Viral or Nah")
    autostart("win32", "on")
    assert commands(run) == [("reg", "add", *value, "/d", f'"{pythonw}" {" ".join(SERVE)}', "/f")]
    assert commands(subprocess.Popen) == [[str(pythonw), *SERVE]]
    autostart("win32", "off")
    assert commands(run)[-1] == ("reg", "delete", *value, "/f")


def test_a_refusal_by_windows_ends_in_one_line(autostart, run):
    run.return_value = Mock(returncode=1, stderr="Access is\r\ndenied.\r\n")
    result = autostart("win32", "on")
    assert result.exit_code == 1
    assert result.stderr == "Error: Could not change your startup apps (reg: Access is denied.).\n"


def test_a_damaged_model_is_refused_now_and_not_at_login(autostart, home, run):
    assert autostart("linux", "on", "--model", str(home)).exit_code == 1
    assert not files_in(home)
    run.assert_not_called()


def test_the_language_model_is_remembered_and_a_cloud_one_refused(autostart, home):
    assert autostart("linux", "on", "--language-model", "big:cloud").exit_code == 1
    assert not list(home.rglob("*.service"))
    autostart("linux", "on", "--language-model", "tiny", "--language-model-url", "localhost:8080")
    service = next(home.rglob("*.service")).read_text().replace('"', "")
    assert "--language-model tiny --language-model-url localhost:8080" in service
