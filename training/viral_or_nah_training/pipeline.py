"""`von train`, top to bottom: stories in, a model folder out."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from viral_or_nah.core.chance.folder import TITLE_NETWORK, ModelFolder
from viral_or_nah.core.chance.model import Ensemble
from viral_or_nah.jobs.titles.clicks import load_clicks
from viral_or_nah_training.clicks import evaluate_clicks
from viral_or_nah_training.corpus import Corpus
from viral_or_nah_training.evaluation.familiar import check_held_out, judge_familiar
from viral_or_nah_training.evaluation.results import Results, describe_sources
from viral_or_nah_training.evaluation.scorer import Scorer
from viral_or_nah_training.evaluation.unseen import judge_unseen, withheld
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.minilm.weights import published_weights
from viral_or_nah_training.network.cards import train_cards
from viral_or_nah_training.network.title_encoder import TitleEncoder
from viral_or_nah_training.packing import pack
from viral_or_nah_training.progress import Progress
from viral_or_nah_training.recipe import Recipe


def train_on_corpus(
    corpus: Corpus, data: Path | None, recipe: Recipe, say: Progress
) -> ModelFolder:
    """The shipped model's recipe. Its first stage lacks two sources, and is measured on them."""
    encoder = TitleEncoder(published_weights(), recipe)
    clicks = evaluate_clicks(load_clicks(), data)
    say(f"Measuring {len(corpus.stories):,} stories")
    examples = Examples.of(corpus.stories)

    say("Stage 1 of 2: training without the latest years and their topics")
    familiar = examples.where(~withheld(examples.stories))
    training = familiar.split("train")
    encoder.fit(training, passes=np.ones(len(training), np.intp))
    files = {**train_cards(training, recipe), TITLE_NETWORK: encoder.export()}
    say("Judging on what it has not seen")
    scorer = Scorer.fitted(Ensemble(files), familiar, recipe)
    unseen = judge_unseen(scorer, examples, recipe.resamples)

    say("Stage 2 of 2: training on every source")
    training = examples.split("train")
    # Two passes in all, but one is enough of the technical archives that name no writers.
    stories, new = training.stories, withheld(examples.stories)[examples.stories.split == "train"]
    encoder.fit(
        training, passes=np.where(new, 2, stories.writer.notna() | stories.general_interest)
    )
    files = {**train_cards(training, recipe), TITLE_NETWORK: encoder.export()}

    say("Calibrating, and judging beside the baselines")
    scorer = Scorer.fitted(Ensemble(files), examples, recipe)
    results = Results(
        sources=describe_sources(corpus.stories),
        familiar=judge_familiar(scorer, examples, recipe.resamples),
        unseen=unseen,
        clicks=clicks,
    )
    return pack("medium", corpus, examples, files, scorer, results)


def train_on_tables(corpus: Corpus, recipe: Recipe, say: Progress) -> ModelFolder:
    """A user's own model. What a table cannot teach comes from the shipped one, not a download."""
    check_held_out(corpus.stories)
    shipped = ModelFolder.read()
    say(f"Training on {len(corpus.stories):,} stories")
    examples = Examples.of(corpus.stories)
    files = train_cards(examples.split("train"), recipe)
    files[TITLE_NETWORK] = shipped.files[TITLE_NETWORK]

    say("Calibrating, and judging beside the shipped model")
    # A writer's own model will meet the topics that it knows, so it needs no caution.
    scorer = Scorer.fitted(Ensemble(files), examples, replace(recipe, caution=1))
    familiar = judge_familiar(scorer, examples, recipe.resamples, Scorer.of(shipped))
    results = Results(sources=describe_sources(corpus.stories), familiar=familiar)
    return pack("own", corpus, examples, files, scorer, results)
