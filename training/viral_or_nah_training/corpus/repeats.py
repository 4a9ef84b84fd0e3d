"""One row a story, however many times and ways it was scraped."""

from hashlib import sha256

import pandas as pd

from viral_or_nah_training.corpus.dropped import Dropped
from viral_or_nah_training.corpus.titles import title_key


def merge_repeats(rows: pd.DataFrame, dropped: Dropped) -> pd.DataFrame:
    """Keep each story's first row, and fill what it lacks from the others."""
    # A story with no title is known by its text.
    names = rows.title.mask(rows.title == "", rows.body)
    keys = names.map(lambda name: title_key(name) or name)
    ids = rows.id.fillna(rows.id.groupby(keys).transform("first"))
    made_up = keys[ids.isna()].map(lambda key: sha256(key.encode()).hexdigest()[:16])
    rows = rows.assign(id=ids.fillna(made_up), key=keys)
    dropped.drop(rows, rows.id.duplicated(), "repeats")
    stories = rows.groupby("id", sort=False, as_index=False).first()
    # Two posts of one title may be different stories, so neither fills the other in.
    return dropped.drop(stories, stories.key.duplicated(), "repeats").drop(columns="key")
