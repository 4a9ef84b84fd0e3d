"""`von evaluate`: judge a model folder afresh, beside baselines that are trained now."""

from pathlib import Path

from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah.jobs.titles.clicks import load_clicks
from viral_or_nah_training.clicks import evaluate_clicks
from viral_or_nah_training.corpus import Corpus
from viral_or_nah_training.evaluation.familiar import check_held_out, judge_familiar
from viral_or_nah_training.evaluation.results import Results, describe_sources
from viral_or_nah_training.evaluation.scorer import Scorer
from viral_or_nah_training.evaluation.unseen import UnseenFigures
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.recipe import Recipe


def evaluate_on_tables(folder: ModelFolder, corpus: Corpus, recipe: Recipe) -> Results:
    """Any model but the shipped one is judged beside the shipped one too."""
    check_held_out(corpus.stories)
    shipped = ModelFolder.read()
    rival = None if shipped.files == folder.files else Scorer.of(shipped)
    examples = Examples.of(corpus.stories)
    familiar = judge_familiar(Scorer.of(folder), examples, recipe.resamples, rival)
    return Results(sources=describe_sources(corpus.stories), familiar=familiar)


def evaluate_on_corpus(
    folder: ModelFolder, corpus: Corpus, data: Path | None, recipe: Recipe
) -> Results:
    """Unseen topics need a model that has not met them, so those figures are the stored ones."""
    stored = folder.manifest.metrics.get("unseen")
    added = {
        "unseen": stored and UnseenFigures.model_validate(stored),
        "clicks": evaluate_clicks(load_clicks(), data),
    }
    return evaluate_on_tables(folder, corpus, recipe).model_copy(update=added)
