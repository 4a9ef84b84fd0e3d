"""What the networks learn to predict: a story's rank, less what its writer would get anyway."""

import numpy as np
from sklearn.linear_model import Ridge

from viral_or_nah.core.chance.cards import Floats
from viral_or_nah_training.examples import Examples


def ranks(examples: Examples, within_writers: float) -> Floats:
    """Among all stories at 0, and among the writer's own at 1."""
    return examples.targets - np.float32(within_writers) * writer_effects(examples)


def writer_effects(examples: Examples) -> Floats:
    """How each story's writer did with their other stories, at equal length and placement.

    It is shrunk as if by one more, ordinary, story. A writer with no others has none.
    """
    surprises = examples.stories.assign(surprise=beyond_facts(examples, examples.targets))
    own = surprises.groupby("writer").surprise
    others = (own.transform("sum") - surprises.surprise) / own.transform("size")
    return others.fillna(0).to_numpy(np.float32)


def beyond_facts(examples: Examples, targets: Floats) -> Floats:
    """What length and placement leave unexplained."""
    facts = examples.facts()
    return np.asarray(targets - Ridge().fit(facts, targets).predict(facts), np.float32)
