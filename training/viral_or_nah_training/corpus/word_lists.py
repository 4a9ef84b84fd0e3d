"""Count the corpus into the two word lists that `viral_or_nah.core.document.language` reads.

    python -m viral_or_nah_training.corpus.word_lists [DATA]

Function words alone sort the stories, so the lists do not depend on their earlier selves.
The test split is left out, to measure them on.
"""

import sys
from collections import Counter
from pathlib import Path

import pandas as pd

from viral_or_nah.core.document.language import FIRST_NON_LATIN, WORD_LISTS, read_words
from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah_training.corpus.assembly import distinct_stories
from viral_or_nah_training.corpus.dropped import Dropped
from viral_or_nah_training.corpus.public import import_sources
from viral_or_nah_training.corpus.writers import assign_splits

_FEWEST_WRITERS = 3
_FOREIGN_RATIO = 25


def derive_word_lists(stories: pd.DataFrame) -> dict[str, list[str]]:
    """The words of English stories, and the words that are far commoner in the others."""
    english_signs, foreign_signs = read_words("english-function"), read_words("foreign-function")
    by_english_writer: dict[str, set[str]] = {}
    by_foreign_writer: dict[str, set[str]] = {}
    texts = stories.title + " " + stories.subtitle.fillna("") + " " + stories.body.fillna("")
    for writer, text in zip(stories.writer.fillna(stories.id), texts, strict=True):
        words = {
            token for token in tokenise(text) if token.isalpha() and max(token) < FIRST_NON_LATIN
        }
        english, foreign = len(words & english_signs), len(words & foreign_signs)
        if english > 4 * foreign:
            by_english_writer.setdefault(writer, set()).update(words)
        elif foreign > 4 * english + 1:
            by_foreign_writer.setdefault(writer, set()).update(words)

    in_english = Counter(word for words in by_english_writer.values() for word in words)
    in_foreign = Counter(word for words in by_foreign_writer.values() for word in words)
    scale = in_english.total() / in_foreign.total()
    foreign_words = foreign_signs | {
        word
        for word, writers in in_foreign.items()
        if writers >= _FEWEST_WRITERS and writers * scale > _FOREIGN_RATIO * in_english[word]
    }
    english_words = {word for word, writers in in_english.items() if writers >= _FEWEST_WRITERS}
    return {
        "english": sorted(english_words - foreign_words),
        "foreign": sorted(foreign_words - foreign_signs),
    }


def main(data: Path | None = None) -> None:
    stories = distinct_stories(import_sources(data, Dropped()), Dropped())
    stories = assign_splits(stories, stories.writer.fillna(stories.id))
    for name, words in derive_word_lists(stories[stories.split != "test"]).items():
        (WORD_LISTS / f"{name}.txt").write_text("\n".join(words) + "\n", "utf-8", newline="\n")
        print(f"{name}: {len(words):,} words")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
