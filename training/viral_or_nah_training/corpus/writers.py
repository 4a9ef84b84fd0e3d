"""Know a writer across sources, and keep all their stories on one side of every split."""

from hashlib import sha256

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from viral_or_nah.core.document.tokens import tokenise

FOLDS = 5
_TRAIN_SHARE, _VALIDATION_SHARE = 0.70, 0.15


def identify_writers(rows: pd.DataFrame) -> "pd.Series[str]":
    """One identity for all the handles and names that were seen together.

    Two people of one full name become one writer, which costs less than a writer in two splits.
    A single name that several handles share, such as "Alex", joins nobody.
    """
    names = rows.writer.map(_plain_name, na_action="ignore").astype("str").replace("", None)
    handles = "@" + rows.handle
    is_telling = names.str.contains(" ") | (handles.groupby(names).transform("nunique") == 1)
    aliases = handles.fillna(names)
    links = pd.concat(
        [
            pd.DataFrame({"alias": aliases, "other": names.where(is_telling)}),
            # A writer may have changed handle between two scrapes of one post.
            pd.DataFrame({"alias": aliases, "other": aliases.groupby(rows.id).transform("first")}),
        ]
    ).dropna()
    known = pd.Index(pd.concat([aliases, names]).dropna().unique()).sort_values()
    ends = known.get_indexer(pd.Index(links.alias)), known.get_indexer(pd.Index(links.other))
    graph = coo_array((np.ones(len(links)), ends), shape=(len(known), len(known)))
    _, groups = connected_components(graph, directed=False)
    return aliases.map(pd.Series(known, known).groupby(groups).transform("first")).astype("str")


def _plain_name(name: str) -> str:
    """As the sources that lost their non-ASCII characters would spell it, if anything is left."""
    plain = name.encode("ascii", "ignore").decode()
    words = tokenise(plain if any(map(str.isalpha, plain)) else name)
    return " ".join(filter(str.isalnum, words))


def assign_splits(stories: pd.DataFrame, groups: "pd.Series[str]") -> pd.DataFrame:
    """Split by a hash of each story's group, so that no run or machine splits differently."""
    draws = groups.map(lambda group: _draw("split", group), na_action="ignore").astype(float)
    split = pd.Series("train", stories.index).mask(draws >= _TRAIN_SHARE, "validation")
    return stories.assign(
        split=split.mask(draws >= _TRAIN_SHARE + _VALIDATION_SHARE, "test"),
        fold=groups.fillna(stories.id).map(lambda group: int(_draw("fold", group) * FOLDS)),
    )


def _draw(purpose: str, group: str) -> float:
    return int.from_bytes(sha256(f"{purpose} {group}".encode()).digest()[:6]) / 2**48
