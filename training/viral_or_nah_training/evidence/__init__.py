"""Test each hint's advice against the corpus."""

from viral_or_nah_training.evidence.effects import measure_evidence
from viral_or_nah_training.evidence.table import evidence_table

__all__ = ["evidence_table", "measure_evidence"]
