"""Every route and everyday command, on a small input and a large one."""

import subprocess
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.drafts import Story, export_of, statistics_of, stories_of, story_of
from benchmarks.timing import ask, milliseconds, table, upload
from tests.server_fixtures import Server, running_server


@dataclass(frozen=True)
class Inputs:
    stories: list[Story]
    """Each is timed once, so that none is remembered."""
    drafts: int
    export: bytes
    statistics: bytes

    @classmethod
    def small(cls, stories: list[Story]) -> "Inputs":
        short = stories_of(200, stories)
        return cls(short[:24], 5, export_of(5, short[24:]), statistics_of(20, stories))

    @classmethod
    def large(cls, stories: list[Story]) -> "Inputs":
        long = [story_of(20_000, stories[first:]) for first in range(0, 144, 6)]
        return cls(long, 585, export_of(585, stories), statistics_of(1_000, stories))


def survey(von: Path, stories: list[Story], large: Inputs) -> str:
    small = Inputs.small(stories)
    with running_server(von=[von]) as server:
        dict(_routes(server, Inputs.small(stories[::-1])))  # to warm it up
        columns = [
            dict(_routes(server, each)) | dict(_commands(von, each)) for each in (small, large)
        ]
    rows = ([f"`{name}`", *(f"{each[name]:,.0f} ms" for each in columns)] for name in columns[0])
    return table(["Route or command", "Small", "Large"], rows)


def compare_with_earlier(von: Path, earlier: Path, stories: list[Story], large: Inputs) -> str:
    def measure(command: Path) -> list[float]:
        with running_server(von=[command]) as server:
            suggest = partial(milliseconds, ask, server, "/v1/suggestions")
            times = [
                median(suggest(story.as_blocks()) for story in stories),
                milliseconds(upload, server, "/v1/history", "stats.csv", large.statistics),
            ]
            return [*times, milliseconds(upload, server, "/v1/files", "export.zip", large.export)]

    names = ["Suggestions for 2,000 words", "Statistics for 1,000 stories", "Ranking an export"]
    rows = (
        [name, f"{now:,.0f} ms", f"{before:,.0f} ms", f"{before / now:.1f}"]
        for name, now, before in zip(names, measure(von), measure(earlier), strict=True)
    )
    return table(["Job", "This release", "The earlier one", "Ratio"], rows)


def _routes(server: Server, inputs: Inputs) -> Iterator[tuple[str, float]]:
    titles = [story.title for story in inputs.stories[:5]]
    bodies: dict[str, Callable[[Story], object]] = {
        "/v1/score": Story.as_body,
        "/v1/titles": lambda story: {"titles": titles, "draft": story.as_body()},
        "/v1/suggestions": Story.as_body,
        "/v1/read": lambda story: {"text": story.as_file()},
        "/v1/render": Story.as_body,
        "/v1/blocks": Story.as_body,
        "/v1/claps": lambda _: {"text": "40 125 1.2K"},
        "/v1/folder": lambda _: {"names": [f"{number}.md" for number in range(inputs.drafts)]},
        "/v1/ranking": lambda _: {"rows": [{"probability": 0.1, "ready": True}] * inputs.drafts},
    }
    unseen = iter(inputs.stories * 2)
    for path, body in bodies.items():
        yield path, median(milliseconds(ask, server, path, body(next(unseen))) for _ in range(3))
    yield "/v1/history", milliseconds(upload, server, "/v1/history", "a.csv", inputs.statistics)
    yield "/v1/files", milliseconds(upload, server, "/v1/files", "export.zip", inputs.export)


def _commands(von: Path, inputs: Inputs) -> Iterator[tuple[str, float]]:
    """Start-up is included."""
    story = inputs.stories[0]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "draft.md").write_text(story.as_file(), encoding="utf-8")
        Path(folder, "export.zip").write_bytes(inputs.export)
        Path(folder, "stats.csv").write_bytes(inputs.statistics)
        run = partial(subprocess.run, cwd=folder, check=True, capture_output=True)
        for line in ("score draft.md", "score export.zip", "suggest draft.md", "history stats.csv"):
            yield f"von {line}", milliseconds(run, [von, *line.split()])
        titles = [each.title for each in inputs.stories[: min(inputs.drafts, 10)]]
        yield "von titles", milliseconds(run, [von, "titles", *titles])
