"""Titles with the topics that their writers chose, and what Medium calls each topic."""

import json
from pathlib import Path

import pandas as pd

from viral_or_nah.core.document.lexicon import load_lexicon
from viral_or_nah.jobs.titles.topics import topic_key
from viral_or_nah_training.corpus import fetch
from viral_or_nah_training.corpus.addresses import parse_address
from viral_or_nah_training.corpus.titles import clean_line, title_key
from viral_or_nah_training.corpus.writers import assign_splits

_TITLES, _RELATED, _STATISTICS = (
    f"topics/{name}"
    for name in ("titles-with-topics.csv", "related-topics.json", "topic-statistics.csv")
)
_ARCHIVE_TAGS = {
    "bodies/wellness": "wellness",
    "cards/data-science-2016-2017": "data science",
    "cards/data-science-2020": "data science",
}
# More of a narrow source would teach only that its subject is common.
_MOST_FROM_A_NARROW_SOURCE = 700
_FEWEST_TOPICS = 3
_FEWEST_STORIES, _FEWEST_WRITERS = 4, 3
_WELL_KNOWN, _HUGE = 300, 1000  # stories on Medium


def load_examples(stories: pd.DataFrame, data: Path | None) -> pd.DataFrame:
    """Columns `title`, `topics` (a list of keys), `archive_tag`, `source`, `writer`, `split`."""
    tagged = stories[stories.topics.str.count(",") + 1 >= _FEWEST_TOPICS].sample(
        frac=1, random_state=0
    )
    is_early = tagged.groupby("source").cumcount() < _MOST_FROM_A_NARROW_SOURCE
    examples = pd.concat([_listed_titles(data), tagged[tagged.general_interest | is_early]])
    examples = examples[~examples.title.map(title_key).duplicated()].reset_index(drop=True)
    examples["archive_tag"] = examples.source.map(_ARCHIVE_TAGS)
    examples["topics"] = [
        sorted({topic_key(name) for name in names.split(",")} - {"", own_tag})
        for names, own_tag in zip(examples.topics, examples.archive_tag, strict=True)
    ]
    # Where no writer is recorded, a publication's stories stay together.
    groups = examples.writer.fillna(examples.publication).fillna(examples.id)
    return assign_splits(examples.assign(writer=groups), groups)


def topic_names(examples: pd.DataFrame, data: Path | None) -> dict[str, bool]:
    """The topics worth suggesting, as Medium shows them, and whether each is a large one."""
    large = json.loads(fetch(_RELATED, data).read_bytes())["topic"].values()
    listed = _listed_titles(data).topics.str.split(",").explode()
    spellings = {topic_key(name): name for name in [*listed, *large]}
    # Medium capitalises each word of a topic that it has no spelling for.
    names = [
        spellings.get(key, key.title()) for key in _worth_suggesting(examples, _story_counts(data))
    ]
    return {name: name in large for name in names}


def _worth_suggesting(examples: pd.DataFrame, on_medium: "pd.Series[int]") -> list[str]:
    """Those that several writers use here, and those that are well known on Medium."""
    uses = examples.explode("topics").groupby("topics")
    in_use = uses.size()[
        (uses.size() >= _FEWEST_STORIES) & (uses.writer.nunique() >= _FEWEST_WRITERS)
    ]
    # A publication's own tag says where a story appeared, and not what it is about.
    house_tags = set(examples.publication.dropna().map(topic_key)) - set(
        on_medium.index[on_medium >= _HUGE]
    )
    # A topic that no story here has is in another language, if its words are not English.
    rarities = load_lexicon().rarities
    known = (
        key
        for key in on_medium.index[on_medium >= _WELL_KNOWN]
        if key in uses.groups or all(word in rarities for word in key.split())
    )
    return sorted(
        key for key in {*in_use.index, *known} - house_tags if key.isascii() and len(key) > 1
    )


def _story_counts(data: Path | None) -> "pd.Series[int]":
    table = pd.read_csv(
        fetch(_STATISTICS, data), keep_default_na=False, usecols=["TagSource", "TagClap_count"]
    )
    return table.TagClap_count.groupby(table.TagSource.map(topic_key)).max()


def _listed_titles(data: Path | None) -> pd.DataFrame:
    rows = pd.read_csv(fetch(_TITLES, data), dtype="str")
    parts = rows.title.str.rpartition(" keywords : ")
    addresses = [parse_address(url) for url in rows.url]
    return pd.DataFrame(
        {
            "id": rows.article_id,
            "source": _TITLES.removesuffix(".csv"),
            "title": parts[0].map(clean_line),
            "topics": parts[2],
            "writer": [address.handle and f"@{address.handle}" for address in addresses],
            "publication": [address.publication for address in addresses],
            "general_interest": True,
        }
    )
