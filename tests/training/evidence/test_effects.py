from itertools import product

import pandas as pd
import pytest

from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah_training.evidence import evidence_table, measure_evidence

PARTS = list(product(["train", "validation", "test"], [False, True]))


def corpus(has_effect, parts=PARTS, size=200):
    """An image, and five topics, triple the viral rate in the parts where `has_effect` says so."""
    rows = [
        {
            "split": split,
            "general_interest": general,
            "images": images,
            "topics": "a,b,c,d,e" if images else "a,b",
            "viral": nth < size * (0.3 if has_effect(split, general) else 0.09)
            if images
            else nth < size * 0.1,
        }
        for (split, general), images, nth in product(parts, [0, 1], range(size))
    ]
    stories = pd.DataFrame(rows).assign(
        in_publication=False, source="one", writer="one", date=pd.NaT, subtitle_cut=False,
    )  # fmt: skip
    return stories, [Measurements("Why Rye Bread Sinks", images=n) for n in stories.images]


def test_an_effect_that_recurs_holds_and_the_test_split_has_no_say():
    evidence = measure_evidence(*corpus(lambda split, _: split != "test"))
    assert evidence.support("add-image").value == pytest.approx(3)
    assert evidence.support("five-topics").value == pytest.approx(3)
    assert evidence.effects["add-image"].test.value < 1


@pytest.mark.parametrize(
    "has_effect",
    [
        pytest.param(lambda split, _: split != "train", id="not in training"),
        pytest.param(lambda split, _: split != "validation", id="not in validation"),
        pytest.param(lambda _, general: not general, id="not in general interest"),
    ],
)
def test_an_effect_that_is_missing_anywhere_does_not_hold(has_effect):
    assert measure_evidence(*corpus(has_effect)).support("add-image") is None


def test_stories_whose_writer_is_unknown_support_nothing():
    stories, measurements = corpus(lambda *_: True)
    assert measure_evidence(stories.assign(writer=None), measurements).support("add-image") is None


def test_a_users_table_needs_no_general_interest_part():
    own = corpus(lambda *_: True, [("train", False), ("validation", False)])
    assert measure_evidence(*own).support("add-image")


def test_a_small_table_supports_nothing_and_still_lists_every_feature():
    evidence = measure_evidence(*corpus(lambda *_: True, size=5))
    assert not any(effect.holds for effect in evidence.effects.values())
    _, table = evidence_table(evidence)
    verdicts = {row[0]: row[2] for row in table.rows}
    for feature in ("add-image", "weekend", "five-topics", "question-title"):
        assert verdicts[feature] == "untested"
