"""Corpus stories' ideas for titles and subtitles, joined to their labels.

A language model graded each as the story's writer would, knowing its real title:
0 is embarrassing (cut off, in need of its context, a minor detail, the opposite of the story, a
slip or filler), 1 is harmless, and 2 is worth considering. `labels.csv` holds the story's id and
a hash of the idea's words, so an idea that the server no longer makes simply drops out.
"""

import re
from hashlib import sha256
from pathlib import Path

import pandas as pd

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.lexicon import load_lexicon
from viral_or_nah.core.document.words import split_words
from viral_or_nah.core.draft import Draft
from viral_or_nah.jobs.titles.suggestions.ideas import find_ideas
from viral_or_nah.jobs.titles.suggestions.judge import Thesis, full_features, rough_features
from viral_or_nah.jobs.titles.suggestions.lines import read_lines
from viral_or_nah_training.corpus.bodies import PARAGRAPH_BREAK

LABELS = Path(__file__).with_name("labels.csv")
EMBARRASSING, HARMLESS, WORTH_CONSIDERING = range(3)
_GLUED = re.compile(r"\b([A-Za-z][a-z]+)([A-Z][a-z]*)\b")
_GLUED_AFTER_A_STOP = re.compile(
    r"(?<=[a-z\"”)][.!?:]|[.!?][\"”])(?=[A-Z][a-z]|I |#?\d\d?[.):] ?[A-Z])"
)


def idea_hash(text: str) -> str:
    return sha256(" ".join(split_words(text)).encode()).hexdigest()[:8]


def unglued(body: str) -> str:
    """Scrapers join a heading to its paragraph, as in "Getting startedFirst, open it"."""
    known = load_lexicon().rarities

    def parted(found: re.Match[str]) -> str:
        is_name = found[0].lower() in known or body.count(found[0]) > 1
        are_words = all(word.lower() in known for word in found.groups())
        return PARAGRAPH_BREAK.join(found.groups()) if are_words and not is_name else found[0]

    return _GLUED_AFTER_A_STOP.sub(PARAGRAPH_BREAK, _GLUED.sub(parted, body))


def load_examples(stories: pd.DataFrame, labels: pd.DataFrame) -> pd.DataFrame:
    grades = labels.set_index(["story", "idea"]).grade.to_dict()
    rows = []
    for story in stories[stories.id.isin(labels.story)].to_dict("records"):
        lines = read_lines(Document.read(Draft(body=unglued(story["body"]))))
        thesis = Thesis(lines)
        rows += [
            {
                **{name: story[name] for name in ("id", "writer", "fold")},
                "kind": idea.kind,
                "is_title": idea.is_title,
                "is_subtitle": idea.is_subtitle,
                "grade": grades[key],
                "rough": rough_features(idea, thesis),
                "full": full_features(idea, thesis),
            }
            for idea in find_ideas(lines)
            if (key := (story["id"], idea_hash(idea.text))) in grades
        ]
    return pd.DataFrame(rows)
