"""Rebuild the heads for openings and endings in the common folder, and print their figures.

python -m viral_or_nah_training.piece [DATA]
"""

import sys
from pathlib import Path

from viral_or_nah.core.encoder.heads import head_path
from viral_or_nah_training.corpus import load_corpus
from viral_or_nah_training.piece.accuracy import figures
from viral_or_nah_training.piece.examples import head_examples
from viral_or_nah_training.ready.fitting import write_head


def main(data: Path | None = None) -> None:
    stories = load_corpus(data).stories
    for name, examples in head_examples(stories).items():
        write_head(examples, head_path(name))
    print(*figures(stories), sep="\n")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
