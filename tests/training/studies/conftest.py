import numpy as np
import pandas as pd
import pytest

from viral_or_nah_training.studies.news import PREDICTORS


@pytest.fixture(scope="session")
def news():
    """Made-up articles whose shares follow `kw_avg_avg`, and a product of two other columns."""
    random = np.random.default_rng(0)
    count = 1000
    table = pd.DataFrame(random.normal(size=(count, len(PREDICTORS))).round(3), columns=PREDICTORS)
    signal = table.kw_avg_avg + 0.3 * table.num_hrefs * table.num_imgs
    return table.assign(
        url="https://example.com/article",
        timedelta=random.integers(8, 60, count),
        shares=np.exp(7.2 + signal + random.normal(0, 0.1, count)).round(),
    )


@pytest.fixture(scope="session")
def save(tmp_path_factory):
    def write(table, **options):
        path = tmp_path_factory.mktemp("study") / "table.csv"
        table.to_csv(path, index=False, encoding="utf-8", **options)
        return path

    return write
