"""Lowercase and tokenise. Training calls this too, so the two cannot drift apart."""

import re
import unicodedata

from nltk.tokenize import RegexpTokenizer

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\ud800-\udfff]")
_SINGLE_QUOTES = re.compile("[‘’‚‛ʼ′]")
_DOUBLE_QUOTES = re.compile("[“”„‟]")

# Much of the corpus lost its apostrophes, quotation marks, dashes and emoji on the way to us.
# Reading them would tell the model a story's source, so no story's are read.
_TOKENIZER = RegexpTokenizer(r"[^\W_]+|[?!:,(&|/#$%+]|(?<!\.)\.(?!\.)")


def normalise(text: str) -> str:
    """One spelling for text that looks the same: plain quotes, single spaces, nothing unseen."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", text))
        text = _DOUBLE_QUOTES.sub('"', _SINGLE_QUOTES.sub("'", text))
    return " ".join(text.split())


def split_tokens(text: str) -> list[str]:
    """The words and punctuation marks of normalised text, with their capitals."""
    tokens: list[str] = _TOKENIZER.tokenize(text.replace("'", ""))
    return tokens


def tokenise(text: str) -> list[str]:
    """The lowercase words and punctuation marks of any text."""
    return split_tokens(normalise(text).lower())
