"""The Mantel-Haenszel risk ratio among one writer's own stories."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from viral_or_nah.core.chance.evidence import Ratio
from viral_or_nah_training.reporting.intervals import bootstrap

_FEWEST_STORIES = 50
_FEWEST_WRITERS_TO_RESAMPLE = 20


def viral_ratio(stories: pd.DataFrame) -> Ratio | None:
    """How much more often stories that `have` a feature are `viral` than others of their `writer`
    and `stratum`. None if too few can be compared.

    The interval resamples writers. A table of a few writers can speak only for those, so there
    it resamples their stories.
    """
    share = stories.have.groupby([stories.writer, stories.stratum]).transform("mean")
    stories = stories.assign(share=share)[share.between(0, 1, inclusive="neither")]
    votes = pd.DataFrame(
        {
            "pro": (stories.viral & stories.have) * (1 - stories.share),
            "con": (stories.viral & ~stories.have) * stories.share,
        }
    )
    having, lacking = int(stories.have.sum()), int((~stories.have).sum())
    if min(having, lacking) < _FEWEST_STORIES or not votes.any().all():
        return None
    if stories.writer.nunique() >= _FEWEST_WRITERS_TO_RESAMPLE:
        votes = votes.groupby(stories.writer).sum()
    favour = bootstrap(_share_in_favour, votes.pro, votes.con)
    if favour.high == 1:  # so few went viral without the feature that the ratio has no bound
        return None
    value, low, high = (each / (1 - each) for each in (favour.value, favour.low, favour.high))
    return Ratio(value=value, low=low, high=high, stories_with=having, stories_without=lacking)


def _share_in_favour(pro: NDArray[np.float64], con: NDArray[np.float64]) -> float:
    """Its odds are the ratio. Unlike that, it is finite for a resample with no votes against."""
    votes = pro.sum() + con.sum()
    return float(pro.sum() / votes) if votes else np.nan
