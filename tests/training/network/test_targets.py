import numpy as np
import pandas as pd
import pytest

from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.network.targets import ranks


def examples(*stories):
    table = pd.DataFrame(stories, columns=["writer", "rank"]).assign(minutes_rounded=False)
    return Examples(table, [Measurements("Tide")] * len(table))


def test_within_writers_a_famous_writers_flop_ranks_below_an_unknown_writers_hit():
    stories = examples(*[("famous", 0.9)] * 9, ("famous", 0.6), *[("new", 0.1)] * 9, ("new", 0.4))
    (flop, hit), (own_flop, own_hit) = (ranks(stories, share)[[9, 19]] for share in (0, 1))
    assert flop > hit
    assert own_flop < 0 < own_hit


def test_a_story_with_no_sibling_or_no_writer_keeps_its_rank():
    stories = examples(("once", 0.9), (None, 0.2), (None, 0.7))
    assert ranks(stories, 1) == pytest.approx(np.array(stories.targets))
