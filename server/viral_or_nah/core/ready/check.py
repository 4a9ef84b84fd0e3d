"""What a check is. It is skipped, passes or objects, and objects as loudly as it is sure."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt
from viral_or_nah.core.document.phrases import read_list
from viral_or_nah.core.notes.rule import Finding

_MOST_STOPS, _MOST_QUESTIONS = 30, 5


class Alarm(IntEnum):
    NONE = 0
    QUESTION = 1
    """A doubt, which leaves the draft ready."""
    STOP = 2
    """All but certain."""


Suspect = tuple[Alarm, Excerpt]


@dataclass(frozen=True)
class Objection(Finding):
    alarm: Alarm = field(kw_only=True)


@dataclass(frozen=True)
class Check:
    find: Callable[[Document], Iterable[Objection]]
    applies: Callable[[Document], object]
    """Whether the draft has anything for it to judge. If not, it is skipped."""
    passed: str
    """Its line in the list of what was checked."""
    guideline: str

    def run(self, document: Document) -> list[Objection] | None:
        """None if it is skipped, and empty if it passes. Stops past the cap become one more."""
        if not self.applies(document):
            return None
        found = list(self.find(document))
        stops = [each for each in found if each.alarm is Alarm.STOP]
        questions = [each for each in found if each.alarm is Alarm.QUESTION]
        if rest := stops[_MOST_STOPS:]:
            message = f"From here on, the same check finds {len(rest):,} more. {rest[0].message}"
            stops[_MOST_STOPS:] = [replace(rest[0], message=message, subject=str(len(rest)))]
        return stops + questions[:_MOST_QUESTIONS]


def outermost(found: list[Suspect]) -> list[Suspect]:
    """Of one passage. "(TODO find the date)" is one suspect, and as plain as its mark."""
    kept: list[Suspect] = []
    for alarm, excerpt in sorted(found, key=lambda each: (each[1].start, -each[1].end)):
        if kept and excerpt.start < kept[-1][1].end:
            kept[-1] = max(alarm, kept[-1][0]), kept[-1][1]
        else:
            kept.append((alarm, excerpt))
    return kept


def followers_only(what: str, *, is_confirmed: bool = False) -> str:
    """A guideline, and how sure we are of it."""
    source = "two second-hand accounts that agree" if is_confirmed else "one second-hand account"
    return f"Medium keeps {what} from readers who don't follow you, according to {source}."


def listed_patterns(name: str) -> re.Pattern[str]:
    """Any of the regular expressions in a list, whatever the capitals."""
    return re.compile("|".join(read_list(__package__, name)), re.IGNORECASE)
