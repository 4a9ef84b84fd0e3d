"""What the corpus says of each feature. Training measures it; the model folder keeps it."""

from pydantic import Field

from viral_or_nah.core.record import Record


class Ratio(Record):
    """How many times as often stories with a feature went viral, with a 95% interval."""

    value: float
    low: float
    high: float
    stories_with: int
    stories_without: int


class Effect(Record):
    """One feature's record. A ratio is None where too few stories could be compared."""

    having: str
    lacking: str
    holds: bool = False
    overall: Ratio | None = None
    """Training and validation stories together: the figure that a hint quotes."""
    training: Ratio | None = None
    validation: Ratio | None = None
    general_interest: Ratio | None = None
    test: Ratio | None = None
    """Reported only. It has no say in `holds`."""


class Evidence(Record):
    effects: dict[str, Effect] = Field(default_factory=dict)
    """By rule id. A rule that is missing has no support, and an id with no rule is not read.

    So a rule that comes to compare something else needs a new id.
    """
    within_writers: bool = False
    """Format 1 compared stories across writers, which cannot tell one writer what an edit does."""

    def support(self, rule_id: str) -> Ratio | None:
        """The ratio behind a rule, if its effect held."""
        effect = self.effects.get(rule_id)
        return effect.overall if self.within_writers and effect and effect.holds else None

    def as_measured(self, rule_id: str) -> str | None:
        """The same, as the sentence that stands behind a note or a tip."""
        if not (ratio := self.support(rule_id)):
            return None
        effect = self.effects[rule_id]
        return (
            f"Among one writer's own stories, those {effect.having} reached the top 10% about "
            f"{ratio.value:.1f} times as often as those {effect.lacking} (95% interval "
            f"{ratio.low:.2f} to {ratio.high:.2f}; n = {ratio.stories_with:,} and "
            f"{ratio.stories_without:,}). That is an association, not proof of cause."
        )
