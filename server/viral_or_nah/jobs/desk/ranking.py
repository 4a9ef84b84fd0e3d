"""Put scored drafts in order, and say what that order is worth."""

import hashlib
from collections.abc import Sequence
from typing import Protocol

from viral_or_nah import __version__
from viral_or_nah.core.chance.about import About
from viral_or_nah.core.record import Record
from viral_or_nah.core.report import BASE_RATE, NEAR_TIE


class Scored(Protocol):
    @property
    def ready(self) -> bool | None: ...
    @property
    def probability(self) -> float | None: ...


class Standing(Record):
    index: int
    """Which of the drafts, as they were given."""
    rank: int | None = None
    near_tie: bool = False


class Ranking(Record):
    standings: tuple[Standing, ...]
    """In ranked order."""
    accuracy: str
    scorer: str


def standings(drafts: Sequence[Scored]) -> list[Standing]:
    """The ready by chance, then those not ready by chance, then the unscored as they came."""
    scored = sorted(
        (draft.ready is False, -draft.probability, index)
        for index, draft in enumerate(drafts)
        if draft.probability is not None
    )
    ranked = []
    for rank, (stopped, behind, index) in enumerate(scored, start=1):
        stopped_above, behind_above, _ = scored[rank - 2]
        near_tie = rank > 1 and stopped == stopped_above and behind - behind_above < NEAR_TIE
        ranked.append(Standing(index=index, rank=rank, near_tie=near_tie))
    unscored = [index for index, draft in enumerate(drafts) if draft.probability is None]
    return [*ranked, *(Standing(index=index) for index in unscored)]


def rank(drafts: Sequence[Scored], about: About) -> Ranking:
    # Models that users train may share a name, but not their figures too.
    scorer = hashlib.sha256(f"{__version__} {about.model_dump_json()}".encode()).hexdigest()[:12]
    return Ranking(standings=tuple(standings(drafts)), accuracy=_accuracy(about), scorer=scorer)


def _accuracy(about: About) -> str:
    found = f"{about.familiar_topics.top_5_of_50:.1f} viral stories on familiar topics"
    if about.unseen_topics:
        found += f" and {about.unseen_topics.top_5_of_50:.1f} on unseen ones"
    return f"In tests, the best-scored 5 of 50 held {found}; chance gives {5 * BASE_RATE:.1f}."
