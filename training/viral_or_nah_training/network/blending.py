"""Choose the weight of each member, and of length, on stories that none of them learned from."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import compress

import numpy as np
from scipy.optimize import nnls

from viral_or_nah.core.chance.cards import Floats, lack_subtitles
from viral_or_nah.core.chance.networks import CardNetwork
from viral_or_nah.core.chance.weights import Weights
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.network.length import fit_by_length, placed
from viral_or_nah_training.network.targets import ranks
from viral_or_nah_training.recipe import Recipe

_PRIOR_STRENGTH = 100
"""Pulls the weights towards an even blend, which carries over better to unseen topics."""


def fit_weights(
    examples: Examples, cards: CardNetwork, members: Mapping[str, Floats], recipe: Recipe
) -> Weights:
    """`members` holds each one's scores of the validation split."""
    training, validation = examples.split("train"), examples.split("validation")
    learned_ranks = ranks(training, recipe.within_writers)
    length = fit_by_length(training, learned_ranks)
    usual = _usual_subtitle(validation, cards)
    lacking = lack_subtitles(validation.drafts)
    columns = [scores + usual.get(name, 0) * lacking for name, scores in members.items()]
    columns.append(np.array([length.of(story) for story in validation.drafts]))

    terms = np.column_stack([column - _level(validation, column) for column in columns])
    even, pull = (
        [*[1 / len(members)] * len(members), 1],
        _PRIOR_STRENGTH**0.5 * np.eye(len(columns)),
    )
    *shares, length_share = nnls(
        np.vstack([terms, pull]), np.append(ranks(validation, recipe.within_writers), pull @ even)
    )[0].tolist()

    by_name = dict(zip(members, shares, strict=True))
    # Ranks are taken within a placement, so neither placement's scores should run higher.
    level = fit_by_length(validation, _level(validation, np.dot([*shares, length_share], columns)))
    levels = np.array([level.of(story) for story in training.drafts], np.float32)
    return Weights(
        members=by_name,
        no_subtitle=sum(by_name[name] * gain for name, gain in usual.items()),
        length=fit_by_length(training, learned_ranks * length_share - levels),
    )


def _usual_subtitle(examples: Examples, cards: CardNetwork) -> dict[str, float]:
    """What each member gives for a subtitle, on average."""
    having = list(compress(examples.drafts, ~lack_subtitles(examples.drafts)))
    if not having:
        return {}
    without = cards.scores([replace(story, subtitle="") for story in having])
    return {name: float((s - without[name]).mean()) for name, s in cards.scores(having).items()}


def _level(examples: Examples, values: Floats) -> Floats:
    """The mean of each story's placement."""
    inside, outside = (values[placed(examples.stories, p)].mean() for p in (True, False))
    return np.asarray(np.where(examples.stories.in_publication.fillna(False), inside, outside))
