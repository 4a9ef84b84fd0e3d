"""Put scored drafts in order, and say what that order is worth."""

import hashlib
from collections.abc import Sequence

from pydantic import Field

from viral_or_nah import __version__
from viral_or_nah.core.chance.about import About
from viral_or_nah.core.draft import Text, UserRecord
from viral_or_nah.core.record import Record
from viral_or_nah.core.report import BASE_RATE, NEAR_TIE, Claps, Tier
from viral_or_nah.inputs.drafts.outcomes import Failure, Kind


class Row(UserRecord):
    """What a table shows of a story. A browser's has been through its user's overruling."""

    source: Text | None = None
    kind: Kind | None = None
    title: Text | None = None
    title_guessed: bool | None = None
    opening: Text | None = None
    in_publication: bool | None = None
    link: Text | None = None
    added: Text | None = None
    """The day on which it was shortlisted."""
    status: Text | None = None
    message: Text | None = None
    ready: bool | None = None
    reasons: list[Text] = Field(default_factory=list)
    """Why it is not ready."""
    top_hint: Text | None = None
    tier: Tier | None = None
    probability: float | None = Field(default=None, ge=0, le=1)
    draft_probability: float | None = Field(default=None, ge=0, le=1)
    percentile: int | None = None
    wording_percentile: int | None = None
    usual_claps: float | None = None
    claps: Claps | None = None

    @property
    def ranked_by(self) -> float | None:
        """A report from before there was a `draft_probability` has it as its `probability`."""
        return self.probability if self.draft_probability is None else self.draft_probability

    @property
    def forecast(self) -> Claps | None:
        """Without usual claps the range runs from almost none to hundreds, and is not shown."""
        return None if self.usual_claps is None else self.claps


class Sheet(UserRecord):
    rows: list[Row]
    failures: list[Failure] = Field(default_factory=list)


class Standing(Record):
    index: int
    """Which of the rows, as they were given."""
    rank: int | None = None
    near_tie: bool = False


class Ranking(Record):
    standings: tuple[Standing, ...]
    """In ranked order."""
    accuracy: str
    scorer: str


def standings(rows: Sequence[Row]) -> list[Standing]:
    """The ready, those with no tier, those not ready, the unscored. No audience has a say."""
    scored = sorted(
        (2 if row.ready is False else int(row.tier is None), -row.ranked_by, index)
        for index, row in enumerate(rows)
        if row.ranked_by is not None
    )
    ranked = []
    for rank, (shelf, behind, index) in enumerate(scored, start=1):
        shelf_above, behind_above, _ = scored[rank - 2]
        near_tie = rank > 1 and shelf == shelf_above and behind - behind_above < NEAR_TIE
        ranked.append(Standing(index=index, rank=rank, near_tie=near_tie))
    unscored = [index for index, row in enumerate(rows) if row.ranked_by is None]
    return [*ranked, *(Standing(index=index) for index in unscored)]


def rank(rows: Sequence[Row], about: About) -> Ranking:
    # Models that users train may share a name, but not their figures too.
    scorer = hashlib.sha256(f"{__version__} {about.model_dump_json()}".encode()).hexdigest()[:12]
    return Ranking(standings=tuple(standings(rows)), accuracy=_accuracy(about), scorer=scorer)


def _accuracy(about: About) -> str:
    found = f"{about.familiar_topics.top_5_of_50:.1f} viral stories on familiar topics"
    if about.unseen_topics:
        found += f" and {about.unseen_topics.top_5_of_50:.1f} on unseen ones"
    return f"In tests, the best-scored 5 of 50 held {found}; chance gives {5 * BASE_RATE:.1f}."
