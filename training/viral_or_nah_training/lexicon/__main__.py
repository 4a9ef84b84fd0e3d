"""Write the shipped lexicon."""

from pathlib import Path

import click

from viral_or_nah.core.document.lexicon import LEXICON
from viral_or_nah.core.shipped import COMMON
from viral_or_nah_training.corpus import load_corpus
from viral_or_nah_training.lexicon.words import learn_words


@click.command()
@click.option("--data", type=click.Path(path_type=Path), help="The folder of the public files.")
def main(data: Path | None) -> None:
    """Rebuild the lexicon from the training writers' stories."""
    stories = load_corpus(data).stories
    lexicon = learn_words(stories[(stories.split == "train") & stories.body.notna()])
    (COMMON / LEXICON).write_text(lexicon.model_dump_json(), "utf-8")


if __name__ == "__main__":
    main()
