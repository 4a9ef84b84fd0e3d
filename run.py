#!/usr/bin/env python3
"""Set up and run Viral or Nah from this folder, with nothing but Python.

    python3 run.py                  start the server
    python3 run.py score draft.md   any other `von` command
    python3 run.py test             the tests; further arguments go to pytest

The first run installs what is needed into .venv, or into .venv-test for the tests.
"""

import os
import platform
import signal
import subprocess
import sys
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11, 5):  # macOS comes with 3.9
        sys.exit("Viral or Nah needs Python 3.11.5 or later. docs/install.md has a way without it.")
    testing = arguments[:1] == ["test"]
    if obstacle := mac_obstacle(platform.mac_ver(), sys.version_info[:2], testing):
        sys.exit(f"{obstacle} See docs/install.md.")
    if testing:
        python = set_up(PROJECT / ".venv-test", f"{PROJECT}[test]")
        os.chdir(PROJECT)
        return hand_over([python, "-m", "pytest", *arguments[1:]])
    python = set_up(PROJECT / ".venv", str(PROJECT))
    return hand_over([python, "-P", "-m", "viral_or_nah", *(arguments or ["serve"])])


def mac_obstacle(
    mac: tuple[str, object, str], python: tuple[int, int], testing: bool
) -> str | None:
    """What pip would otherwise report only as "no matching distribution"."""
    release, _, processor = mac
    # To a Python built for an older macOS, every release from 11 on calls itself 10.16.
    if release.startswith("10.") and release != "10.16":
        return "ONNX Runtime, which runs the model, needs macOS 11 or later."
    if processor == "x86_64" and testing:
        return "The tests need TensorFlow, which is no longer built for Intel Macs."
    if processor == "x86_64" and python >= (3, 14):
        return "On an Intel Mac, ONNX Runtime, which runs the model, needs Python 3.11 to 3.13."
    return None


def set_up(environment: Path, requirement: str) -> str:
    """Install, unless that was done for this folder and these dependencies. Returns its Python."""
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    receipt = environment / "installed-for"
    wanted = os.fsencode(requirement) + (PROJECT / "pyproject.toml").read_bytes()
    if python.exists() and receipt.exists() and receipt.read_bytes() == wanted:
        return str(python)
    print(f"Installing into {environment.name}. This can take a few minutes.", file=sys.stderr)
    venv.create(environment, with_pip=True, symlinks=os.name != "nt")
    install = [str(python), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*install, "--editable", requirement], stdout=sys.stderr):
        sys.exit("The installation failed, for the reason above. Run this again to retry.")
    receipt.write_bytes(wanted)
    return str(python)


def hand_over(command: list[str]) -> int:
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows cannot replace a process. Ctrl-C reaches both, and is the child's to answer.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
