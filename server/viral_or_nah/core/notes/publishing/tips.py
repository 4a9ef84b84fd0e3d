"""The checklist's choices that are made when publishing. No draft shows them."""

from collections.abc import Iterator

from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.report import Strength

# The id of its effect, the tip, and its reason. With none, it is given only if the effect held.
_TIPS = (
    (
        "five-topics",
        "Choose up to five topics that describe the story.",
        "Medium matches stories to readers by topic, and frowns on false ones.",
    ),
    (
        "disclose-ai",
        "If AI wrote some of the text, say so in the first two paragraphs, and label an AI image "
        "in its caption. A story that is mostly generated reaches only your followers even then, "
        "and may not be paywalled.",
        "We have Medium's rules of 2026 at second hand: several sources agree on mostly generated "
        "stories, and one gives the rule on disclosure, which exempts outlining and grammar "
        "checks. We do not guess who or what wrote a story.",
    ),
    ("weekend", "If the day is yours to choose, publish on a Saturday or Sunday.", None),
)


def tips(evidence: Evidence) -> Iterator[Strength]:
    for tip_id, message, reason in _TIPS:
        if reason := evidence.as_measured(tip_id) or reason:
            yield Strength(id=tip_id, message=message, evidence=reason)
