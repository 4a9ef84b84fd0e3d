"""Which notes matter most: the piece, slips, phrases, and last the checklist."""

from collections import Counter
from collections.abc import Iterable, Mapping

from viral_or_nah.core.notes.rule import Rule, Urgency
from viral_or_nah.core.report import Hint

_SECTIONS = ("piece", "proofreading", "editing", "publishing")


def most_important_first(hints: Iterable[Hint], rules: Mapping[str, Rule]) -> tuple[Hint, ...]:
    seen: Counter[str] = Counter()

    def standing(hint: Hint) -> tuple[int, int]:
        urgency = rules[hint.id].urgency
        is_of_the_piece = urgency == Urgency.WHOLE_PIECE
        section = "piece" if is_of_the_piece else hint.group
        # Each further note on phrases tells the writer less than the first of its kind.
        seen[hint.id] += 1
        return _SECTIONS.index(section), seen[hint.id] - urgency if section == "editing" else 0

    from_the_top = sorted(hints, key=lambda hint: (hint.place != "title", hint.block or 0))
    return tuple(sorted(from_the_top, key=standing))
