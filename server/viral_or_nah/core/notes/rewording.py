"""Make a replacement fit where it will be pasted: its capitals, its article, its commas."""

import re

from viral_or_nah.core.document.passages import Excerpt

_ARTICLE = re.compile(r"\b[Aa]n? $")
_VOWEL_SOUND = re.compile(
    "(?!uni(?![mn]|d[ei]a?[ln])|unan[i]|ubi|ukr|ugan|unary|u[krstv][aeiou]|e[uw]|once|one(?![ri])|ouija)[aeiou]"
    "|hono|hour|hones|heir"
)
_SPELT_OUT = re.compile(
    r"(?!mrs|hmm)(?:[fhlmnr][^aeiouy]{2,3}|fbi|m[br][ai]|n[bd]a|ngo|8\d*|1[18])"
)
_SAID_BOTH_WAYS = re.compile(
    "herb|histor|homage|hotel|horrific|habitual|hypoth|[^a-wz]|.$|u.{0,2}$|u[aei]"
    "|f[^aeiouylr]|[hlmnr][^aeiouy]|s[^aeiou]+$|skl|ub[eu]"  # as in "fMRI" and "SQL"
)
_SIC = re.compile(r"\W{0,3}sic\b")
_NEXT_WORD = re.compile(r"([,:]?)\s+([^\W\d_][\w’']*)")
_SMALL_WORDS = frozenset({"a", "an", "and", "in", "of", "on", "the", "to"})


def reword(excerpt: Excerpt, words: str) -> tuple[Excerpt, str | None]:
    """The stretch to paste over, which may be a little wider, and what to paste.

    Empty `words` cut the excerpt. None where that would leave the sentence in need of repair.
    """
    if not words:
        return _cut(excerpt)
    words = _cased_like(excerpt.text, words)
    if "'" not in excerpt.passage.text:
        words = words.replace("'", "’")
    if article := _ARTICLE.search(excerpt.before(4)):
        right = article[0][0] + ("n " if _VOWEL_SOUND.match(words.lower()) else " ")
        if right != article[0]:
            wider = Excerpt(excerpt.passage, excerpt.start - len(article[0]), excerpt.end)
            return wider, right + words
    return excerpt, words


def article_for(word: str) -> str | None:
    """Of a word in lowercase. None where speakers differ."""
    if _SPELT_OUT.fullmatch(word):
        return "an"
    return None if _SAID_BOTH_WAYS.match(word) else "an" if _VOWEL_SOUND.match(word) else "a"


def is_plain_word(word: Excerpt) -> bool:
    """It is the writer's to change: not quoted, nor part of an address, nor marked "sic"."""
    is_free = word.stands_alone or word.after(2) in ("'s", "’s")
    return is_free and word.is_own and not _SIC.match(word.after())


def is_name(word: Excerpt) -> bool:
    """It has a capital that neither "I" nor the start of a sentence explains."""
    may_open = word.starts_sentence or word.words[0].partition("'")[0] == "i"
    return any(map(str.isupper, word.text[may_open:]))


def _cut(excerpt: Excerpt) -> tuple[Excerpt, str | None]:
    """It takes in the next word, which may need the capital."""
    following = _NEXT_WORD.match(excerpt.after())
    if not following or (following[1] and not excerpt.starts_sentence):
        return excerpt, None
    word = following[2]
    needs_capital = excerpt.starts_sentence and excerpt.text[0].isupper() and word.islower()
    wider = Excerpt(excerpt.passage, excerpt.start, excerpt.end + following.end())
    return wider, word.capitalize() if needs_capital else word


def _cased_like(typed: str, words: str) -> str:
    if typed.isupper() and typed != "A":
        return words.upper()
    if typed[0].isupper() and typed.split()[-1][0].isupper() and " " in typed:
        words = " ".join(w if w in _SMALL_WORDS else w[0].upper() + w[1:] for w in words.split())
    return words[0].upper() + words[1:] if typed[0].isupper() else words
