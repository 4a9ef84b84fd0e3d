"""The sizes and rates of training. All were chosen on validation stories."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Recipe:
    seed: int = 0
    vocabulary_words: int = 24_000
    own_vectors: int = 3_000
    """Only this many of the commonest words also learn a vector; rarer ones learned noise."""
    token_size: int = 48
    units: int = 64
    lstms: int = 3
    epochs: int = 3
    learning_rate: float = 3e-3
    dropout: float = 0.2
    word_dropout: float = 0.15
    title_dropout: float = 0.03
    subtitle_dropout: float = 0.15
    encoder_learning_rate: float = 1e-4
    within_writers: float = 0.5
    """How much of its writer's usual success is taken out of a story's rank."""
    caution: float = 0.7
    """Scores foretell less on topics unlike the corpus's, so fitted log odds are cut to this."""
    resamples: int = 500
