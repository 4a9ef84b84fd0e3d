import numpy as np
import pandas as pd
import pytest

from viral_or_nah_training.evidence.ratio import viral_ratio


def group(stratum, have, count, viral):
    return pd.DataFrame({"stratum": stratum, "have": have, "viral": np.arange(count) < viral})


def table(*groups):
    return pd.concat(groups, ignore_index=True).assign(writer=lambda stories: stories.index)


def test_one_stratum_gives_the_textbook_risk_ratio_and_interval():
    ratio = viral_ratio(table(group(0, True, 1000, 200), group(0, False, 500, 50)))
    margin = np.exp(1.96 * np.sqrt(1 / 200 - 1 / 1000 + 1 / 50 - 1 / 500))
    assert (ratio.low, ratio.value, ratio.high) == pytest.approx((2 / margin, 2, 2 * margin))
    assert (ratio.stories_with, ratio.stories_without) == (1000, 500)


def test_a_difference_between_strata_is_not_credited_to_the_feature():
    long_stories = group(0, True, 900, 180), group(0, False, 100, 20)
    short_stories = group(1, True, 100, 5), group(1, False, 900, 45)
    assert viral_ratio(table(*long_stories, *short_stories)).value == pytest.approx(1)


def test_a_writers_stories_counted_again_do_not_narrow_the_interval():
    once = table(group(0, True, 300, 60), group(0, False, 300, 30))
    again = pd.concat([once] * 5, ignore_index=True)
    assert viral_ratio(again).low == pytest.approx(viral_ratio(once).low)


@pytest.mark.parametrize(
    "without", [group(0, False, 10, 5), group(0, False, 500, 0), group(1, False, 500, 50)]
)
def test_too_little_to_compare_with_gives_no_ratio(without):
    assert viral_ratio(table(group(0, True, 500, 50), without)) is None
