"""Where sentences end."""

import re
from collections.abc import Iterator

# A mark, then any closing quotes, brackets or footnote number, then a space.
_END = re.compile(r"""[.!?…](?:(?<=[^\W\d]\.)\d{1,2}|["”’')\]]{0,4})\s+""")
_NEVER_LAST = re.compile(
    r"\b(?:Dr|Mrs?|M[stx]|St|Prof|Rev|Gen|Sen|Rep|Gov|Capt|Col|Lt|Sgt|vs|cf|e\.g|i\.e)\.$"
)
# These may end a sentence too: "She has a Ph.D. It took years."
_SHORTENED = re.compile(
    r"(?:(?<![\w'’/&-])[A-Z]|\b(?:[ap]\.m|Ph\.D|etc|al|approx|Inc|Ltd|Co|Jr|Sr|Fig|Vol))\.$"
)
_OPENER = re.compile(
    r"""["“‘']?(?:A|After|An|And|As|At|But|For|He|Here|How|I|If|In|It|My|Now|Our|She|So|That|The"""
    r"|Then|There|These|They|This|We|What|When|Why|You)\b(?!\.)"
)
_LONGEST_ABBREVIATION = len("approx.")


def split_sentences(text: str) -> Iterator[str]:
    """Each one exactly as it stands in the text."""
    start = 0
    for end in _END.finditer(text):
        if _ends_sentence(text, end):
            yield text[start : end.end()].strip()
            start = end.end()
    if rest := text[start:].strip():
        yield rest


def _ends_sentence(text: str, end: re.Match[str]) -> bool:
    last_word = max(end.start() - _LONGEST_ABBREVIATION, 0), end.start() + 1
    if _NEVER_LAST.search(text, *last_word):
        return False
    return not _SHORTENED.search(text, *last_word) or bool(_OPENER.match(text, end.end()))
