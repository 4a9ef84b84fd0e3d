"""Patterns of English wording, and whether a line can be read without those around it."""

import re

from viral_or_nah.core.document.lexicon import load_lexicon
from viral_or_nah.core.document.words import split_words, stem

_NUMBERS = "two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS.split(), start=2)}


def any_of(choices: str) -> str:
    """A group of alternatives, from a list with commas that may run over several lines."""
    return f"(?:{'|'.join(' '.join(choices.split()).split(', '))})"


def wording(source: str) -> re.Pattern[str]:
    """In any case, and with either kind of apostrophe."""
    return re.compile(source.replace("'", "['’]"), re.IGNORECASE)


def word_classes(text: str) -> str:
    """A letter for each word. WordClass has the letters."""
    return "".join(map(load_lexicon().word_class, split_words(text)))


def content_words(text: str) -> list[str]:
    word_class = load_lexicon().word_class
    return [word for word in split_words(text) if word_class(word) in "npevdzga"]


def stems(text: str) -> set[str]:
    return set(map(stem, content_words(text)))


_POINTING = any_of(
    """this, these, those, here, such(?! as), also, above, below, however, therefore, thus, hence,
    similar(?:ly)?, previous, aforementioned, mentioned, shown, though, anyway, etc, he, she, him,
    as well, another, check out, read (?:on|more), one hand, let's, for (?:example|instance),
    latter, the (?:other|same|next|former|following|second|third|article|post|section|figure)"""
)
_NEVER_FIRST = any_of(
    r"""that, they, their, his, her, its, then, according, both, either, others?, second,
    third, next, or, and, but, which, maybe, perhaps, even, now, plus, like, not, note, just, there,
    only then, before, to (?:learn more|that end), (?:most|many|some) people (?:think|believe|say),
    it(?!(?:'s| is) (?:not |never )?(?:time|okay|ok|hard|too late|possible|worth|important) )"""
)
_LEANS = wording(
    rf"\b{_POINTING}\b|^{_NEVER_FIRST}\b|\b(?:too|again|either|that|instead|there)\W*$"
)
_PRONOUN = wording(r"(?<=.)\b(?:they|them|their|it|its|his|her)\b")
_UNFIT_MARKS = re.compile(
    r"[()\[\]…/@©|{}=_<>\\*#`→]|\.\.| [,?]|[a-z][.?!,:;%][A-Za-z\d]|^\W|[,;]$"
)


def is_complete(text: str) -> bool:
    """It leaves no quotation open, and does not break off."""
    is_closed = text.count('"') % 2 == 0 and text.count("“") == text.count("”")
    return is_closed and (text.endswith("?") or not word_classes(text).endswith(tuple("DCSW")))


def stands_alone(text: str) -> bool:
    if _LEANS.search(text) or _UNFIT_MARKS.search(text):
        return False
    for pronoun in _PRONOUN.finditer(text):
        antecedent = "p" if pronoun[0].lower().startswith("the") else "[neg].*[XzCSW]"
        if not re.search(antecedent, word_classes(text[: pronoun.start()])):
            return False
    return len(content_words(text)) >= 2 and is_complete(text)
