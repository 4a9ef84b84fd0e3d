"""Decline what the model has no honest number for, and say why."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from viral_or_nah.core.document.language import is_jumbled, read_words, reads_as_english
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.document.tokens import normalise, tokenise
from viral_or_nah.core.report import Refusal


@dataclass(frozen=True)
class Declined:
    status: Refusal
    message: str


_EMPTY = Declined("too_short", "There are no words to score yet. A title is enough to start with.")
_WORDLESS_TITLE = Declined(
    "too_short", "The title has no words in it. Add some, and the story can be scored."
)
_FOREIGN = Declined(
    "not_english",
    "This doesn't look like English. The model learned from English stories only, "
    "so its number would mean nothing here.",
)
_JUMBLED = Declined(
    "not_prose", "These letters don't seem to spell words. Try a real title or a few sentences."
)
_REPEATED = Declined(
    "not_prose", "This is a few words over and over. Try a real title or a few sentences."
)

_SAMPLE_CHARACTERS = 500
_SAMPLES = 6
_SHORT_BODY_CHARACTERS = 120


def screen(measurements: Measurements) -> Declined | None:
    """Why this draft gets no score, or None if it gets one."""
    if normalise(measurements.title) and not any(map(str.isalnum, measurements.title)):
        return _WORDLESS_TITLE
    head = f"{measurements.title} {measurements.subtitle or ''}"
    return screen_text(head, [block.text for block in measurements.blocks if block.type != "code"])


def screen_text(head: str, paragraphs: Sequence[str]) -> Declined | None:
    """A body is judged by its opening and, if that fails, by samples from the rest.

    So a story that opens with a foreign epigraph, or ends in filler, is still scored.
    """
    body = " ".join(filter(None, map(str.strip, paragraphs)))
    if len(body) < _SHORT_BODY_CHARACTERS:
        return _judge(f"{head.strip()[:_SAMPLE_CHARACTERS]} {body}")
    opening = _judge(body[:_SAMPLE_CHARACTERS])
    if opening is None:
        return None
    step = max(len(body) // _SAMPLES, _SAMPLE_CHARACTERS)
    starts = range(step, len(body) - _SHORT_BODY_CHARACTERS, step)
    samples = [body[start : start + _SAMPLE_CHARACTERS] for start in starts]
    if opening is _FOREIGN:  # code, which every language writes alike, cannot overrule that
        samples = [sample for sample in samples if _has_grammar(sample) or _judge(sample)]
    verdicts = [opening, *map(_judge, samples)]
    if verdicts.count(None) >= len(verdicts) / 3:
        return None
    commonest = Counter(filter(None, verdicts)).most_common(1)[0][0]
    return _judge(head[:_SAMPLE_CHARACTERS]) if commonest is _EMPTY else commonest


def _judge(text: str) -> Declined | None:
    tokens = tokenise(text)
    words = [token for token in tokens if token[0].isalnum()]
    if not words:
        return _EMPTY
    if _is_repetition(words):
        return _REPEATED
    if all(map(str.isdigit, words)) and len(words) > 4:  # "1984" and "9/11" are titles
        return _JUMBLED
    if reads_as_english(tokens):
        return None
    return _JUMBLED if is_jumbled(tokens) else _FOREIGN


def _has_grammar(text: str) -> bool:
    return len(read_words("english-function").intersection(tokenise(text))) >= 6


def _is_repetition(words: Sequence[str]) -> bool:
    """A refrain is not one, nor is "Location, Location, Location"."""
    counts, letters = Counter(words), "".join(words)
    if len(letters) > 6 and len(set(letters)) <= 2:
        return True
    if len(words) < 8:
        return len(words) > 3 and len(counts) == 1
    if sum(count for _, count in counts.most_common(3)) >= 0.8 * len(words):
        return True
    return len(counts) <= min(len(words) / 4, 8) and read_words("english-function").isdisjoint(
        counts
    )
