"""The claps of several stories, typed on one line."""

import re

from viral_or_nah.core.display import printable
from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_USUAL_CLAPS
from viral_or_nah.inputs.tables.cells import parse_count

_LONGEST_LINE = 10_000
_BETWEEN = re.compile(r",?[\s;]+|,$")
_UNIT_APART = re.compile(r"(?<=\d)\s+(?=[km]\b)|(?<=\d)[\xa0\u202f](?=\d{3}\b)", re.IGNORECASE)
# "45,120" may be two stories. Nobody means two by "1,250", "2,500", "45,000" or "1,2K".
_ONE_NUMBER = re.compile(r"1,\d{3}|\d,\d00|\d+,0\d\d|\d+,\d[km]|[^,]*", re.IGNORECASE)


def parse_typed_claps(text: str) -> list[int]:
    if len(text) > _LONGEST_LINE:
        raise TooLargeError(f"The limit for typed claps is {_LONGEST_LINE:,} characters.")
    words = _BETWEEN.split(_UNIT_APART.sub("", text))
    words = [word for word in words if word.casefold() not in ("", "clap", "claps")]
    return [_claps(word, among_others=len(words) > 1) for word in words]


def _claps(word: str, among_others: bool) -> int:
    shown = f"“{printable(word[:40])}”"
    if not (_ONE_NUMBER.fullmatch(word) or (among_others and re.fullmatch(r"\d,\d{3}", word))):
        raise InputError(
            f"{shown} could be one number or several. "
            "Put spaces between stories, and no comma in a number."
        )
    try:
        count = None if re.fullmatch(r"0\d+", word) else parse_count(word)
    except ValueError:
        count = None
    if count is None:
        raise InputError(f"{shown} is not a number of claps. Write them like 40, 1200 or 1.2K.")
    if count > MAX_USUAL_CLAPS:
        raise InputError(f"{shown} is too many claps. The limit is {MAX_USUAL_CLAPS:,}.")
    return int(count)
