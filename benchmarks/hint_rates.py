"""How many faults each editing note finds, and how often it speaks on published stories.

    python -m benchmarks.hint_rates SAMPLES [VON]

SAMPLES is a folder with `stories.jsonl`. VON is another release's command, to
measure that in place of this one. Prints the figures in docs/hints.md.
"""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from benchmarks.cases import CASES, as_draft, read_lines
from benchmarks.reports import Report, score, share
from viral_or_nah.core.draft import Draft

_TITLE = "My First Year on an Allotment"
_BEFORE = (
    "The plot came with a shed, a bath and forty years of bindweed. I got the key in March, and "
    "spent the first month carrying broken glass to the tip.",
    "Len, who has the next plot, watched me dig for a week before he spoke. He said that the "
    "bottom end floods, and that I was putting my potatoes in it.",
    "So I spent Easter barrowing manure up the plot and potatoes after it. The barrow had a flat "
    "tyre, and the bath, once I had scrubbed it out, turned out to be the best bed for carrots.",
)
_AFTER = (
    "I moved the potatoes. In July I lifted eleven kilos of them, and left a bag on Len's water "
    "butt. He has not mentioned it, but my shed has a new hinge."
)


def _story(title: str, *paragraphs: str) -> Draft:
    return Draft(title=title, body="\n\n".join(paragraphs), complete=True)


def planted(kind: str, text: str, title: str = "") -> Draft:
    """In a sound story, unless it has a title and so is a story of its own."""
    if title:
        return _story(title, text)
    if kind.endswith("title"):
        return _story(text, *_BEFORE, _AFTER)
    is_last = kind == "clap-request"
    return _story(_TITLE, *_BEFORE, *((_AFTER, text) if is_last else (text, _AFTER)))


def faults() -> Iterator[tuple[str, Draft]]:
    for row in read_lines(CASES / "faults-held-out.jsonl"):
        yield row["kind"], planted(**row)


def _ids(report: Report) -> set[str]:
    return {hint["id"] for hint in report["hints"]}


def main(samples: Path, von: Sequence[str]) -> None:
    rows = read_lines(samples / "stories.jsonl")
    reports = score((as_draft(row).model_copy(update={"complete": True}) for row in rows), von)
    stories = Counter(hint_id for report in reports for hint_id in _ids(report))
    kinds, drafts = zip(*faults(), strict=True)
    found = defaultdict(list)
    for kind, report in zip(kinds, score(drafts, von), strict=True):
        found[kind].append(kind in _ids(report))
    print("| id | faults found | stories |\n|---|--:|--:|")
    for kind in sorted({*found, *stories}):
        recall = share(found[kind]) if kind in found else ""
        print(f"| `{kind}` | {recall} | {stories[kind] / len(reports):.1%} |")
    rates = (1000 * len(report["hints"]) / report["words"] for report in reports if report["words"])
    print(f"\n{len(reports)} stories, with a median of {median(rates):.1f} hints a thousand words")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
