"""Score drafts through a release's own command, and state a share with its interval."""

import json
import subprocess
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from scipy.stats import binomtest

from viral_or_nah.core.draft import Draft

Report = dict[str, Any]


def score(drafts: Iterable[Draft], von: Sequence[str]) -> list[Report]:
    """With no `von`, by this release."""
    with TemporaryDirectory() as folder:
        path = Path(folder) / "drafts.jsonl"
        lines = (draft.model_dump_json(exclude_defaults=True) for draft in drafts)
        path.write_text("\n".join(lines), encoding="utf-8")
        command = [*(von or [sys.executable, "-m", "viral_or_nah"]), "score", str(path), "--json"]
        run = subprocess.run(command, capture_output=True, check=True)
    return [json.loads(line) for line in run.stdout.splitlines()]


def share(verdicts: Iterable[object]) -> str:
    counted = list(map(bool, verdicts))
    low, high = binomtest(sum(counted), len(counted)).proportion_ci(method="wilson")
    return f"{sum(counted)} of {len(counted)} ({low:.1%} to {high:.1%})"
