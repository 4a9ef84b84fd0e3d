"""Report on held-out writers, then learn from all and write the shipped topics."""

from pathlib import Path

import click
import numpy as np
import pandas as pd

from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.shipped import COMMON
from viral_or_nah.jobs.titles.topics import TOPICS, Topics
from viral_or_nah_training.corpus import load_corpus
from viral_or_nah_training.topics.accuracy import accuracy_table
from viral_or_nah_training.topics.examples import load_examples, topic_names
from viral_or_nah_training.topics.fitting import fit_topics


def build(stories: pd.DataFrame, data: Path | None, out: Path) -> None:
    examples = load_examples(stories, data)
    meanings = load_encoder().embed(list(examples.title))
    learned = examples[examples.split != "test"]
    tested = examples[(examples.split == "test") & examples.general_interest]
    topics = fit_topics(learned, meanings[learned.index], topic_names(learned, data))
    click.echo("\n".join(accuracy_table(topics, learned, tested, meanings[tested.index])))
    _save(fit_topics(examples, meanings, topic_names(examples, data)), out)


def _save(topics: Topics, path: Path) -> None:
    scale = np.abs(topics.weights).max() / 127
    np.savez_compressed(
        path,
        names=topics.names,
        quantised=np.round(topics.weights / scale).astype(np.int8),
        scale=scale,
        biases=topics.biases,
        is_large=topics.is_large,
    )


@click.command()
@click.option("--data", type=click.Path(path_type=Path), help="The folder of the public files.")
def main(data: Path | None) -> None:
    """Rebuild the shipped topics, and print their accuracy."""
    build(load_corpus(data).stories, data, COMMON / TOPICS)


if __name__ == "__main__":
    main()
