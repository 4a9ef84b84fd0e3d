"""Real openings and endings, model-labelled. The file holds no story's text.

A row of `labels.csv` is one edge of one story:

story      its id in the corpus
edge       "opening" or "ending"
sample     "random", or "mined" where an earlier model chose it for its high score
verdict    "faulty", "fine" or "unsure"; blank where the scraped text did not show the edge
sentences  the `key` of each labelled sentence, then its kind: "p" for padding, "u" for what may be,
           "s" for the story itself, or "o" for a sign-off such as a plea or a biography
"""

from hashlib import blake2s
from pathlib import Path

import pandas as pd

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Block, Draft

HELD_OUT_FOLD = 0
_LONGEST_HEADING = 25  # words
_STOPS = tuple(".!?…:\"”')")


def key(sentence: str) -> str:
    return blake2s(sentence.encode(), digest_size=3).hexdigest()


def labelled_edges(stories: pd.DataFrame) -> pd.DataFrame:
    labels = pd.read_csv(Path(__file__).with_name("labels.csv"), dtype=str, keep_default_na=False)
    return labels.merge(stories, left_on="story", right_on="id")


def read_story(title: str, body: str) -> Document:
    """Scraping lost the markup, so a short line with no stop is taken for a heading."""

    def block(text: str) -> Block:
        is_heading = not text.endswith(_STOPS) and len(text.split()) <= _LONGEST_HEADING
        return Block(type="heading" if is_heading else "paragraph", text=text)

    return Document.read(Draft(title=title, blocks=tuple(map(block, body.split("\n\n")))))
