"""Lines of real stories, of the kinds that each head will be asked about.

The stories were published, and before chatbots wrote any, so nearly all of these are innocent.
"""

from collections.abc import Callable, Iterable, Iterator

import pandas as pd

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage
from viral_or_nah_training.corpus import story_measurements

Lines = Callable[[Document], Iterable[Excerpt]]


class StoryLines:
    def __init__(self, stories: pd.DataFrame) -> None:
        whole = stories[stories.body.notna()]
        self._documents = dict(zip(whole.id, map(Document, story_measurements(whole)), strict=True))

    def all(self, lines: Lines) -> pd.DataFrame:
        """Each `line`, with the story that is its `source`, in a random order."""
        found = pd.DataFrame(
            [
                (excerpt.text, story)
                for story, document in self._documents.items()
                for excerpt in lines(document)
                if excerpt.is_own
            ],
            columns=["line", "source"],
        )
        return found.drop_duplicates("line").sample(frac=1, random_state=0)


def in_each_passage(find: Callable[[Passage], Iterable[Excerpt]]) -> Lines:
    def lines(document: Document) -> Iterator[Excerpt]:
        for passage in document.passages:
            yield from find(passage)

    return lines
