"""Tell English from other languages and from jumbled letters, with word lists and no model.

Each word adds evidence for or against, so one name or loanword never decides. Tokens are
lowercase, as `text.tokenise` gives them.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from string import punctuation

from viral_or_nah.core.document.letters import Spelling

WORD_LISTS = Path(__file__).with_name("words")
FIRST_NON_LATIN = "\u0250"

# A listed word's evidence against English. Foreign writers borrow English nouns freely, and
# English function words hardly ever. The figures here were chosen on the validation split.
_ENGLISH_FUNCTION_WORD, _ENGLISH_WORD, _SHORT_ENGLISH_WORD = -1.2, -0.2, -0.1
_FOREIGN_WORD, _LONG_FOREIGN_WORD = 1.0, 1.3
_ENOUGH_EVIDENCE = 1.15
_NON_LATIN_SHARE = 0.15
_JUMBLED_ODDS_A_LETTER = 0.3
_LONGEST_WORD = 30
_PASSAGE_TOKENS = 120


def reads_as_english(tokens: Sequence[str]) -> bool:
    """Whether a sentence or passage could be English. Names and code get the benefit of doubt."""
    if _is_plainly_english(tokens):
        return True
    words, listed = _words(tokens), _listed_evidence()
    if _is_other_script(words):
        return False
    distinct = dict.fromkeys(words)  # a repeated name or variable is still one word
    evidence = sum(listed[word] for word in distinct if word in listed)
    unlisted = [word for word in distinct if word not in listed]
    if evidence + _FOREIGN_WORD * len(unlisted) < 0:  # most English: no need to spell them out
        return True
    return evidence + sum(map(_unlisted_evidence, unlisted)) < _ENOUGH_EVIDENCE


def is_jumbled(tokens: Sequence[str]) -> bool:
    """Whether text that is not English has its letters in no language's order, as when shuffled."""
    words, listed = _words(tokens), _listed_evidence()
    if not words or sum(not word.isascii() for word in words) > 0.1 * len(words):
        return False
    english, foreign = _spelling("english"), _spelling("foreign")
    odds = sum(
        english.in_any_order(word) - max(english.in_order(word), foreign.in_order(word))
        for word in words
    )
    # A short jumble is often some word by chance.
    real_words = sum(len(word) > 2 and listed.get(word, 0) > 0 for word in words)
    return odds - 5 * real_words > _JUMBLED_ODDS_A_LETTER * sum(map(len, words))


@cache
def read_words(name: str) -> frozenset[str]:
    return frozenset((WORD_LISTS / f"{name}.txt").read_text(encoding="utf-8").split())


def _is_plainly_english(tokens: Sequence[str]) -> bool:
    """Its function words outweigh the worst that the doubtful ones could be. Sets are quick."""
    distinct = set(tokens[:_PASSAGE_TOKENS])
    function_words, harmless = _sure_tokens()
    doubtful = distinct - harmless
    evidence = _ENGLISH_FUNCTION_WORD * len(distinct & function_words)
    return evidence + _LONG_FOREIGN_WORD * len(doubtful) < 0 and "".join(doubtful).isascii()


@cache
def _sure_tokens() -> tuple[frozenset[str], frozenset[str]]:
    english = frozenset(word for word, evidence in _listed_evidence().items() if evidence < 0)
    return english & read_words("english-function"), english | frozenset(punctuation)


def _words(tokens: Sequence[str]) -> list[str]:
    """The first tokens made of letters, and of the vowel marks that Thai or Hindi set on them."""
    return [
        token[:_LONGEST_WORD]
        for token in tokens[:_PASSAGE_TOKENS]
        if token.isalpha() or (token[0].isalpha() and not token.isascii())
    ]


def _is_other_script(words: Sequence[str]) -> bool:
    letters = "".join(words)
    others = 0 if letters.isascii() else sum(letter >= FIRST_NON_LATIN for letter in letters)
    return others > max(1, _NON_LATIN_SHARE * len(letters))


def _unlisted_evidence(word: str) -> float:
    """By its spelling. Only a word far from English, such as a run of keys, is enough alone."""
    english = _spelling("english")
    otherwise = max(_spelling("foreign").in_order(word), english.in_any_order(word))
    odds = otherwise - english.in_order(word)
    return max(min(0.45 + odds / 8, _FOREIGN_WORD), _ENGLISH_WORD, odds / 10)


@cache
def _listed_evidence() -> dict[str, float]:
    english, foreign = read_words("english"), read_words("foreign") | read_words("foreign-function")
    return (
        {word: _ENGLISH_WORD if len(word) > 3 else _SHORT_ENGLISH_WORD for word in english}
        | dict.fromkeys(read_words("english-function"), _ENGLISH_FUNCTION_WORD)
        | {word: _LONG_FOREIGN_WORD if len(word) > 4 else _FOREIGN_WORD for word in foreign}
    )


@cache
def _spelling(language: str) -> Spelling:
    return Spelling(read_words(language))
