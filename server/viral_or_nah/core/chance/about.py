"""What a model says of itself: `GET /v1/model`, and every place that quotes its accuracy."""

from viral_or_nah.core.record import Record
from viral_or_nah.core.report import Part, Tier


class Accuracy(Record):
    """Figures from stories that the model did not learn from."""

    stories: int
    auc: float
    """How often a viral story scores above one that was not; 0.5 is chance."""
    spearman: float
    viral_rate: dict[Tier, float]
    """The share of each tier's stories that went viral."""
    top_5_of_50: float
    """Viral stories among the five best-scored of fifty; 0.5 is chance."""
    same_writer: float | None = None
    """How often the better of two stories by one writer scores higher; 0.5 is chance."""


class About(Record):
    name: str
    stories: int
    """Those of the training split."""
    claps_years: tuple[int, int] | None
    """The first and last year of the stories whose counts the clap range reflects."""
    made_from: tuple[Part, ...]
    """The parts of a draft that move its chance, beside its placement."""
    body_words_help: bool = False
    """Whether the body's wording is one of them, as it is only in some folders of format 1."""
    familiar_topics: Accuracy
    unseen_topics: Accuracy | None
    """None for a model trained on a user's own tables."""
