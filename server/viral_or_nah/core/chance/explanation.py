"""Why this score: rescore the draft with each part, and each title word, made unknown in turn."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from viral_or_nah.core.chance.cards import TITLE_TOKENS
from viral_or_nah.core.chance.claps import log_odds
from viral_or_nah.core.chance.weights import without_length
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah.core.report import Explanation, Odds, Part, PartLift, WordLift

_PARTS: tuple[Part, ...] = ("title", "subtitle", "length", "images", "body")
_UNKNOWN_WORD = "qzqzq "


def without_each_part(draft: Measurements) -> dict[Part, Measurements]:
    """A part that is unknown already has no variant."""
    variants: dict[Part, Measurements] = {
        "title": replace(draft, title="") if draft.title.strip() else draft,
        "subtitle": replace(draft, subtitle=None),
        "length": without_length(draft),
        "images": replace(draft, images=None),
        "body": replace(draft, sentences=()),
    }
    return {part: variant for part, variant in variants.items() if variant != draft}


def without_each_word(draft: Measurements) -> dict[int, Measurements]:
    """By the word's number in the title. A word that the model does not read has no variant."""
    words, variants, read = draft.title.split(), {}, 0
    for number, word in enumerate(words):
        if read < TITLE_TOKENS and (tokens := len(tokenise(word))):
            masked = [*words[:number], _UNKNOWN_WORD * tokens, *words[number + 1 :]]
            variants[number] = replace(draft, title=" ".join(masked))
            read += tokens
    return variants


def explain(
    words: Sequence[str],
    probability: float,
    without_part: Mapping[Part, float],
    without_word: Mapping[int, float],
) -> Explanation:
    """From the draft's probability, and those of its variants."""

    def lift(without: float | None) -> float | None:
        return None if without is None else round(probability - without, 4) + 0  # never -0.0

    return Explanation(
        parts=tuple(PartLift(part=part, lift=lift(without_part.get(part))) for part in _PARTS),
        title_words=tuple(
            WordLift(word=word, lift=lift(without_word.get(number)) or 0)
            for number, word in enumerate(words)
        ),
    )


def part_odds(chances: Sequence[float], *, knows_audience: bool, is_poem: bool) -> Odds:
    """From the chances of an ordinary draft, of this one at an ordinary length, and as it is."""
    words, length = np.exp(np.diff(list(map(log_odds, chances)))).tolist()
    times = "about" if round(words, 1) == 1 else f"{max(words, 0.1):.1f} times"
    usual = "your usual odds" if knows_audience else "an ordinary story’s odds"
    message = f"Its words give it {times} {usual}."
    if round(length, 1) != 1:
        message += (
            f" Its length multiplies them by {max(length, 0.1):.1f}: "
            "longer stories tend to have more to say, but padding earns nothing."
        )
    elif is_poem:
        message += " A poem loses nothing for being short."
    return Odds(words=round(words, 2), length=round(length, 2), message=message)
