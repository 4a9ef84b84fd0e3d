"""Fine-tune the lower half of MiniLM to tell stuffed titles from real ones."""

from pathlib import Path
from random import Random

import pandas as pd

from viral_or_nah_training.network.line_tuning import tune
from viral_or_nah_training.ready.stuffed_titles import Stuffer

_TITLES_OF_EACH_KIND = 40_000


def write_stuffing(stories: pd.DataFrame, path: Path) -> None:
    titles = stories.title[stories.title != ""].sample(frac=1, random_state=0)
    honest, others = titles.head(_TITLES_OF_EACH_KIND), titles.tail(_TITLES_OF_EACH_KIND)
    stuffed = others.map(Stuffer(stories, Random(0)).stuff)
    targets = [0] * len(honest) + [1] * len(stuffed)
    examples = pd.DataFrame({"line": [*honest, *stuffed], "target": targets})
    path.write_bytes(tune(examples, passes=1, batch=64, on_base=False))
