"""Lines of real stories, of the kinds that each head will be asked about.

The stories were published, and before chatbots wrote any, so nearly all of these are innocent.
"""

from collections.abc import Callable, Iterable, Iterator

import pandas as pd

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage
from viral_or_nah_training.corpus import story_measurements

Lines = Callable[[Document], Iterable[Excerpt]]

_MOST_A_STORY = 6


class StoryLines:
    def __init__(self, stories: pd.DataFrame) -> None:
        whole = stories[stories.body.notna() & (stories.split == "train")]
        self._manuscripts = dict(
            zip(whole.id, map(Document, story_measurements(whole)), strict=True)
        )

    def sample(self, lines: Lines, most: int) -> pd.DataFrame:
        """Each `line`, with the story that is its `source`."""
        found = pd.DataFrame(
            [
                (excerpt.text, story)
                for story, document in self._manuscripts.items()
                for excerpt in lines(document)
                if excerpt.is_own
            ],
            columns=["line", "source"],
        )
        shuffled = found.drop_duplicates("line").sample(frac=1, random_state=0)
        return shuffled.groupby("source").head(_MOST_A_STORY).head(most)


def in_each_passage(find: Callable[[Passage], Iterable[Excerpt]]) -> Lines:
    def lines(document: Document) -> Iterator[Excerpt]:
        for passage in document.passages:
            yield from find(passage)

    return lines
