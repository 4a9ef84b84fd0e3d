"""A piece that someone paid for."""

import re
from collections.abc import Iterator
from itertools import chain

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.ready.check import Alarm, Check, Objection, followers_only

_STATEMENTS = Phrases.listed(__package__, "sponsorship")
_LABEL = re.compile(r"^\W?Sponsored(?: by| [Pp]ost| [Cc]ontent|(?=[:\])]|$))|[#(\[][Ss]ponsored\b")
_DENIAL = frozenset(("not", "no", "nobody", "never", "none", "neither", "nor", "isn't", "wasn't"))


def find(document: Document) -> Iterator[Objection]:
    ends = (*document.passages[:4], *document.passages[-2:])
    for sign in chain(document.find(_STATEMENTS), *(each.matches(_LABEL) for each in ends)):
        if sign.is_own and _DENIAL.isdisjoint(sign.sentence.through(sign).words):
            message = (
                f"Was this piece paid for, as “{sign.text}” suggests? If so, keep that line, and "
                "expect the piece to reach your followers only, whatever its chance says."
            )
            yield Objection(message, sign, subject="", alarm=Alarm.QUESTION)
            return


RULE = Check(
    find,
    applies=lambda document: document.prose,
    passed="No sign of a sponsor",
    guideline=followers_only("sponsored pieces"),
)
