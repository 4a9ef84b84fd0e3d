"""Lowercase and tokenise. Training calls this too, so the two cannot drift apart."""

import re
import unicodedata

from nltk.tokenize import RegexpTokenizer

_INVISIBLE = "\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff\ud800-\udfff"
_WHOLE_PHRASES = "\ufdfa\ufdfb"  # one character each, which NFKC would make into up to eighteen
_UNREAD = re.compile(f"[{_INVISIBLE}{_WHOLE_PHRASES}]")
_PIECE = re.compile(r".{1,1000}\S{0,50}", re.DOTALL)  # NFKC is quadratic in a run of accents
_SINGLE_QUOTES = re.compile("[‘’‚‛ʼ′]")
_DOUBLE_QUOTES = re.compile("[“”„‟]")

# Much of the corpus lost its apostrophes, quotation marks, dashes and emoji on the way to us.
# Reading them would tell the model a story's source, so no story's are read.
_TOKENIZER = RegexpTokenizer(r"[^\W_]+|[?!:,(&|/#$%+]|(?<!\.)\.(?!\.)")


def normalise(text: str) -> str:
    """One spelling for text that looks the same: plain quotes, single spaces, nothing unseen."""
    if not text.isascii():
        pieces = _PIECE.findall(_UNREAD.sub("", text))
        text = "".join(unicodedata.normalize("NFKC", piece) for piece in pieces)
        text = _DOUBLE_QUOTES.sub('"', _SINGLE_QUOTES.sub("'", text))
    return " ".join(text.split())


def split_tokens(text: str) -> list[str]:
    """The words and punctuation marks of normalised text, with their capitals."""
    tokens: list[str] = _TOKENIZER.tokenize(text.replace("'", ""))
    return tokens


def tokenise(text: str) -> list[str]:
    """The lowercase words and punctuation marks of any text."""
    return split_tokens(normalise(text).lower())
