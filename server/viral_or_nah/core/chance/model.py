"""A trained model, ready to score."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from viral_or_nah.core.chance.ensemble import Ensemble
from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah.core.document.measurements import Measurements

Name = TypeVar("Name")


@dataclass(frozen=True)
class Rating:
    score: float
    probability: float
    percentile: float
    wording_percentile: float | None


class Model:
    def __init__(self, folder: ModelFolder) -> None:
        manifest = folder.manifest
        self.about = manifest.about
        self.ensemble = Ensemble(folder.files)
        self.weights = manifest.weights
        self.calibration = manifest.calibration
        self.wording = manifest.wording
        self.claps = manifest.claps
        self.evidence = manifest.evidence

    def score(
        self, story: Measurements, variants: Mapping[Name, Measurements]
    ) -> tuple[Rating, dict[Name, float]]:
        """How a story stands, and the probability of each variant of it, from one run."""
        stories = [story, *variants.values()]
        wording = self.weights.wording(stories, self.ensemble.scores(stories))
        score, *others = self.weights.scores(stories, wording).tolist()
        curve = self.calibration.curve(story.in_publication)
        rating = Rating(
            score=score,
            probability=float(curve.probability(score)),
            percentile=float(curve.percentile(score)),
            wording_percentile=self.wording.percentile(story, wording[0]) if self.wording else None,
        )
        return rating, dict(zip(variants, curve.probability(others).tolist(), strict=True))

    def estimate(
        self, story: Measurements, rating: Rating, variants: Mapping[Name, Measurements]
    ) -> dict[Name, float]:
        """Each variant's probability, had only the quick members noticed the change."""
        stories = [story, *variants.values()]
        wording = self.weights.wording(stories, self.ensemble.cards.scores(stories))
        scores = rating.score + (wording[1:] - wording[0]).astype(float)
        probabilities = self.calibration.curve(story.in_publication).probability(scores)
        return dict(zip(variants, probabilities.tolist(), strict=True))


def load_model(folder: Path | None = None) -> Model:
    """The shipped model unless a folder is given."""
    return Model(ModelFolder.read(folder))
