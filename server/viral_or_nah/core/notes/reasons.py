"""The sentence that stands behind a note or a tip."""

from viral_or_nah.core.chance.evidence import Evidence


def as_measured(evidence: Evidence, effect_id: str) -> str | None:
    """None unless the effect held."""
    ratio = evidence.support(effect_id)
    if not ratio:
        return None
    effect = evidence.effects[effect_id]
    return (
        f"Among one writer's own stories, those {effect.having} reached the top 10% about "
        f"{ratio.value:.1f} times as often as those {effect.lacking} (95% interval "
        f"{ratio.low:.2f} to {ratio.high:.2f}; n = {ratio.stories_with:,} and "
        f"{ratio.stories_without:,}). That is an association, not proof of cause."
    )
