"""The original Viral or Nah: an LSTM that reads a story's text and predicts its claps."""

from viral_or_nah_training.studies.original.document import report
from viral_or_nah_training.studies.original.experiment import run

__all__ = ["report", "run"]
