"""Corpus stories' ideas for titles and subtitles, joined to their labels.

A language model graded each as the story's writer would, knowing its real title:
0 is embarrassing (cut off, in need of its context, a minor detail, the opposite of the story, a
slip or filler), 1 is harmless, and 2 is worth considering. `labels.csv` holds the story's id and
a hash of the idea's words, so an idea that the server no longer makes simply drops out.
"""

from pathlib import Path

import pandas as pd

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.titles.suggestions.ideas import find_ideas
from viral_or_nah.jobs.titles.suggestions.judge import Thesis, full_features, rough_features
from viral_or_nah.jobs.titles.suggestions.lines import read_lines
from viral_or_nah_training.corpus.lines import line_hash, unglued

LABELS = Path(__file__).with_name("labels.csv")
EMBARRASSING, HARMLESS, WORTH_CONSIDERING = range(3)


def load_examples(stories: pd.DataFrame, labels: pd.DataFrame) -> pd.DataFrame:
    grades = labels.set_index(["story", "idea"]).grade.to_dict()
    rows = []
    for story in stories[stories.id.isin(labels.story)].to_dict("records"):
        lines = read_lines(Document.read(Draft(body=unglued(story["body"]))))
        thesis = Thesis(lines)
        rows += [
            {
                **{name: story[name] for name in ("id", "writer", "fold")},
                "line": idea.text,
                "kind": idea.kind,
                "is_title": idea.is_title,
                "is_subtitle": idea.is_subtitle,
                "grade": grades[key],
                "rough": rough_features(idea, thesis),
                "full": full_features(idea, load_encoder().embed([idea.text])[0], thesis),
            }
            for idea in find_ideas(lines)
            if (key := (story["id"], line_hash(idea.text))) in grades
        ]
    return pd.DataFrame(rows)
