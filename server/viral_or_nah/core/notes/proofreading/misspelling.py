"""A word that is in no dictionary, and is far more likely a slip than a name or a coinage."""

from collections import Counter
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.words import split_words
from viral_or_nah.core.notes.proofreading.context import load_network, read_tokens
from viral_or_nah.core.notes.proofreading.dictionary import load_dictionary
from viral_or_nah.core.notes.proofreading.spelling import guesses
from viral_or_nah.core.notes.rewording import is_plain_word, reword
from viral_or_nah.core.notes.rule import Finding, Rule

# Log odds, set on validation stories.
_LEAST_ODDS, _IF_CAPITALISED, _IF_REPEATED, _IF_IN_THE_STORY = 1.5, 2.5, 3.5, 2.5
_CERTAIN, _CLEAR_LEAD, _CONTEXT_WEIGHT = 20.0, 1.5, 0.6
_MOST_A_PASSAGE = 200


@per_passage
def _unknown_words(passage: Passage) -> list[tuple[str, Excerpt, dict[str, float] | None]]:
    """Each with the odds of what it may have been, or None where it is a name or code."""
    dictionary, unknown = load_dictionary(), []
    stems = (word.removesuffix("'s") for word in passage.words)
    places = [(at, stem) for at, stem in enumerate(stems) if stem not in dictionary.words]
    for at, word in places[:_MOST_A_PASSAGE]:
        start, end = passage.word_spans[at]
        typed = Excerpt(passage, start, end - len(passage.words[at]) + len(word))
        odds = dict.fromkeys(dictionary.related(word, "MEANS"), _CERTAIN)
        is_name = typed.has_notation or (_is_name(typed) and not any(map(str.istitle, odds)))
        if is_name or not is_plain_word(typed):
            odds = {}
        elif not odds and (odds := guesses(word, may_be_a_name=typed.text[0].isupper())):
            tokens, of_word = read_tokens(passage)
            lifts = load_network().odds(tokens, [(of_word[at], near) for near in odds])
            odds = {
                near: odds[near] + _CONTEXT_WEIGHT * n for near, n in zip(odds, lifts, strict=True)
            }
        unknown.append((word, typed, None if is_name else odds))
    return unknown


def _is_name(word: Excerpt) -> bool:
    """By its capitals, which tell little in a title."""
    is_heading = word.passage.role in ("title", "subtitle", "heading")
    if is_heading and word.passage.text.isupper():
        return len(word.text) < 6
    return not (
        word.text[1:].islower() and (word.text.islower() or is_heading or word.starts_sentence)
    )


def find(document: Document) -> Iterator[Finding]:
    unknown = [each for passage in document.passages for each in _unknown_words(passage)]
    uses = Counter(word for word, _, _ in unknown)
    meant = {word for word, _, odds in unknown if odds is None}
    meant.update(word.removesuffix("'s") for word in split_words(" ".join(document.own_words)))
    for word, typed, odds in unknown:
        if not odds or word in meant:
            continue
        odds = {
            near: n + _IF_IN_THE_STORY * (near in document.vocabulary) for near, n in odds.items()
        }
        best, *rivals = sorted(odds, key=odds.__getitem__, reverse=True)
        doubt = _IF_CAPITALISED * typed.text[0].isupper() + _IF_REPEATED * min(uses[word] - 1, 2)
        if odds[best] < _LEAST_ODDS + doubt:
            continue
        if rivals and odds[best] - odds[rivals[0]] < _CLEAR_LEAD:
            yield Finding(f"“{typed.text}” is misspelt. Is it “{best}” or “{rivals[0]}”?", typed)
        else:
            yield Finding(f"“{typed.text}” is misspelt. Write “{best}”.", *reword(typed, best))


RULE = Rule(
    find,
    convention="Readers judge a story's care by its spelling, and a title's most of all.",
    most=20,
)
