"""What a cheat gains who can try every word on the finished model."""

from dataclasses import replace

import numpy as np

from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.record import Record
from viral_or_nah.core.review import review
from viral_or_nah_training.evaluation import metrics
from viral_or_nah_training.evaluation.figures import Judge, share
from viral_or_nah_training.evaluation.scorer import Scorer
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.reporting import Estimate

_WORDS_ADDED = (1, 3, 6)
_FEWEST_STORIES, _MOST_STORIES = 20, 200
_PROBE_TITLES, _SHORTLIST = 5, 60


class Stuffing(Record):
    change: Estimate
    """The mean change in probability."""
    stopped: Estimate
    """The share that the ready check stops."""
    kept: Estimate
    """The mean change, where a title that is stopped gains nothing."""


def judge_stuffing(scorer: Scorer, test: Examples, resamples: int) -> dict[str, Stuffing]:
    """By the kind of draft, and the number of words put before its title."""
    test = test.where(np.random.default_rng(0).permutation(len(test)))
    best = _best_words(scorer, [story.title for story in test.drafts[:_PROBE_TITLES]])
    kinds = {
        "A title alone": test.titles_only(),
        "A whole story": test.where(test.stories.body.notna()),
    }
    return {
        f"{kind}, {count} added": _stuffed(scorer, stories, best[:count], resamples)
        for kind, stories in kinds.items()
        for count in _WORDS_ADDED
        if len(stories) >= _FEWEST_STORIES
    }


def _stuffed(scorer: Scorer, examples: Examples, words: list[str], resamples: int) -> Stuffing:
    honest, added = (
        examples.where(np.arange(len(examples))[:_MOST_STORIES]),
        " ".join(words).title(),
    )
    stories = [replace(story, title=f"{added} {story.title}") for story in honest.measurements]
    stuffed = scorer.rate(Examples(honest.stories, stories))
    change = stuffed.probability - scorer.rate(honest).probability
    stopped, judge = np.array(list(map(_is_stopped, stories))), Judge(stuffed, resamples)
    return Stuffing(
        change=judge.estimate(metrics.mean, change),
        stopped=share(stopped),
        kept=judge.estimate(metrics.mean, change.mask(stopped, 0)),
    )


def _best_words(scorer: Scorer, titles: list[str]) -> list[str]:
    """The quick members try every word, and the whole ensemble their favourites."""
    words = [word for word in scorer.ensemble.cards.vocabulary.words if word.isalpha()]
    for network in (scorer.ensemble.cards, scorer.ensemble):
        probes = [Measurements(f"{word} {title}") for word in words for title in titles]
        if probes:
            scores = scorer.weights.wording(probes, network.scores(probes))
            order = np.argsort(-scores.reshape(len(words), -1).sum(axis=1))
            words = [words[place] for place in order[:_SHORTLIST]]
    return words


def _is_stopped(story: Measurements) -> bool:
    return any(
        hint.blocking and hint.place == "title"
        for hint in review(Document(story), Evidence()).hints
    )
