"""Ways to make a title from a draft's own material, one a module."""

import re
from collections.abc import Iterable, Iterator

from viral_or_nah.jobs.titles.suggestions.grammar import Parsed, is_title_case
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.ideas import claims, headings, phrases, promises
from viral_or_nah.jobs.titles.suggestions.material import Line

_WORDS = range(3, 16)
_MOST_CHARACTERS = 85


def ideas_in(lines: Iterable[Line]) -> Iterator[Idea]:
    """Those that could stand at the head of a page."""
    for line in lines:
        if line.is_prose:
            found = [*claims.ideas(line), *promises.ideas(line), *phrases.ideas(line)]
            # Title Case inside a sentence is the name of something else, such as a book.
            found = [idea for idea in found if not is_title_case(idea.text)]
        else:
            found = [*headings.ideas(line), *promises.ideas(line), *phrases.ideas(line)]
        yield from (idea for idea in found if reads_as_title(idea.text))


def reads_as_title(text: str) -> bool:
    if len(text.split()) not in _WORDS or len(text) > _MOST_CHARACTERS or not text[0].isalnum():
        return False
    parsed = Parsed.of(text)
    return (
        parsed.is_whole
        and parsed.stands_alone
        and len(re.findall("[npevdzga]", parsed.classes)) >= 2
    )
