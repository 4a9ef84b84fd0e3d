"""The count of a list, before the words in which the draft says what it lists."""

import re
from collections.abc import Iterator, Sequence

from viral_or_nah.core.draft import Block
from viral_or_nah.jobs.titles.suggestions.clauses import clauses, phrase_at
from viral_or_nah.jobs.titles.suggestions.grammar import NUMBER_WORDS, Parsed
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.ideas.headings import NUMBERING
from viral_or_nah.jobs.titles.suggestions.material import Line

_KINDS = frozenset(
    "ways tips lessons reasons things habits rules steps mistakes signs questions books tools "  # noqa: SIM905
    "ideas myths principles strategies techniques tricks practices skills places truths traits "
    "benefits examples trends takeaways exercises foods apps methods".split()
)
_FEWEST_ITEMS = 3


def count_items(blocks: Sequence[Block]) -> int | None:
    """Of the one numbered run that makes up the story. Several runs have no one count."""
    for kind in ("heading", "paragraph"):
        numbered = (NUMBERING.match(block.text) for block in blocks if block.type == kind)
        numbers = [int(found[1]) for found in numbered if found]
        run = list(range(1, len(numbers) + 1))
        if len(run) >= _FEWEST_ITEMS and numbers in (run, run[::-1]):
            return len(run)
    return None


def ideas(lines: Sequence[Line], count: int | None) -> Iterator[Idea]:
    for line in lines:
        if NUMBERING.match(line.text) or line.position > 0.4:
            return
        for clause in clauses(line.text):
            parsed = Parsed.of(clause)
            for at, word in enumerate(parsed.words):
                if word in _KINDS and (phrase := _counted(parsed, at, count)):
                    for title in phrase_at(phrase):
                        yield Idea(title, "The count of your list", line, 1.2 if count else 0.4)


def _counted(parsed: Parsed, at: int, count: int | None) -> str | None:
    """ "some easy ways to save" gives "7 easy ways to save"."""
    start = len(parsed.classes[:at].rstrip("an"))
    before = parsed.words[start - 1] if start else ""
    stated = int(before) if before.isdecimal() and len(before) < 3 else NUMBER_WORDS.get(before)
    is_announced = (
        before in ("", "some", "my", "are", "the", "of") and parsed.classes[at + 1 :][:1] in "TPSO"
    )
    number = stated if stated and count in (None, stated) else count if is_announced else None
    words = re.sub(r"^(?:(?:few|many|several|following) )+", "", parsed.part(start))
    return f"{number} {words}" if number and number >= _FEWEST_ITEMS else None
