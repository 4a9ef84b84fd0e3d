"""A word that is in no dictionary, and is far more likely a slip than a name or a coinage."""

from collections import Counter
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.words import split_words
from viral_or_nah.core.notes.proofreading.context import load_network, read_tokens
from viral_or_nah.core.notes.proofreading.dictionary import Form, load_dictionary
from viral_or_nah.core.notes.proofreading.spelling import guesses
from viral_or_nah.core.notes.rewording import is_name, is_plain_word, reword
from viral_or_nah.core.notes.rule import Finding, Rule

# Log odds, set on validation stories.
_LEAST_ODDS, _IF_CAPITALISED, _IF_REPEATED, _IF_IN_THE_STORY = 3.0, 0.5, 3.5, 2.5
_CERTAIN, _SURE, _IF_ROUGH, _CLEAR_LEAD, _CONTEXT_WEIGHT = 20.0, 7, 500, 1.5, 0.6
_EVERYDAY, _MOST_A_PASSAGE = 7, 200
_ENGLISH = {"and", "are", "have", "it", "my", "of", "that", "the", "they", "to", "we", "you"}


@per_passage
def _unknown_words(passage: Passage) -> list[tuple[str, Excerpt, dict[str, float] | None]]:
    """Each with the odds of what it may have been, or None where it is a name or code."""
    known, unknown = load_dictionary().words, []
    places = [at for at, w in enumerate(passage.words) if w not in known and not w.isdigit()]
    for at in places[:_MOST_A_PASSAGE]:
        if (word := passage.words[at].removesuffix("'s")) not in known:
            start, end = passage.word_spans[at]
            typed = Excerpt(passage, start, end - len(passage.words[at]) + len(word))
            unknown.append((word, typed, _odds(word, typed, at)))
    return unknown


def _odds(word: str, typed: Excerpt, at: int) -> dict[str, float] | None:
    odds = dict.fromkeys(load_dictionary().related(word, "MEANS"), _CERTAIN)
    if typed.has_notation or (_is_name_here(typed, at) and not any(map(str.istitle, odds))):
        return None
    if not is_plain_word(typed) or _is_abroad(typed.passage.words, at):
        return {}
    if not odds and (odds := guesses(word, typed.text[0].isupper())):
        place = (tokens := read_tokens(typed.passage)).index(typed.passage.words[at])
        lifts = load_network().odds(tokens, [(place, near) for near in odds])
        return {near: odds[near] + _CONTEXT_WEIGHT * n for near, n in zip(odds, lifts, strict=True)}
    return odds


def _is_name_here(word: Excerpt, at: int) -> bool:
    """By its capitals. They tell little in a title, where a surname is known by the name before."""
    passage, is_heading = word.passage, word.passage.role in ("title", "subtitle", "heading")
    if is_heading and passage.text.isupper():
        return len(word.text) < 6
    if is_heading and word.text.istitle():
        last = passage.excerpt(max(at - 1, 0)).text
        return last.istitle() and load_dictionary().forms(last.lower()) == Form.NAME
    return is_name(word)


def _is_abroad(words: list[str], at: int) -> bool:
    """A line or a phrase of another language is too short for the Document to tell."""
    around = [w for w in words[max(at - 4, 0) : at + 5] if w != words[at] and w[2:].isalpha()]
    rare = sum(load_dictionary().commonness(word) < _EVERYDAY for word in around)
    return rare > 1 and 2 * rare >= len(around) and _ENGLISH.isdisjoint(words[max(at - 3, 0) : at])


def find(document: Document) -> Iterator[Finding]:
    unknown = [each for passage in document.passages for each in _unknown_words(passage)]
    uses = Counter(word for word, _, _ in unknown)
    meant = {word for word, _, odds in unknown if odds is None}
    meant.update(word.removesuffix("'s") for word in split_words(" ".join(document.own_words)))
    doubted = [(word, typed, odds) for word, typed, odds in unknown if odds and word not in meant]
    # Where sure slips abound, a strange word is more likely one too.
    sure = len({word for word, _, odds in doubted if max(odds.values()) > _SURE})
    least = _LEAST_ODDS - min(_IF_ROUGH * sure / (document.prose_words + 100), _LEAST_ODDS)
    for word, typed, odds in doubted:
        odds = {w: n + _IF_IN_THE_STORY * (w in document.vocabulary) for w, n in odds.items()}
        best, *rivals = sorted(odds, key=odds.__getitem__, reverse=True)
        doubt = _IF_CAPITALISED * typed.text[0].isupper() + _IF_REPEATED * min(uses[word] - 1, 2)
        is_clear = not rivals or odds[best] - odds[rivals[0]] >= _CLEAR_LEAD
        if odds[best] >= least + doubt:
            old, new = reword(typed, best) if is_clear else (typed, None)
            guess = new or f"{best}” or “{rivals[0]}"
            yield Finding(f"“{typed.text}” is not in the dictionary. Is it “{guess}”?", old, new)


RULE = Rule(find, convention="Readers judge a story's care by its spelling.", most=20)
