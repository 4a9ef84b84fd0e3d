"""Where words and sentences start and end. Nothing else in the server decides that."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.source import Span

# A soft hyphen or a joiner is unseen, and an accent may be typed after its letter.
_UNSEEN = "\u00ad\u200c\u200d\u2060"
WORD = re.compile(rf"[^\W_]++(?:[\u0300-\u036f]++[^\W_]*+|['’{_UNSEEN}][^\W_]++)*+")
"""A contraction is one word, and a hyphenated compound is two."""
_HAS_UNSEEN = re.compile(f"[{_UNSEEN}]")
_ENDING = re.compile(r"(?<=...)(?:ing|ed|ies|es|s|e|y)?(?:'.*)?$")
_STEM_LETTERS = 6

# A mark, then any closing quotes, brackets or footnote number, then a space.
_END = re.compile(
    r"""[.!?…](?:(?<=[^\W\d]\.)[\d¹²³⁰⁴-⁹]{1,2}|["”’')\]]{0,4})[\u200b-\u200f\ufe0f\ufeff]*+\s+"""
)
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


def split_words(text: str) -> list[str]:
    """One for each match of `WORD`: in lowercase, with a straight apostrophe and nothing unseen."""
    # "İ" is the one letter that lowercasing makes longer.
    words = WORD.findall(text.replace("İ", "I").replace("’", "'").lower())
    if text.isascii() or not _HAS_UNSEEN.search(text):
        return words
    return [_HAS_UNSEEN.sub("", word) for word in words]


def stem(word: str) -> str:
    """What the forms of a lowercase word share, as "bak" of "bakes" and "baking"."""
    return _ENDING.sub("", word, count=1)[:_STEM_LETTERS]


def sentence_spans(text: str) -> Iterator[Span]:
    start = len(text) - len(text.lstrip())
    for end in _END.finditer(text):
        if _ends_sentence(text, end):
            yield start, end.start() + len(end[0].rstrip())
            start = end.end()
    if start < (last := len(text.rstrip())):
        yield start, last


def split_sentences(text: str) -> Iterator[str]:
    """Each one exactly as it stands in the text."""
    return (text[start:end] for start, end in sentence_spans(text))


def _ends_sentence(text: str, end: re.Match[str]) -> bool:
    last_word = max(end.start() - _LONGEST_ABBREVIATION, 0), end.start() + 1
    if _NEVER_LAST.search(text, *last_word):
        return False
    return not _SHORTENED.search(text, *last_word) or bool(_OPENER.match(text, end.end()))
