"""Write the shipped dictionary and the network that reads context.

Only the training split is learned from, so the other writers can set thresholds and test them.
"""

from pathlib import Path

import click
import numpy as np

from viral_or_nah.core.notes.proofreading.context import CONTEXT
from viral_or_nah.core.notes.proofreading.dictionary import DICTIONARY
from viral_or_nah.core.shipped import COMMON
from viral_or_nah_training.corpus import load_corpus
from viral_or_nah_training.proofreading.context import train_context
from viral_or_nah_training.proofreading.dictionary import build_dictionary
from viral_or_nah_training.proofreading.texts import read_paragraphs

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@click.command()
@click.option("--data", type=click.Path(path_type=Path), help="The folder of the public files.")
@click.option("--scowl", type=_FOLDER, default="/usr/share/dict/scowl", help="SCOWL's lists.")
@click.option("--wordnet", type=_FOLDER, default="/usr/share/wordnet", help="WordNet 3's files.")
def main(data: Path | None, scowl: Path, wordnet: Path) -> None:
    """Rebuild the proofreader's files. Debian's scowl and wordnet-base fill the default folders."""
    paragraphs = read_paragraphs(load_corpus(data).stories, data, wordnet)
    np.savez_compressed(
        COMMON / DICTIONARY, allow_pickle=False, **build_dictionary(scowl, paragraphs)
    )
    network = train_context([tokens for _, tokens in paragraphs])
    np.savez_compressed(COMMON / CONTEXT, allow_pickle=False, **network)


if __name__ == "__main__":
    main()
