"""Made-up headline tests, in the archive's own columns."""

import pandas as pd

NO_WINNERS = pd.DataFrame(
    columns=["clickability_test_id", "eyecatcher_id", "headline_1", "headline_2", "higher_CTR"],
    dtype="str",
)


def experiment_id(number, day="2014-06-01"):
    return f"{int(pd.Timestamp(day).timestamp()):08x}{number:016x}"


def arms(*rows):
    """Each row is a test, an image, a headline and its clicks in 5,000 impressions."""
    columns = ["clickability_test_id", "eyecatcher_id", "headline", "clicks"]
    return pd.DataFrame(rows, columns=columns).assign(impressions=5000)
