"""A trained model, ready to score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from viral_or_nah.core.chance import format1
from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.chance.folder import CARD_NETWORK, TITLE_NETWORK, VOCABULARY, ModelFolder
from viral_or_nah.core.chance.networks import CardNetwork, TitleNetwork
from viral_or_nah.core.chance.taste import is_usable, taste_gain
from viral_or_nah.core.chance.vocabulary import Vocabulary
from viral_or_nah.core.chance.weights import without_length
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.shipped import SHIPPED

Name = TypeVar("Name")


@dataclass(frozen=True)
class Rating:
    """With the audience unknown."""

    score: float
    probability: float
    percentile: float
    wording_percentile: float | None


class Ensemble:
    """Whichever networks a model folder holds."""

    cards: CardNetwork
    """Quick enough to be asked about each word of a title."""
    _costly: TitleNetwork | format1.BodyNetwork

    def __init__(self, files: Mapping[str, bytes]) -> None:
        vocabulary = Vocabulary(files[VOCABULARY].decode().split())
        if TITLE_NETWORK in files:
            self.cards = CardNetwork(files[CARD_NETWORK], vocabulary)
            self._costly = TitleNetwork(files[TITLE_NETWORK])
        else:
            self.cards = format1.CasedCardNetwork(files[CARD_NETWORK], vocabulary)
            self._costly = format1.BodyNetwork(files[format1.BODY_NETWORK], vocabulary)

    def scores(self, stories: Sequence[Measurements]) -> dict[str, Floats]:
        """Each member's, by name."""
        return self.cards.scores(stories) | self._costly.scores(stories)


class Model:
    def __init__(self, folder: ModelFolder, path: Path | None = None) -> None:
        self.path, manifest = path, folder.manifest
        self.about = manifest.about
        self.ensemble = Ensemble(folder.files)
        self.weights = manifest.weights
        self.calibration = manifest.calibration
        self.wording = manifest.wording
        self.claps = manifest.claps
        self.evidence = manifest.evidence
        self._spares_poems = manifest.format_version >= 3  # earlier ones keep their chances

    def as_poem(self, story: Measurements) -> Measurements:
        """Of an ordinary length, if it is shorter: the corpus's short poems did no worse."""
        ordinary = without_length(story) if self._spares_poems else story
        return max(story, ordinary, key=self.weights.length.of)

    def score(
        self, story: Measurements, variants: Mapping[Name, Measurements], taste: str | None = None
    ) -> tuple[Rating, dict[Name, float]]:
        """How a story stands, and the probability of each variant of it, from one run."""
        stories = [story, *variants.values()]
        wording = self.weights.wording(stories, self.ensemble.scores(stories))
        if taste and is_usable(taste, self.about.name):
            wording += [taste_gain(taste, each.title) for each in stories]
        score, *others = self.weights.scores(stories, wording).tolist()
        curve = self.calibration.curve(story.in_publication)
        rating = Rating(
            score=score,
            probability=float(curve.probability(score)),
            percentile=float(curve.percentile(score)),
            wording_percentile=self.wording.percentile(story, wording[0]) if self.wording else None,
        )
        return rating, dict(zip(variants, curve.probability(others).tolist(), strict=True))

    def shifts(
        self, story: Measurements, variants: Mapping[Name, Measurements]
    ) -> dict[Name, float]:
        """What each variant would add to the score, had only the quick members noticed it."""
        stories = [story, *variants.values()]
        wording = self.weights.wording(stories, self.ensemble.cards.scores(stories))
        return dict(zip(variants, (wording[1:] - wording[0]).tolist(), strict=True))

    def shifted(
        self, story: Measurements, rating: Rating, shifts: Mapping[Name, float]
    ) -> dict[Name, float]:
        """The probability after each shift."""
        curve = self.calibration.curve(story.in_publication)
        probabilities = curve.probability([rating.score + shift for shift in shifts.values()])
        return dict(zip(shifts, probabilities.tolist(), strict=True))


def load_model(folder: Path | None = None) -> Model:
    """The shipped model unless a folder is given."""
    return Model(ModelFolder.read(folder), folder or SHIPPED)
