"""The test split: writers that the model never saw, on the topics and years that it knows."""

from collections.abc import Mapping

import pandas as pd
from pydantic import Field

from viral_or_nah.core.chance.about import Accuracy
from viral_or_nah.core.chance.cards import Floats
from viral_or_nah.core.chance.networks import ENCODER, LINEAR, LSTM
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.record import Record
from viral_or_nah.core.report import TIER_NAMES, Tier
from viral_or_nah_training.evaluation import metrics
from viral_or_nah_training.evaluation.baselines import TfidfBaseline, length_alone
from viral_or_nah_training.evaluation.claps import ClapFigures, judge_claps
from viral_or_nah_training.evaluation.figures import (
    Comparison,
    Judge,
    Reliability,
    headline_accuracy,
    share,
)
from viral_or_nah_training.evaluation.one_writer import judge_one_writer, judge_taste
from viral_or_nah_training.evaluation.scorer import Scorer
from viral_or_nah_training.evaluation.stuffing import Stuffing, judge_stuffing
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.network.targets import beyond_facts
from viral_or_nah_training.reporting import Estimate

OURS, TFIDF, LENGTH, SHIPPED = "This model", "TF-IDF baseline", "Length alone", "Shipped model"
MEMBER_NAMES = {ENCODER: "title encoder", LSTM: "LSTMs", LINEAR: "linear model"}
_FEWEST_STORIES = 200


class RankedDrafts(Record):
    """One way of scoring. Its gains are over the TF-IDF baseline."""

    auc: Estimate
    auc_gain: Estimate
    spearman: Estimate
    spearman_gain: Estimate
    top_5_of_50: Estimate
    viral_rate_by_tenth: tuple[float, ...]


class TierFigures(Record):
    stories: int
    viral_rate: Estimate
    recall: Estimate


class FamiliarFigures(Record):
    headline: Accuracy
    rankings: dict[str, RankedDrafts]
    over_shipped: Comparison | None
    by_source: dict[str, Comparison]
    one_writer: dict[str, Comparison]
    taste: dict[str, Comparison] = Field(default_factory=dict)
    reliability: dict[str, Reliability]
    tiers: dict[Tier, TierFigures]
    claps: ClapFigures
    stuffing: dict[str, Stuffing]


def check_held_out(stories: pd.DataFrame) -> None:
    for split in ("validation", "test"):
        if stories.viral[stories.split == split].nunique() < 2:
            raise InputError(
                f"None of the {(stories.split == split).sum()} stories held out for {split} stands "
                "in the top tenth, so a model cannot be judged on them. Add more rows."
            )


def judge_familiar(
    scorer: Scorer, examples: Examples, resamples: int, shipped: Scorer | None = None
) -> FamiliarFigures:
    test = examples.split("test")
    members, baseline = scorer.ensemble.scores(test.drafts), TfidfBaseline(examples)
    stories = scorer.rate(test, members).assign(tfidf=baseline.scores(test))
    titles = _titles_only(scorer, test, members, baseline)
    rivals = {
        OURS: stories.score,
        **{
            f"Without its {MEMBER_NAMES[name]}": scorer.rate(test, members | {name: 0 * own}).score
            for name, own in members.items()
            if name in scorer.weights.members.keys() & MEMBER_NAMES
        },
        **({SHIPPED: shipped.rate(test).score} if shipped else {}),
        TFIDF: stories.tfidf,
        LENGTH: pd.Series(length_alone(test)),
    }
    judge = Judge(stories, resamples)
    views = {
        "Self-published": judge.where(~stories.in_publication),
        "In a publication": judge.where(stories.in_publication),
        "Title only": Judge(titles, resamples),
    }
    sources = {
        str(name): judge.where(stories.source == name) for name in sorted(set(stories.source))
    }
    return FamiliarFigures(
        headline=headline_accuracy(stories),
        rankings={name: _ranking(judge, scores.to_numpy()) for name, scores in rivals.items()},
        over_shipped=shipped
        and judge.compare(metrics.spearman, stories["rank"], rivals[OURS], rivals[SHIPPED]),
        by_source={name: _over_tfidf(part) for name, part in _large(sources).items()},
        one_writer=judge_one_writer(stories, titles, resamples),
        taste=judge_taste(stories, resamples),
        reliability={name: part.reliability() for name, part in _large(views).items()},
        tiers=_tiers(stories),
        claps=judge_claps(scorer.claps, judge),
        stuffing=judge_stuffing(scorer, test, resamples),
    )


def _titles_only(
    scorer: Scorer, test: Examples, members: dict[str, Floats], baseline: TfidfBaseline
) -> pd.DataFrame:
    """The stories rated by their titles alone, and ranked net of their length."""
    titles = test.titles_only()
    quick = scorer.ensemble.cards.scores(titles.drafts)
    rated = scorer.rate(
        titles, {ENCODER: members[ENCODER], **quick} if ENCODER in members else None
    )
    return rated.assign(tfidf=baseline.scores(titles), rank=beyond_facts(test, test.targets))


def _large(parts: Mapping[str, Judge]) -> dict[str, Judge]:
    return {name: part for name, part in parts.items() if len(part.stories) >= _FEWEST_STORIES}


def _ranking(judge: Judge, scores: Floats) -> RankedDrafts:
    stories = judge.stories
    viral, ranks = stories.viral.to_numpy(bool), stories["rank"]
    tenths = metrics.equal_bins(scores.astype(float), min(10, len(scores)))
    return RankedDrafts(
        auc=judge.estimate(metrics.auc, viral, scores),
        auc_gain=judge.gain(metrics.auc, viral, scores, stories.tfidf),
        spearman=judge.estimate(metrics.spearman, ranks, scores),
        spearman_gain=judge.gain(metrics.spearman, ranks, scores, stories.tfidf),
        top_5_of_50=judge.estimate(metrics.top_5_of_50, viral, scores),
        viral_rate_by_tenth=tuple(viral[rows].mean() for rows in tenths),
    )


def _over_tfidf(judge: Judge) -> Comparison:
    stories = judge.stories
    return judge.compare(metrics.spearman, stories["rank"], stories.score, stories.tfidf)


def _tiers(stories: pd.DataFrame) -> dict[Tier, TierFigures]:
    tiers = stories.tier
    return {
        tier: TierFigures(
            stories=(tiers == tier).sum(),
            viral_rate=share(stories.viral[tiers == tier]),
            recall=share(tiers[stories.viral] == tier),
        )
        for tier in TIER_NAMES
        if (tiers == tier).any()
    }
