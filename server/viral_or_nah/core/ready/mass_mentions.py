"""A roll of names, tagged to draw their owners to the story."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage, per_passage
from viral_or_nah.core.ready.check import Alarm, Check, Objection, followers_only

_HANDLE = re.compile(r"(?<![\w/])@\w[\w.]*+(?![/(@-])")
_PROFILE = re.compile(r"(?:medium\.com/(?:@|u/)[\w.-]+|//[\w-]+\.medium\.com)/?(?:\?|$)")
_OF_CODE = frozenset(("annotation", "annotations", "decorator", "decorators", "css", "javadoc"))
_MANY, _TOO_MANY = 10, 20
_MOST_WORDS_A_MENTION = 6  # a name with a sentence about its owner is a credit


def find(document: Document) -> Iterator[Objection]:
    total = sum(map(_tagged, document.body))
    if total >= _MANY and _OF_CODE.isdisjoint(document.vocabulary):
        alarm = Alarm.STOP if total >= _TOO_MANY else Alarm.QUESTION
        roll = max(document.body, key=_tagged).first_words
        doubt = f"Do all {total} people tagged from “{roll.text}” on belong in the story?"
        fault = f"The story tags {total} people in a row." if alarm is Alarm.STOP else doubt
        message = f"{fault} Keep those whom it quotes or discusses."
        yield Objection(message, roll, subject="", alarm=alarm)


@per_passage
def _tagged(passage: Passage) -> int:
    handles = set(_HANDLE.findall(passage.own_text)) if "@" in passage.text else ()
    people = max(len(handles), sum(1 for link in passage.addresses if _PROFILE.search(link)))
    is_roll = passage.block.type != "code" and people * _MOST_WORDS_A_MENTION >= passage.length
    return people if is_roll else 0


RULE = Check(
    find,
    applies=lambda document: document.prose,
    passed="No mass mentions",
    guideline=followers_only("a story that mentions about twenty people or more"),
)
