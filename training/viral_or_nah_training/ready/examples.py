"""The lines that the heads learn from, as tables of `line`, `label`, `weight` and `source`.

A line that `is_spare` is learned from only if a first fit gets it wrong, or nearly.

A language model wrote those in `written/` for this project, and labelled the real ones in
`labels.csv`. That file names each by a hash, since the words belong to their writers.
"""

from hashlib import blake2s
from pathlib import Path
from random import Random

import pandas as pd

from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.ready.asides import asides, bracketed
from viral_or_nah.core.ready.chatbot_leftover import possible_messages
from viral_or_nah.core.ready.sales_pitch import spread_sentences
from viral_or_nah_training.ready.story_lines import Lines, StoryLines, in_each_passage

WRITTEN = Path(__file__).with_name("written")
LABELS = Path(__file__).with_name("labels.csv")

_LITERARY_TOPICS = r"(?:^|,)(?:poetry|poem|fiction|short.story|flash.fiction)(?:,|$)"
# Real lines that nobody read are taken to be ordinary. Few are not, but they count for less.
_UNREAD_LINES, _UNREAD_WEIGHT = 3000, 0.3
_REAL_WEIGHT = 0.7
_STORY_LINES, _MOST_A_STORY = 4000, 6
_FILLINGS, _FRAMED_WEIGHT, _SUBJECTS = 12, 0.4, 1000


def line_key(line: str) -> str:
    return blake2s(normalise(line).lower().encode(), digest_size=6).hexdigest()


def bait_examples(stories: pd.DataFrame, headlines: "pd.Series[str]") -> pd.DataFrame:
    """Bait holds back its subject, or promises, threatens or urges beyond what a story can bear.

    A line labelled "borderline" is left out, and so not taken for an ordinary one either.
    """
    own = pd.concat([stories.title, stories.subtitle.dropna()])
    real = pd.concat([own, headlines]).drop_duplicates()
    labels = _labels(real)
    read = set(real[labels.notna()])
    return pd.concat(
        [
            _examples(_written("bait"), True),
            _examples(_written("honest"), False),
            _examples(_framed("bait", stories), True, _FRAMED_WEIGHT),
            _examples(_framed("honest", stories), False, _FRAMED_WEIGHT),
            _examples(real[labels == "bait"], True, _REAL_WEIGHT),
            _examples(real[labels == "honest"], False, _REAL_WEIGHT),
            _unread(stories[~stories.title.isin(read)]),
        ]
    )


def figurative_examples(stories: pd.DataFrame) -> pd.DataFrame:
    """Images, and the titles of poems and fiction, against titles that name their subject."""
    is_literary = stories.topics.fillna("").str.contains(_LITERARY_TOPICS)
    return pd.concat(
        [
            _examples(_written("figurative"), True, 3),
            _examples(stories.title[is_literary], True, _REAL_WEIGHT),
            _examples(_written("honest"), False, _UNREAD_WEIGHT),
            _unread(stories[~is_literary]),
        ]
    )


def chatbot_examples(stories: pd.DataFrame, real: StoryLines) -> pd.DataFrame:
    """A chatbot speaking to the writer, against a writer speaking to readers."""
    return pd.concat(
        [
            _examples(_written("chatbot"), True, 2),
            _examples(_written("not-chatbot"), False, 2),
            _examples(_framed("chatbot", stories), True, _FRAMED_WEIGHT),
            _examples(_framed("not-chatbot", stories), False, _FRAMED_WEIGHT),
            _real(real, possible_messages, _REAL_WEIGHT),
        ]
    )


def gap_examples(stories: pd.DataFrame, real: StoryLines) -> pd.DataFrame:
    """What is still to come, against whatever else stands in brackets."""
    look_alikes = _written("not-note")
    return pd.concat(
        [
            _examples("[" + _written("note") + "]", True),
            _examples("[" + _written("gap") + "]", True, 2),
            _examples("[" + _framed("note", stories) + "]", True, _FRAMED_WEIGHT),
            _examples(look_alikes[look_alikes.str.startswith("[")], False, 3),
            _real(real, in_each_passage(bracketed), _UNREAD_WEIGHT),
        ]
    )


def note_examples(stories: pd.DataFrame, real: StoryLines) -> pd.DataFrame:
    """A note to self, against an aside to the reader or a line that stands alone."""
    notes = _written("note")
    return pd.concat(
        [
            _examples(pd.concat([notes, "(" + notes + ")"]), True),
            _examples("(" + _framed("note", stories) + ")", True, _FRAMED_WEIGHT),
            _examples(_written("not-note"), False, 2),
            _real(real, in_each_passage(asides), _REAL_WEIGHT),
        ]
    )


def pitch_examples(real: StoryLines) -> pd.DataFrame:
    """A sentence that sells, against any other."""
    return pd.concat(
        [
            _examples(_written("pitch"), True, 2),
            _examples(_written("not-pitch"), False, 2),
            _real(real, spread_sentences, _REAL_WEIGHT, fault="selling"),
        ]
    )


def _real(real: StoryLines, lines: Lines, weight: float, fault: str = "") -> pd.DataFrame:
    """Those that were labelled, a sample of the rest, and the others as spares."""
    found = real.all(lines)
    labels = _labels(found.line)
    sample = found.groupby("source").head(_MOST_A_STORY).head(_STORY_LINES)
    is_spare = labels.isna() & ~found.index.isin(sample.index)
    examples = found.assign(label=labels == fault, weight=weight, is_spare=is_spare)
    return examples[labels != "borderline"]


def _labels(lines: "pd.Series[str]") -> "pd.Series[str]":
    return lines.map(line_key).map(pd.read_csv(LABELS, dtype=str).set_index("key").label)


def _written(name: str) -> "pd.Series[str]":
    lines = pd.Series((WRITTEN / f"{name}.txt").read_text(encoding="utf-8").splitlines())
    return lines[~lines.str.startswith("#")]


def _framed(name: str, stories: pd.DataFrame) -> "pd.Series[str]":
    topics = stories.topics.dropna().str.replace("-", " ").str.split(",").explode()
    subjects = sorted(topics.value_counts().index[:_SUBJECTS])
    random = Random(0)
    frames = _written(f"{name}-frames").repeat(_FILLINGS)
    return frames.map(lambda frame: frame.format(*random.sample(subjects, 2)))


def _unread(stories: pd.DataFrame) -> pd.DataFrame:
    """As many of general interest as on technology, which fills most of the corpus."""
    shuffled = stories.sample(frac=1, random_state=0)
    titles = shuffled.groupby("general_interest").title.head(_UNREAD_LINES)
    return _examples(titles, False, _UNREAD_WEIGHT)


def _examples(lines: "pd.Series[str]", label: bool, weight: float = 1) -> pd.DataFrame:
    return pd.DataFrame({"line": lines, "label": label, "weight": weight, "source": lines})
