"""Write the shipped lexicon, and then the title-likeness that is learned with it."""

from pathlib import Path

import click
import numpy as np
import pandas as pd

from viral_or_nah.core.document.lexicon import LEXICON
from viral_or_nah.core.shipped import COMMON
from viral_or_nah.jobs.titles.suggestions.likeness import LIKENESS, Likeness
from viral_or_nah_training.corpus import load_corpus
from viral_or_nah_training.phrasing.likeness import balanced, learn_likeness, with_cuttings
from viral_or_nah_training.phrasing.words import learn_words
from viral_or_nah_training.reporting import bootstrap


def build(stories: pd.DataFrame, folder: Path) -> None:
    learned = stories[stories.split == "train"]
    (folder / LEXICON).write_text(
        learn_words(learned[learned.body.notna()]).model_dump_json(), "utf-8"
    )
    likeness = learn_likeness(balanced(learned).title, with_cuttings(learned))
    (folder / LIKENESS).write_text(likeness.model_dump_json(), "utf-8")
    click.echo(_accuracy(likeness, with_cuttings(stories[stories.split == "test"])))


def _accuracy(likeness: Likeness, told: pd.DataFrame) -> str:
    wins = [
        np.mean([likeness.of_shape(title) > likeness.of_shape(cutting) for cutting in cuttings])
        for title, cuttings in zip(told.title, told.cuttings, strict=True)
    ]
    return (
        f"In {len(told)} held-out stories, the real title's shape beat that of a line cut from the "
        f"story {bootstrap(np.mean, wins):.0%} of the time. Chance is 50%."
    )


@click.command()
@click.option("--data", type=click.Path(path_type=Path), help="The folder of the public files.")
def main(data: Path | None) -> None:
    """Rebuild what suggested titles are parsed and weighed with."""
    build(load_corpus(data).stories, COMMON)


if __name__ == "__main__":
    main()
