"""Which hints matter most. The screens lead with the first three notes."""

from collections import Counter
from collections.abc import Iterable, Mapping

from viral_or_nah.core.notes.rule import Rule
from viral_or_nah.core.report import Hint, Place

# In steps of urgency. Everyone sees the title, and only those who stayed see the middle.
_EXPOSURE: dict[Place, float] = {
    "title": 0.75,
    "subtitle": 0.5,
    "opening": 0.25,
    "ending": 0.125,
    "body": 0,
}
_MEASURED = 0.5
_MOST_OF_A_KIND_IN_THE_LEAD = 2


def most_important_first(hints: Iterable[Hint], rules: Mapping[str, Rule]) -> tuple[Hint, ...]:
    def weight(hint: Hint) -> float:
        measured = _MEASURED if hint.basis == "measured" else 0
        return rules[hint.id].urgency + _EXPOSURE[hint.place] + measured

    seen: Counter[str] = Counter()

    def standing(hint: Hint) -> tuple[bool, bool, float]:
        """Each further hint of a kind tells the writer less, so it drops a step."""
        seen[hint.id] += 1
        may_lead = seen[hint.id] <= _MOST_OF_A_KIND_IN_THE_LEAD
        return hint.blocking, may_lead, weight(hint) - seen[hint.id]

    heaviest_first = sorted(hints, key=weight, reverse=True)
    return tuple(sorted(heaviest_first, key=standing, reverse=True))
