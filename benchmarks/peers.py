"""The two peers, each in a process of its own so that its memory can be told apart."""

import json
import subprocess
import sys
from pathlib import Path

from benchmarks.drafts import Story
from benchmarks.timing import Timings, time_each


def time_harper(versions: list[Story]) -> Timings:
    script = str(Path(__file__).with_name("harper.mjs"))
    return _ask(["node", script], [story.text for story in versions])


def time_keras(versions: list[Story]) -> Timings:
    command = [sys.executable, "-m", "benchmarks.keras_predict"]
    return _ask(command, [story.as_blocks() for story in versions])


def seconds_to_import_keras() -> float:
    command = [sys.executable, "-c", "import keras"]
    (milliseconds,) = time_each(subprocess.check_output, [command])
    return milliseconds / 1000


def _ask(command: list[str], drafts: object) -> Timings:
    answer = subprocess.check_output(command, input=json.dumps(drafts), encoding="utf-8")
    return Timings(**json.loads(answer))
