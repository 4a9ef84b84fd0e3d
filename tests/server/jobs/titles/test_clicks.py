import numpy as np
import pytest

from viral_or_nah.jobs.titles.clicks import click_appeal, load_clicks, title_terms


def test_appeal_is_relative_to_the_mean():
    assert click_appeal(np.log([1, 3]) + 1000).tolist() == pytest.approx([0.5, 1.5])


def test_typography_does_not_change_a_titles_terms():
    assert title_terms(" Don’t Bake\u00a0Rye") == title_terms("Don't bake rye")


@pytest.mark.parametrize("title", ["?", "パン", "this " * 200, "x" * 1000])
def test_any_title_has_a_believable_appeal(model, title):
    appeal, _ = click_appeal(load_clicks().scores([title, "Why Rye Bread Sinks"]))
    assert 0.5 < appeal < 1.5
