"""Whether a line that a language model wrote keeps to what the draft says."""

import re
from collections.abc import Iterator, Sequence

from viral_or_nah.core.display import printable
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.genre import count_items
from viral_or_nah.core.document.lexicon import CLOSED_CLASSES, load_lexicon
from viral_or_nah.core.document.words import split_words, stem
from viral_or_nah.jobs.titles.suggestions.capitals import is_title_case
from viral_or_nah.jobs.titles.suggestions.wording import NUMBER_WORDS, is_complete

_FIGURE = re.compile(r"[$£€]?\d+(?:[.,]\d+)*(?:%|[xk]\b)?")
_CAPITALISED = re.compile(r"(?<=\w )[A-Z]\w+")
_CLAIMS = re.compile(
    r"guarante|prove[nd]$|ultimate|definitive|secret|overnight|forever|instant|effortless|foolproof"
    r"|scien(?:ce|ti)|expert|doubl|tripl|twice|half$|dozen|hundred|thousand|million|billion|percent"
    r"|decade"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)


def grounded(written: Sequence[str], document: Document) -> Iterator[str]:
    """Those whose every figure, name and promise is the draft's."""
    if not written:
        return
    text = " ".join(passage.text for passage in document.passages if passage.role != "code")
    figures, said = (
        _figures(text) | {str(count_items(document.passages) or "")},
        set(map(stem, document.vocabulary)),
    )
    for line in map(printable, written):
        line = line if line.endswith("...") else line.removesuffix(".")
        if is_complete(line) and _figures(line) <= figures and _names_and_claims(line) <= said:
            yield line


def _names_and_claims(line: str) -> set[str]:
    lexicon = load_lexicon()
    names = set() if is_title_case(line) else {word.lower() for word in _CAPITALISED.findall(line)}
    words = (word.removesuffix("'s") for word in split_words(line) if word not in CLOSED_CLASSES)
    return {
        stem(word)
        for word in filter(str.isalpha, words)
        if word in names
        or word in lexicon.names
        or word not in lexicon.rarities
        or _CLAIMS.match(word)
    }


def _figures(text: str) -> set[str]:
    """ "Ten" and "10" are one figure; "10", "$10" and "10%" are three."""
    spelled = {str(NUMBER_WORDS[word]) for word in split_words(text) if word in NUMBER_WORDS}
    return spelled | {figure.replace(",", "") for figure in _FIGURE.findall(text.lower())}
