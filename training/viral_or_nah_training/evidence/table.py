"""Every tested feature, whether it held or not, for the model card."""

from viral_or_nah.core.chance.evidence import Effect, Evidence, Ratio
from viral_or_nah_training.evidence.effects import SMALLEST_RATIO
from viral_or_nah_training.reporting import Block, Paragraph, Table

_ACROSS_WRITERS = "This model compared stories across writers, so no hint rests on its evidence."
_METHOD = (
    "Each ratio says how many times as often the first kind of story reached the top 10% as the "
    "second, among one writer's own stories of one placement and band of reading time. Its 95% "
    "interval resamples writers, or their stories where there are under 20 writers. "
    f"A feature holds when its training ratio is at least {SMALLEST_RATIO} with an interval above "
    "1, and its ratio is above 1 again in validation and in the general-interest sources, where "
    "there are any. The test stories had no say. The counts are of training and validation "
    "stories. These are associations, not causes."
)
_HEADER = ("id", "stories", "holds", "n", "training", "validation", "general interest", "test")


def evidence_table(evidence: Evidence) -> list[Block]:
    if not evidence.within_writers:
        return [Paragraph(_ACROSS_WRITERS)]
    effects = sorted(evidence.effects.items(), key=lambda item: not item[1].holds)
    return [Paragraph(_METHOD), Table(_HEADER, [_row(*item) for item in effects])]


def _row(name: str, effect: Effect) -> list[str]:
    overall = effect.overall
    ratios = (effect.training, effect.validation, effect.general_interest, effect.test)
    return [
        name,
        f"{effect.having}, against those {effect.lacking}",
        "yes" if effect.holds else "no" if overall else "untested",
        f"{overall.stories_with:,} and {overall.stories_without:,}" if overall else "too few",
        *map(_cell, ratios),
    ]


def _cell(ratio: Ratio | None) -> str:
    return f"{ratio.value:.2f} ({ratio.low:.2f} to {ratio.high:.2f})" if ratio else "too few"
