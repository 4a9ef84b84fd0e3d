"""What the evaluation needs of a model, whether it is loaded or still being trained."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import pandas as pd

from viral_or_nah.core.chance.calibration import Calibration, WordingScale, tier_of
from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.chance.claps import ClapForecast
from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah.core.chance.model import Ensemble
from viral_or_nah.core.chance.weights import Weights
from viral_or_nah_training.calibration import calibrate, fit_calibration, fit_wording_scale
from viral_or_nah_training.claps import fit_claps
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.network.blending import fit_weights
from viral_or_nah_training.recipe import Recipe


@dataclass(frozen=True)
class Scorer:
    ensemble: Ensemble
    weights: Weights
    calibration: Calibration
    wording: WordingScale | None
    claps: ClapForecast

    @classmethod
    def of(cls, folder: ModelFolder) -> Self:
        stored = folder.manifest
        ensemble = Ensemble(folder.files)
        return cls(ensemble, stored.weights, stored.calibration, stored.wording, stored.claps)

    @classmethod
    def fitted(cls, ensemble: Ensemble, examples: Examples, recipe: Recipe) -> Self:
        """Blend and calibrate trained networks, on the validation split."""
        validation = examples.split("validation")
        members = ensemble.scores(validation.drafts)
        weights = fit_weights(examples, ensemble.cards, members, recipe)
        wording = weights.wording(validation.drafts, members)
        scores = weights.scores(validation.drafts, wording)
        calibration = fit_calibration(validation.stories, scores, recipe.caution)
        shipped = ModelFolder.read().manifest.claps.known_writer
        claps = fit_claps(calibrate(calibration, validation.stories, scores), fallback=shipped)
        return cls(ensemble, weights, calibration, fit_wording_scale(validation, wording), claps)

    def rate(self, examples: Examples, members: Mapping[str, Floats] | None = None) -> pd.DataFrame:
        """The stories with their score, probability, percentile and tier."""
        drafts = examples.drafts
        wording = self.weights.wording(drafts, members or self.ensemble.scores(drafts))
        rated = calibrate(self.calibration, examples.stories, self.weights.scores(drafts, wording))
        scale = self.wording
        worded = map(scale.percentile, drafts, wording) if scale else [None] * len(drafts)
        return rated.assign(tier=list(map(tier_of, rated.percentile, worded)))
