import pandas as pd
import pytest

from viral_or_nah_training.corpus.writers import assign_splits, identify_writers


@pytest.mark.parametrize(
    ("rows", "writers"),
    [
        ([("1", "Ada Quill", "ada"), ("2", "ada  quill", None), ("3", None, "ada")], 1),
        ([("1", "Zoë Quill", None), ("2", "Zo Quill", None)], 1),
        ([("1", None, "ada"), ("1", None, "quill"), ("2", None, "quill")], 1),
        ([("1", "Alex", "alex1"), ("2", "Alex", "alex2")], 2),
        ([("1", "山田", None), ("2", "田中", None)], 2),
        ([("1", "", None), ("2", None, None)], 0),
    ],
)
def test_names_and_handles_seen_together_are_one_writer(rows, writers):
    table = pd.DataFrame(rows, columns=["id", "writer", "handle"], dtype="str")
    assert identify_writers(table).nunique() == writers


def test_splits_depend_on_the_writer_alone_and_the_unknown_only_train():
    writers = pd.Series([f"@w{number}" for number in range(2000)] * 2 + [None] * 100, dtype="str")
    stories = assign_splits(pd.DataFrame({"id": writers.index.astype("str")}), writers)
    assert (stories.groupby(writers)[["split", "fold"]].nunique() == 1).all(axis=None)
    assert set(stories.split[writers.isna()]) == {"train"}
    shares = stories.split[writers.notna()].value_counts(normalize=True).to_dict()
    assert shares == pytest.approx({"train": 0.7, "validation": 0.15, "test": 0.15}, abs=0.03)
    assert set(stories.fold) == set(range(5))
