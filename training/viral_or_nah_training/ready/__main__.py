"""Rebuild the ready check's files in the common folder.

python -m viral_or_nah_training.ready [DATA]
"""

import sys
from pathlib import Path

import pandas as pd

from viral_or_nah.core.encoder.heads import head_path
from viral_or_nah.core.encoder.tuned import tuned_path
from viral_or_nah.core.encoder.word_order import TITLE_ORDER, WORD_ORDER
from viral_or_nah_training.corpus import fetch, load_corpus
from viral_or_nah_training.ready import examples
from viral_or_nah_training.ready.fitting import write_head
from viral_or_nah_training.ready.story_lines import StoryLines
from viral_or_nah_training.ready.stuffing import write_stuffing
from viral_or_nah_training.ready.title_order import write_title_order
from viral_or_nah_training.ready.word_order import write_word_order


def main(data: Path | None = None) -> None:
    stories = load_corpus(data).stories
    training = stories[stories.split == "train"]
    headlines = pd.read_parquet(fetch("headlines/exploratory.parquet", data)).headline
    write_heads(training, headlines)
    write_word_order(training, WORD_ORDER)
    lines = pd.concat([training.title, training.subtitle[~training.subtitle_cut], headlines])
    write_title_order(lines.dropna().drop_duplicates().reset_index(drop=True), TITLE_ORDER)
    write_stuffing(training, tuned_path("stuffing"))


def write_heads(stories: pd.DataFrame, headlines: "pd.Series[str]") -> None:
    write_head(examples.bait_examples(stories, headlines), head_path("bait"))
    write_head(examples.figurative_examples(stories), head_path("figurative"))
    real = StoryLines(stories)
    write_head(examples.chatbot_examples(stories, real), head_path("chatbot"))
    write_head(examples.gap_examples(stories, real), head_path("gap"))
    write_head(examples.note_examples(stories, real), head_path("note"))
    write_head(examples.pitch_examples(real), head_path("pitch"))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
