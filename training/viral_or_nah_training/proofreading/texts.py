"""The prose to learn from: the corpus, Upworthy's headlines and ledes, and WordNet's examples."""

import html
import re
import sys
from pathlib import Path

import pandas as pd

from viral_or_nah.core.document.passages import Passage
from viral_or_nah.core.draft import Block
from viral_or_nah.core.notes.proofreading.context import read_tokens
from viral_or_nah_training.corpus import fetch

_NO_APOSTROPHES = "cards/tags-"
_TAG = re.compile("<[^>]*>")
_EXAMPLE = re.compile(r'"([^"]{20,})"')


def read_paragraphs(
    stories: pd.DataFrame, data: Path | None, wordnet: Path
) -> list[tuple[str, list[str]]]:
    """The writer and tokens of each. All unknown writers count as one, and a repeat counts once."""
    stories = stories[(stories.split == "train") & ~stories.source.str.startswith(_NO_APOSTROPHES)]
    parts = [stories.title, stories.subtitle, stories.body.str.split("\n\n").explode()]
    texts = pd.concat(parts).dropna().drop_duplicates()
    written = list(zip(stories.writer.fillna("")[texts.index], texts, strict=True))
    written += [("", text) for text in _everyday_texts(data, wordnet)]
    return [(writer, tokens_of(text)) for writer, text in written]


def tokens_of(text: str) -> list[str]:
    return list(map(sys.intern, read_tokens(Passage(Block(type="paragraph", text=text)))))


def _everyday_texts(data: Path | None, wordnet: Path) -> list[str]:
    """The corpus is mostly about technology, and short of "he", "she" and the past tense."""
    columns = ["headline", "lede", "excerpt"]
    upworthy = pd.read_parquet(fetch("headlines/exploratory.parquet", data), columns=columns)
    texts = [html.unescape(_TAG.sub(" ", text)) for c in columns for text in upworthy[c].dropna()]
    for part in ("noun", "verb", "adj", "adv"):
        examples = _EXAMPLE.findall((wordnet / f"data.{part}").read_text(encoding="utf-8"))
        texts += [f"{example}." for example in examples if "\n" not in example]
    return list(dict.fromkeys(texts))
