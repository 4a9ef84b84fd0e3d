"""Title Case, which leaves alone any word that has capitals of its own."""

import re

_SMALL = frozenset(
    "a an the and but or nor as at by for from in into of on per to vs vs. via with".split()  # noqa: SIM905
)
_FIRST_LETTER = re.compile(r"(^[\"“‘'(]*|-(?!(?:to|of|the|in|and|a|by)-))([a-z])")


def title_case(line: str) -> str:
    words = line.split()
    for at, word in enumerate(words):
        starts_or_ends = at in (0, len(words) - 1) or words[at - 1][-1] in ":?.!—–"
        if (
            word.lower() in _SMALL
            and not starts_or_ends
            and ((word.istitle() and word != "A") or word.islower())
        ):
            words[at] = word.lower()
        else:
            words[at] = _capital(word)
    return " ".join(words)


def sentence_case(line: str) -> str:
    first, space, rest = line.partition(" ")
    return (first[:1].upper() + first[1:] if _is_plain(first) else first) + space + rest


def is_title_case(line: str) -> bool:
    long_words = [word for word in line.split()[1:] if len(word) > 3 and word[0].isalpha()]
    return 4 * sum(word[0].isupper() for word in long_words) >= 3 * len(long_words) > 0


def _capital(word: str) -> str:
    return (
        _FIRST_LETTER.sub(lambda found: found[1] + found[2].upper(), word)
        if _is_plain(word)
        else word
    )


def _is_plain(word: str) -> bool:
    """Not "iPhone" or "numpy.array"."""
    return not re.search(r"^\W*[a-z]+[A-Z]|\w[._(/]\w", word)
