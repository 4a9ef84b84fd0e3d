import shutil
import subprocess
import sys

import pytest

from tests.essay import DRAFT
from viral_or_nah.core.shipped import SHIPPED


@pytest.mark.parametrize("name", ["encoder.onnx", "pieces.npz", "lexicon.json", "topics.npz"])
def test_a_damaged_common_file_is_said_in_one_line(tmp_path, name):
    damaged = shutil.copytree(SHIPPED, tmp_path / SHIPPED.name) / "common" / name
    damaged.write_bytes(damaged.read_bytes()[:1000])
    (damaged.parents[1] / "__init__.py").touch()  # or the installed one would be found first
    (tmp_path / "draft.md").write_text(f"# {DRAFT['title']}\n\n{DRAFT['body']}", encoding="utf-8")
    command = [sys.executable, "-m", "viral_or_nah", "suggest", "draft.md"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1
    assert "is damaged or missing" in done.stderr
    assert "Traceback" not in done.stderr
