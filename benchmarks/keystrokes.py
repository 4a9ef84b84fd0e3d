"""A writer's session with a dozen stories, given to us over HTTP and to Harper in Node.js."""

import json
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median, quantiles

from benchmarks.drafts import Change, Fields, Story, writing
from benchmarks.timing import ask, milliseconds, resident_megabytes, table
from tests.server_fixtures import running_server

Step = tuple[Change, Story]

_NAMES: dict[Change, str] = {
    "unseen": "An unseen story",
    "edit": "An edit to the body",
    "title": "A new title",
}


def compare_with_harper(von: Path, warm_up: Story, stories: Sequence[Story]) -> str:
    first, steps = list(writing(warm_up)), [step for story in stories for step in writing(story)]
    runs = [
        _ours(von, first + steps, Story.as_blocks),
        _ours(von, first + steps, Story.as_body),
        _harper(first + steps),
    ]
    times = [each[len(first) :] for each, _ in runs]
    memory = ["Memory", *(f"{megabytes:.0f} MB" for _, megabytes in runs), ""]
    header = ["2,000 words: median (p95)", "From the sidebar", "From the page", "Harper", "Ratio"]
    return table(header, [*rows([change for change, _ in steps], times), memory])


def rows(changes: Sequence[Change], times: Sequence[Sequence[float]]) -> list[list[str]]:
    """The last times are Harper's. The ratio is to the slower of ours."""
    found = []
    for change, name in _NAMES.items():
        series = [
            [ms for ms, of in zip(each, changes, strict=True) if of == change] for each in times
        ]
        *ours, harper = map(median, series)
        cells = (
            f"{median(each):.1f} ms ({quantiles(each, n=20, method='inclusive')[-1]:.0f})"
            for each in series
        )
        found.append([name, *cells, f"{harper / max(ours):.1f}"])
    return found


def _ours(
    von: Path, steps: Sequence[Step], as_draft: Callable[[Story], Fields]
) -> tuple[list[float], float]:
    """On a new server, which remembers nothing of the other run."""
    with running_server(von=[von]) as server:
        times = [milliseconds(ask, server, "/v1/score", as_draft(story)) for _, story in steps]
        return times, resident_megabytes(server)


def _harper(steps: Sequence[Step]) -> tuple[list[float], float]:
    texts = json.dumps([f"{story.title}\n\n{story.text}" for _, story in steps])
    command = ["node", str(Path(__file__).with_name("harper.mjs"))]
    answer = json.loads(subprocess.check_output(command, input=texts, encoding="utf-8"))
    return answer["milliseconds"], answer["megabytes"]
