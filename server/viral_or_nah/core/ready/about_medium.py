"""A story whose subject is Medium itself."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.ready.check import Alarm, Check, Objection, followers_only, listed_patterns

_NAMES_THE_SITE = listed_patterns("about-medium")
_MEDIUM = re.compile(r"\bMedium\b(?!-| (?:[Rr]are|[Hh]eat|[Ss]ized?|[Ff]ormat|[Tt]erm|[Rr]oast))")
_FEWEST_MENTIONS, _MOST_WORDS_A_MENTION = 4, 120


def find(document: Document) -> Iterator[Objection]:
    mentions = [mention for passage in document.prose for mention in _mentions(passage)]
    is_dense = len(mentions) >= max(_FEWEST_MENTIONS, document.prose_words / _MOST_WORDS_A_MENTION)
    signs = (
        sign
        for passage in (document.passages if is_dense else [document.whole_title.passage])
        for sign in passage.matches(_NAMES_THE_SITE)
    )
    if sign := next(signs, None):
        message = (
            f"Is this story about Medium itself, as “{sign.text}” suggests? If so, expect it to "
            "reach your followers only, whatever its chance says."
        )
        yield Objection(message, sign, subject="", alarm=Alarm.QUESTION)


@per_passage
def _mentions(passage: Passage) -> list[Excerpt]:
    found = passage.matches(_MEDIUM) if "medium" in passage.text.lower() else ()
    return [each for each in found if each.is_own and each.sentence.role != "promotion"]


RULE = Check(
    find,
    applies=lambda document: document.passages,
    passed="Not about Medium itself",
    guideline=followers_only(
        "stories about Medium, its Partner Program or Boost", is_confirmed=True
    ),
)
