"""How much the ready check stops or questions, of what it should and of what it should not.

    python -m benchmarks.ready_figures SAMPLES [VON]

SAMPLES is a folder with `stories.jsonl` and `titles.csv`. VON is another release's command, to
measure that in place of this one. Prints the figures in docs/ready.md.
"""

import csv
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from benchmarks.cases import CASES, as_draft, held_out_stories, planted_drafts, read_lines
from benchmarks.reports import Report, score, share
from viral_or_nah.core.draft import Draft

_TITLES_SEEN = 5000  # thresholds were set on the first titles of the file
_RECENT_TITLES, _SHUFFLED_TITLES = 2000, 1000
_LIKELIEST_MINUTES = 10  # to earn the top tier


def trials(samples: Path, recent: Sequence[str]) -> Iterator[tuple[str, list[Draft]]]:
    cases = list(planted_drafts("planted-held-out"))
    yield "Faulty drafts", [case.draft for case in cases if case.fault]
    yield "Sound look-alikes", [case.draft for case in cases if not case.fault]
    titles = read_lines(CASES / "titles-held-out.jsonl")
    for name, label in (("Bait titles", "bait"), ("Honest look-alike titles", "honest")):
        yield name, [as_draft(row) for row in titles if row["label"] == label]
    stories = held_out_stories(samples)
    yield "Real stories", stories
    swapped = zip(stories, recent, strict=False)
    yield "The same under another title", [s.model_copy(update={"title": t}) for s, t in swapped]
    yield "Real recent titles", [Draft(title=title) for title in recent]


def _recent(path: Path) -> list[str]:
    with path.open(encoding="utf-8", newline="") as file:
        titles = list(dict.fromkeys(row["title"] for row in csv.DictReader(file)))[_TITLES_SEEN:]
    return Random(0).sample(titles, _RECENT_TITLES)


def _shuffled(titles: Sequence[str]) -> Iterator[Draft]:
    random = Random(0)
    for words in map(str.split, titles[:_SHUFFLED_TITLES]):
        yield Draft(title=" ".join(random.sample(words, len(words))), minutes=_LIKELIEST_MINUTES)


def _is_doubted(report: Report) -> bool:
    return any(hint["blocking"] or hint.get("group") == "ready" for hint in report["hints"])


def main(samples: Path, von: Sequence[str]) -> None:
    recent = _recent(samples / "titles.csv")
    print("| drafts | stopped | stopped or questioned |\n|---|--:|--:|")
    for name, drafts in trials(samples, recent):
        reports = score(drafts, von)
        stopped = share(report["ready"] is False for report in reports)
        print(f"| {name} | {stopped} | {share(map(_is_doubted, reports))} |", flush=True)
    top = share(each["ready"] and each["tier"] == "high" for each in score(_shuffled(recent), von))
    print(f"\nShuffled titles that are ready and in the top tier: {top}")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
