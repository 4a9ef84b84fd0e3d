"""Write the common click model: `python -m viral_or_nah_training.clicks [DATA]`."""

import sys
from pathlib import Path

from viral_or_nah.jobs.titles.clicks import CLICKS
from viral_or_nah_training.clicks.fitting import fit_clicks
from viral_or_nah_training.clicks.pairs import load_pairs, split_pairs
from viral_or_nah_training.clicks.vectors import word_vectors

training, _ = split_pairs(load_pairs(Path(sys.argv[1]) if sys.argv[1:] else None))
CLICKS.write_text(fit_clicks(training, word_vectors, seed=0).model_dump_json(), encoding="utf-8")
