"""Stories as the networks see them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pandas as pd

from viral_or_nah.core.chance.cards import Floats, Rows
from viral_or_nah.core.chance.vocabulary import Vocabulary, entry
from viral_or_nah.core.chance.weights import ramps, scored_minutes
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah_training.corpus import story_measurements

FEWEST_STORIES_A_WORD = 3
"""A rarer word could give away a story that was trained on."""
_RANK_DEVIATION = 12**-0.5  # of an even spread from 0 to 1


@dataclass(frozen=True)
class Examples:
    stories: pd.DataFrame
    measurements: Sequence[Measurements]

    @classmethod
    def of(cls, stories: pd.DataFrame) -> Self:
        return cls(stories.reset_index(drop=True), story_measurements(stories))

    def __len__(self) -> int:
        return len(self.stories)

    def where(self, chosen: "pd.Series[bool] | Rows") -> Self:
        rows = np.arange(len(self))[np.asarray(chosen)]
        stories = self.stories.iloc[rows].reset_index(drop=True)
        return type(self)(stories, [self.measurements[row] for row in rows])

    def split(self, name: str) -> Self:
        return self.where(self.stories.split == name)

    @cached_property
    def targets(self) -> Floats:
        """Ranks in cohort, in standard deviations from the middle."""
        return ((self.stories["rank"] - 0.5) / _RANK_DEVIATION).to_numpy(np.float32)

    @cached_property
    def drafts(self) -> list[Measurements]:
        """As they are scored. Medium rounds reading times up, so those lose half a minute."""
        return [
            replace(story, planned_minutes=story.planned_minutes - 0.5)
            if rounded and story.planned_minutes
            else story
            for story, rounded in zip(self.measurements, self.stories.minutes_rounded, strict=True)
        ]

    @cached_property
    def minutes(self) -> Floats:
        return np.array([scored_minutes(story) for story in self.drafts], np.float32)

    def facts(self) -> Floats:
        """Length and placement. Each is zero where it is unknown, beside a flag that says so."""
        placed = np.array([story.in_publication for story in self.drafts], np.float32)
        values = np.nan_to_num(np.column_stack([ramps(self.minutes), placed * 2 - 1]))
        return np.column_stack([values, np.isnan(self.minutes), np.isnan(placed)]).astype("float32")

    def titles_only(self) -> Self:
        titles = [Measurements(m.title, in_publication=m.in_publication) for m in self.measurements]
        return type(self)(self.stories, titles)

    def vocabulary(self, size: int) -> Vocabulary:
        """The words of titles and subtitles, commonest first."""
        cards = (tokenise(f"{story.title} {story.subtitle or ''}") for story in self.measurements)
        counts = Counter(word for card in cards for word in set(map(entry, card)))
        words = [word for word, count in counts.items() if count >= FEWEST_STORIES_A_WORD]
        return Vocabulary(sorted(words, key=lambda word: (-counts[word], word))[:size])
