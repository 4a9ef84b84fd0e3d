"""Linear regression, a regression tree and LASSO on the shares of Mashable's articles."""

from viral_or_nah_training.studies.news_regressions.document import report
from viral_or_nah_training.studies.news_regressions.experiment import run

__all__ = ["report", "run"]
