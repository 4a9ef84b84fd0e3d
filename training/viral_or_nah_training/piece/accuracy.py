"""How the notes on the piece do on stories by writers who were held out."""

from collections.abc import Iterator

import numpy as np
import pandas as pd

from viral_or_nah.core.review import RULES
from viral_or_nah_training.piece.labels import HELD_OUT_FOLD, labelled_edges, read_story
from viral_or_nah_training.reporting import bootstrap

_EDGES = {"opening": "slow-opening", "ending": "weak-ending"}


def figures(stories: pd.DataFrame) -> Iterator[str]:
    held_out = stories[stories.body.notna() & (stories.fold == HELD_OUT_FOLD)]
    for (edge, verdict), edges in labelled_edges(held_out).groupby(["edge", "verdict"]):
        if verdict:
            yield f"{verdict} {edge}s: {_rate(_EDGES[str(edge)], edges)}"
    yield f"digressions, in any story: {_rate('digression', held_out)}"


def _rate(rule_id: str, stories: pd.DataFrame) -> str:
    documents = map(read_story, stories.title, stories.body)
    noted = [any(RULES[rule_id].find(document)) for document in documents]
    share = bootstrap(np.mean, noted, groups=stories.writer.fillna(stories.id))
    return f"{sum(noted)} of {len(noted)} noted, {share:.1%}"
