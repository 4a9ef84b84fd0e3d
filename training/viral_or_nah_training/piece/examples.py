"""What each head learns from: labelled sentences, written ones, and some from mid-story."""

from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from viral_or_nah.core.document.words import split_sentences
from viral_or_nah.core.encoder.heads import HeadName
from viral_or_nah_training.piece.labels import HELD_OUT_FOLD, key, labelled_edges

# Chosen by cross-validation among the training writers. Padding is one sentence in five.
_WEIGHTS = {"p": 0.1, "u": 0.03, "s": 0.025, "o": 0.15}
_WRITTEN_PADDING, _WRITTEN_STORY, _MIDDLE = 0.14, 0.07, 0.01
_EDGE_SENTENCES, _MIDDLE_SENTENCES = 10, 2
_COLUMNS = ["line", "label", "weight", "source"]

Example = tuple[str, bool, float, str]


def head_examples(stories: pd.DataFrame) -> dict[HeadName, pd.DataFrame]:
    stories = stories[stories.body.notna() & (stories.fold != HELD_OUT_FOLD)]
    labelled = pd.DataFrame(_labelled(stories), columns=["line", "kind", "edge", "source"])
    labelled["weight"] = labelled.kind.map(_WEIGHTS)
    middles = list(_middles(stories[stories.general_interest]))

    def gather(real: pd.DataFrame, kinds: str, *others: Example) -> pd.DataFrame:
        real = real.assign(label=real.kind.isin([*kinds]))[_COLUMNS]
        return pd.concat([real, pd.DataFrame([*others, *middles], columns=_COLUMNS)])

    openings, endings = (labelled[labelled.edge == edge] for edge in ("opening", "ending"))
    flat, last = _written("flat-ending", True), _written("last-line", False)
    return {
        "warm-up": gather(openings, "pu", *_written("warm-up", True), *_written("start", False)),
        "flat-ending": gather(endings[endings.kind != "o"], "p", *flat, *last),
        "sign-off": gather(
            endings.assign(weight=_WEIGHTS["o"]),
            "o",
            *((line, False, _WEIGHTS["o"], source) for line, _, _, source in flat + last),
        ),
    }


def _sentences(body: str) -> list[str]:
    return [sentence for text in body.split("\n\n") for sentence in split_sentences(text)]


def _labelled(stories: pd.DataFrame) -> Iterator[tuple[str, str, str, str]]:
    edges = labelled_edges(stories)
    for story, edge, labels, body in edges[["story", "edge", "sentences", "body"]].to_numpy():
        lines = {key(line): line for line in _sentences(body)}
        for label in labels.split():
            if line := lines.get(label[:-1]):
                yield line, label[-1], edge, story


def _written(name: str, is_padding: bool) -> list[Example]:
    """Model-written. Each line of a file is a passage, and counts as a source of its own."""
    passages = (Path(__file__).with_name("written") / f"{name}.txt").read_text("utf-8").splitlines()
    weight = _WRITTEN_PADDING if is_padding else _WRITTEN_STORY
    return [(line, is_padding, weight, text) for text in passages for line in split_sentences(text)]


def _middles(stories: pd.DataFrame) -> Iterator[Example]:
    """Unlabelled, and so taken lightly. They show how a story sounds once it is under way."""
    for story, body in zip(stories.id, stories.body, strict=True):
        middle = _sentences(body)[_EDGE_SENTENCES:-_EDGE_SENTENCES]
        for line in sorted(middle, key=key)[:_MIDDLE_SENTENCES]:
            yield line, False, _MIDDLE, story
