"""How many of people's corrections the proofreading notes find, beside Harper.

    python -m benchmarks.proofreading FOLDER stories.jsonl

FOLDER holds the development sets of CWEB-S and JFLEG, and each line of the file is a published
story as a Draft. A correction is a run of words that one person changed, apart from capitals and
punctuation. A note is right if it touches anyone's correction, and its replacement is right if it
brings the text nearer to theirs. Prints the figures in docs/hints.md.
"""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from pathlib import Path

from scipy.stats import binomtest

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.source import Span
from viral_or_nah.core.document.words import WORD, split_words
from viral_or_nah.core.draft import Block, Draft
from viral_or_nah.core.notes import proofreading
from viral_or_nah.core.notes.rule import rules_in

Note = tuple[int, int, str | None]
Checker = Callable[[Sequence[str]], list[list[Note]]]

_RULES = rules_in(proofreading).values()
_TUNED_ON = 250  # JFLEG's first sentences were read while tuning, as was CWEB-G
_PLANTED = Path(__file__).with_name("slips.txt")
_SLIP = re.compile(r"\[(.+?) > (.+?)\]")
_TOKENISED = re.compile(r" (?=n't|'(?:s|re|ve|ll|m|d)\b|[,.!?;:])")


@dataclass(frozen=True)
class Sample:
    text: str
    corrected: Sequence[str]

    def corrections(self, corrected: str) -> list[Span]:
        """A missing word's span takes in both its neighbours."""
        spans = [word.span() for word in WORD.finditer(self.text)] or [(0, 0)]
        return [
            (
                spans[max(first - (first == last), 0)][0],
                spans[min(last - (first < last), len(spans) - 1)][1],
            )
            for first, last, _ in _changes(self.text, corrected)
        ]

    def is_mended_by(self, note: Note) -> bool:
        mended = f"{self.text[: note[0]]}{note[2]}{self.text[note[1] :]}"
        return any(_distance(mended, each) < _distance(self.text, each) for each in self.corrected)


def _changes(text: str, corrected: str) -> Iterator[tuple[int, int, int]]:
    """The first and last word of each change, and how many words stand in their place."""
    matcher = SequenceMatcher(None, split_words(text), split_words(corrected), autojunk=False)
    return ((a, b, d - c) for kind, a, b, c, d in matcher.get_opcodes() if kind != "equal")


def _distance(text: str, corrected: str) -> int:
    return sum(last - first + others for first, last, others in _changes(text, corrected))


def read_samples(source: Path, versions: str) -> list[Sample]:
    files = [source, *sorted(source.parent.glob(f"{source.stem}.{versions}"))]
    columns = [_TOKENISED.sub("", file.read_text("utf-8")).split("\n") for file in files]
    return [Sample(text, rest) for text, *rest in zip(*columns, strict=True) if text]


def read_planted() -> list[Sample]:
    lines = [line for line in _PLANTED.read_text("utf-8").splitlines() if not line.startswith("#")]
    return [Sample(_SLIP.sub(r"\1", line), [_SLIP.sub(r"\2", line)]) for line in lines]


def proofread(document: Document) -> list[Note]:
    findings = (f for rule in _RULES for f in rule.find(document))
    return [(f.excerpt.start, f.excerpt.end, f.replacement) for f in findings if f.excerpt]


def our_notes(texts: Sequence[str]) -> list[list[Note]]:
    drafts = (Draft(blocks=(Block(type="paragraph", text=text),)) for text in texts)
    return [proofread(Document.read(draft)) for draft in drafts]


def harpers_notes(texts: Sequence[str]) -> list[list[Note]]:
    command = ["node", str(Path(__file__).with_name("harper_findings.mjs"))]
    notes: list[list[Note]] = json.loads(
        subprocess.check_output(command, input=json.dumps(texts).encode())
    )
    return notes


def figures(samples: Sequence[Sample], check: Checker) -> list[str]:
    found, right, mended = [], [], []
    for sample, notes in zip(samples, check([each.text for each in samples]), strict=True):
        corrections = [span for each in sample.corrected for span in sample.corrections(each)]
        found += [any(_touches(note, span) for note in notes) for span in corrections]
        for note in notes:
            right.append(any(_touches(note, span) for span in corrections))
            if right[-1] and note[2] is not None:
                mended.append(sample.is_mended_by(note))
    return [_share(each) for each in (found, right, mended)]


def _touches(note: Note, span: Span) -> bool:
    return note[0] < span[1] and span[0] < note[1]


def _share(outcomes: Sequence[bool]) -> str:
    test = binomtest(sum(outcomes), len(outcomes))
    low, high = test.proportion_ci(method="wilson")
    return f"{test.statistic:.1%} ({low:.1%} to {high:.1%}) of {len(outcomes):,}"


def main(folder: Path, stories: Path) -> None:
    sets = {
        "Web text (CWEB-S)": read_samples(folder / "CWEB-S.dev.source", "ann?"),
        "Learners (JFLEG)": read_samples(folder / "jfleg.dev.src", "ref?")[_TUNED_ON:],
        "Planted slips": read_planted(),
    }
    print("| text | checker | corrections found | notes right | replacements right |")
    print("|---|---|--:|--:|--:|")
    for name, samples in sets.items():
        for checker, check in {"Viral or Nah": our_notes, "Harper": harpers_notes}.items():
            print("", name, checker, *figures(samples, check), "", sep=" | ")
    drafts = map(Draft.model_validate_json, stories.read_bytes().splitlines())
    counts = [(len(proofread(each)), each.prose_words) for each in map(Document.read, drafts)]
    notes, words = map(sum, zip(*counts, strict=True))
    print(f"\n{len(counts)} published stories: {1000 * notes / words:.2f} notes a thousand words")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
