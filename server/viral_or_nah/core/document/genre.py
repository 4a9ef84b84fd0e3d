"""What kind of story this is, by its label or else by its shape. Only a label tells humour."""

import re
from collections import Counter
from collections.abc import Sequence

from viral_or_nah.core.document.passages import Passage
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.report import Genre

_LABEL = (
    r"(?:^|[:(\[|—–] ?|- )(?:an? (?:\w+ )?)?(?:{})(?: ?[:)\]|—–]| -|\.?$| (?:about|for|on|in) )"
)
_LABELS: dict[Genre, re.Pattern[str]] = {
    "poem": re.compile(_LABEL.format("poem|poetry|haiku|tanka|sonnet|free verse"), re.I),
    "fiction": re.compile(_LABEL.format("short story|(?:flash |micro|short )?fiction|fable"), re.I),
    "humour": re.compile(_LABEL.format("satire|parody|humou?r"), re.I),
}
_INSTRUCTING = re.compile(
    r"\b(?:how to|tutorial|guide|walkthrough|step[- ]by[- ]step|getting started|recipe)\b", re.I
)
_STEP = re.compile(r"step (?:\d|one|two|three)", re.IGNORECASE)
_NUMBERED = re.compile(r"\s*(?:(?!Part|Chapter)[A-Z][a-z]+ )?#?(\d\d?)(?:[.):]| [—–-]|(?<=#\d))\s")
_COUNTED = re.compile(
    r"(?:the |my |top )*(?:\d\d?|three|four|five|six|seven|eight|nine|ten) "
    r"(?!(?:second|minute|hour|day|week|month|year)s\b)(?:[\w'-]+ ){0,2}\w+s\b",
    re.IGNORECASE,
)
_SPEECH = re.compile(r"""[,?!]["”’'] (?:\w+ ){1,2}(?:said|says|asked|asks|whispered|replied)\b""")

_FEWEST_WORDS = 40
_FEWEST_ITEMS = 3
_FEWEST_RUN_ON_LINES = 2
_LONGEST_VERSE_LINE = 55  # characters; prose that an editor wrapped runs to 65 or more
# Shares of the narrator's words. A memoir says "I", and a profile gives figures and links.
_NARRATING, _NARRATING_WITH_SPEECH, _MOST_FIRST_PERSON, _MOST_FIGURES = 0.05, 0.03, 0.005, 0.004


def tell_genre(passages: Sequence[Passage], counts: Counter[str]) -> Genre | None:
    """`counts` are of the prose's words. None while there are too few to tell."""
    heads = [normalise(passage.text) for passage in passages if passage.head]
    for genre, label in _LABELS.items():
        if any(map(label.search, heads)):
            return genre
    kinds = Counter(each.block.type if each.is_prose else each.role for each in passages)
    if not kinds["code"] and _is_verse(passages):
        return "poem"
    if counts.total() < _FEWEST_WORDS:
        return None
    title = heads[0] if heads else ""
    if _COUNTED.match(title):
        return "list"
    if _INSTRUCTING.search(title) or kinds["code"] > 1 or _has_steps(passages):
        return "how-to"
    if count_items(passages) or kinds["list_item"] > 2 * kinds["paragraph"]:
        return "list"
    return (
        "fiction" if kinds["heading"] < _FEWEST_ITEMS and _narrates(passages, counts) else "essay"
    )


def count_items(passages: Sequence[Passage]) -> int:
    """How many headings are numbered, if they run from 1 with no gap and make a list."""
    headings = (passage.text for passage in passages if passage.role == "heading")
    numbers = [int(item[1]) for item in map(_NUMBERED.match, headings) if item]
    is_list = len(numbers) >= _FEWEST_ITEMS and numbers == list(range(1, len(numbers) + 1))
    return len(numbers) if is_list else 0


def _has_steps(passages: Sequence[Passage]) -> bool:
    return sum(1 for passage in passages if _STEP.match(passage.text)) > 1


def _is_verse(passages: Sequence[Passage]) -> bool:
    """Mostly short lines, of which many run on into the next."""
    paragraphs = (
        each.text for each in passages if each.is_prose and each.block.type == "paragraph"
    )
    lines = [line.strip() for text in paragraphs for line in text.splitlines()]
    short = [line for line in lines if 0 < len(line) <= _LONGEST_VERSE_LINE]
    running_on = sum(line[-1] not in '.!?:"”' for line in short)
    all_prose = sum(len(passage.text) for passage in passages if passage.is_prose)
    mostly_short = 2 * sum(map(len, short)) > all_prose
    return mostly_short and running_on >= max(_FEWEST_RUN_ON_LINES, len(short) / 3)


def _narrates(passages: Sequence[Passage], counts: Counter[str]) -> bool:
    """In the third person. Told in the first, fiction cannot be known from memoir."""

    def share(*words: str) -> float:
        return sum(counts[word] for word in words) / counts.total()

    figures = share(*(word for word in counts if word[0].isdigit()))
    if share("i", "me", "my", "we", "our") > _MOST_FIRST_PERSON or figures > _MOST_FIGURES:
        return False
    people = share("he", "she", "him", "his", "her")
    past = share("was", "were", "had", "said", *(word for word in counts if word.endswith("ed")))
    if people >= _NARRATING or (past >= _NARRATING and not share("is", "are", "has", "you")):
        return True
    return people >= _NARRATING_WITH_SPEECH and any(_SPEECH.search(each.text) for each in passages)
