"""A subtitle that baits."""

from viral_or_nah.core.encoder.bait import FEWEST_WORDS
from viral_or_nah.core.ready import clickbait
from viral_or_nah.core.ready.check import Check

RULE = Check(
    lambda document: clickbait.objections(document.whole_subtitle.passage, document),
    applies=lambda document: len(document.whole_subtitle.words) >= FEWEST_WORDS,
    passed="No clickbait in the subtitle",
    guideline=clickbait.RULE.guideline,
)
