"""Three networks that sort Mashable's articles by shares, and one improved model."""

from viral_or_nah_training.studies.news_networks.document import report
from viral_or_nah_training.studies.news_networks.experiment import run

__all__ = ["report", "run"]
