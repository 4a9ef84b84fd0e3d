"""Every feature that is tested: the rules' own contrasts, and advice that writers often hear."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pandas as pd

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.notes.rule import Contrast
from viral_or_nah.core.review import RULES

_SECOND_PERSON = re.compile(r"\byou(?:r|re|rself)?\b", re.IGNORECASE)
_LEADING_COUNT = re.compile(r"(?:the |top )*\d\d? ", re.IGNORECASE)
_WITHOUT_A_RULE = {
    "add-subtitle": Contrast(
        "with a subtitle",
        "without one",
        lambda document: (
            None if document.measurements.subtitle is None else bool(document.subtitle)
        ),
    ),
    "number-in-title": Contrast(
        "whose title starts with a count",
        "whose title does not",
        lambda document: bool(_LEADING_COUNT.match(document.title)),
    ),
    "second-person-title": Contrast(
        "with “you” or “your” in the title",
        "without",
        lambda document: bool(_SECOND_PERSON.search(document.title)),
    ),
    "question-title": Contrast(
        "whose title is not a question",
        "whose title is one",
        lambda document: not document.title.endswith("?"),
    ),
}
_MOST_TOPICS = 5  # Medium's limit
_SATURDAY = 5


@dataclass(frozen=True)
class Feature:
    id: str
    having: str
    lacking: str
    have: "pd.Series[bool]"
    """For each story, by position; NA where it is unknown."""


def find_features(stories: pd.DataFrame, measurements: Sequence[Measurements]) -> Iterator[Feature]:
    contrasts = {name: rule.contrast for name, rule in RULES.items() if rule.contrast}
    contrasts |= _WITHOUT_A_RULE
    answers = pd.DataFrame(
        (
            [contrast.has(document) for contrast in contrasts.values()]
            for document in map(Document, measurements)
        ),
        columns=list(contrasts),
        dtype=object,
    ).astype("boolean")
    # Where a story has no subtitle, its card shows the first words of the text, cut short.
    answers.loc[stories.subtitle_cut, "add-subtitle"] = pd.NA
    for name, contrast in contrasts.items():
        yield Feature(name, contrast.having, contrast.lacking, answers[name])
    yield Feature(
        "weekend", "published at the weekend", "published on a weekday", _weekend(stories)
    )
    yield Feature("five-topics", "with five topics", "with fewer", _five_topics(stories))


def _weekend(stories: pd.DataFrame) -> "pd.Series[bool]":
    dates = pd.to_datetime(stories.date)
    return (dates.dt.day_of_week >= _SATURDAY).astype("boolean").where(dates.notna())


def _five_topics(stories: pd.DataFrame) -> "pd.Series[bool]":
    counts = stories.topics.astype("str").str.count(",") + 1
    # A tag's archive records that one tag, and not the story's others.
    records_all = (counts > 1).groupby(stories.source).transform("mean") > 0.5
    return (counts >= _MOST_TOPICS).astype("boolean").where(records_all & counts.notna())
