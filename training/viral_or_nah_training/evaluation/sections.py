"""Each part of the results as tables and plots, after a word on its method."""

from collections.abc import Iterator, Mapping

from viral_or_nah.core.report import BASE_RATE, TIER_NAMES
from viral_or_nah_training.evaluation.claps import AudienceFigures, ClapFigures
from viral_or_nah_training.evaluation.familiar import TFIDF, FamiliarFigures
from viral_or_nah_training.evaluation.figures import Comparison, Reliability
from viral_or_nah_training.evaluation.one_writer import LATER_STORIES
from viral_or_nah_training.evaluation.plots import gains_plot, lift_plot, reliability_plot
from viral_or_nah_training.evaluation.stuffing import Stuffing
from viral_or_nah_training.evaluation.unseen import UnseenFigures
from viral_or_nah_training.reporting import Block, Heading, Paragraph, Table


def ranking_section(familiar: FamiliarFigures) -> Iterator[Block]:
    yield Heading("Held-out stories")
    yield Paragraph(
        f"The {familiar.headline.stories:,} stories of the test split. AUC is how often a viral "
        "story scores above one that was not (chance: 0.5). Spearman is the score's correlation "
        "with the rank in cohort (chance: 0). Gains are over the TF-IDF baseline, and intervals "
        "are 95%, from resampling whole writers."
    )
    yield Table(
        ["", "AUC", "gain", "Spearman", "gain"],
        [
            [name, f"{r.auc}", "", f"{r.spearman}", ""]
            if name == TFIDF
            else [
                name,
                f"{r.auc}",
                f"{r.auc_gain:+.3f}",
                f"{r.spearman}",
                f"{r.spearman_gain:+.3f}",
            ]
            for name, r in familiar.rankings.items()
        ],
    )
    yield lift_plot(familiar.rankings)
    if len(familiar.by_source) > 1:
        yield Heading("Spearman by source", 3)
        yield _comparisons(familiar.by_source, "stories", TFIDF)
        yield gains_plot(familiar.by_source)


def one_writer_section(comparisons: Mapping[str, Comparison]) -> Iterator[Block]:
    if comparisons:
        yield Heading("One writer's stories")
        yield Paragraph(
            "How often the better of two test stories by one writer, in one cohort, scored higher. "
            "Chance is 50%, and each writer weighs the same. The rows for titles are what a "
            "comparison of titles rests on."
        )
        yield _comparisons(comparisons, "writers", TFIDF, ".1%")


def audience_section(audience: AudienceFigures) -> Iterator[Block]:
    yield Heading("With the audience known")
    yield Paragraph(
        "On test stories from samples that did not favour popular ones, whose writers had three or "
        "more earlier stories. Usual claps are the median of the latest ten. The Brier score is "
        "the mean squared error of the chance, so lower is better."
    )
    yield _comparisons({"AUC": audience.auc, "Brier": audience.brier}, "stories", "the draft alone")
    yield Table(
        ["usual claps, in fifths", "chance given", "by the draft alone", "went viral"],
        [
            [
                f"{f.usual_claps:,g}",
                f"{f.promised:.1%}",
                f"{f.by_draft_alone:.1%}",
                f"{f.observed:.1%}",
            ]
            for f in audience.fifths
        ],
    )


def taste_section(comparisons: Mapping[str, Comparison]) -> Iterator[Block]:
    if comparisons:
        yield Heading("With a writer's taste")
        yield Paragraph(
            f"Each test writer's stories were cut, by date, into runs of up to {LATER_STORIES}. "
            "This is Spearman's correlation with claps within a run, given the taste that the "
            "writer's earlier stories showed. Runs with next to no claps are left out."
        )
        yield _comparisons(comparisons, "runs", "without a taste")


def tiers_section(familiar: FamiliarFigures) -> Iterator[Block]:
    yield Heading("Tiers and shortlists")
    yield Table(
        ["tier", "stories", "went viral", "share of all viral stories"],
        [
            [TIER_NAMES[tier], f"{t.stories:,}", f"{t.viral_rate:.1%}", f"{t.recall:.1%}"]
            for tier, t in familiar.tiers.items()
        ],
    )
    rows = [[name, f"{ranking.top_5_of_50:.2f}"] for name, ranking in familiar.rankings.items()]
    chance = ["Chance", f"{5 * BASE_RATE:.2f}"]
    yield Table(["picking 5 of 50 by", "viral stories among the 5"], [*rows, chance])


def unseen_section(unseen: UnseenFigures) -> Iterator[Block]:
    yield Heading("Unseen time and topic")
    yield Paragraph(
        "These are not the final networks' figures, but those of the first stage of training, "
        "which had met neither these sources nor their writers. They are for each source's later "
        "half; the earlier halves were used to choose the recipe. The baseline learned from the "
        "same stories. Most drafts today are more like these than like the test split."
    )
    rows = {
        f"{source}, {name}": comparison
        for source, topic in unseen.topics.items()
        for name, comparison in (("Spearman", topic.spearman), ("AUC", topic.auc))
    }
    yield _comparisons(rows, "stories", TFIDF)


def calibration_section(familiar: FamiliarFigures, unseen: UnseenFigures | None) -> Iterator[Block]:
    topics = unseen.topics if unseen else {}
    elsewhere = {f"{name}, unseen": topic.reliability for name, topic in topics.items()}
    if not familiar.reliability:
        return
    yield Heading("Calibration")
    yield Paragraph(
        "The error is the mean gap between the probability and the share that went viral, over "
        "ten bins of equal count. Luck alone adds to it, so its interval leans high."
    )
    yield Table(
        ["", "stories", "error", "top tenth promised", "went viral"],
        [
            [name, f"{view.stories:,}", f"{view.error}", *_bin_cells(view, -1)]
            for name, view in (familiar.reliability | elsewhere).items()
        ],
    )
    yield from (reliability_plot(views) for views in (familiar.reliability, elsewhere) if views)


def claps_section(claps: ClapFigures) -> Iterator[Block]:
    yield Heading("Claps")
    yield Paragraph(
        "On test stories from samples that did not favour popular ones. The error is the mean "
        "absolute error of log(1 + claps), so lower is better. Without usual claps, the baseline "
        "is the placement's median; with them, it is the usual claps alone."
    )
    forecasts = {"Without usual claps": claps.any_writer, "With usual claps": claps.known_writer}
    yield Table(
        ["", "stories", "within the 80% range", "error", "baseline's", "difference"],
        [
            [
                *(name, f"{f.error.count:,}", f"{f.coverage:.1%}"),
                *(f"{f.error.ours:.2f}", f"{f.error.baseline:.2f}", f"{f.error.gain:+.3f}"),
            ]
            for name, f in forecasts.items()
            if f
        ],
    )


def stuffing_section(stuffing: Mapping[str, Stuffing]) -> Iterator[Block]:
    yield Heading("Stuffed titles")
    yield Paragraph(
        "Every word of the vocabulary was tried at the start of a title, and those that scored "
        "best with this model were put before test stories' titles. The last column counts no "
        "gain for a title that the ready check stops."
    )
    yield Table(
        ["draft and words", "mean change in probability", "stopped as not ready", "mean gain kept"],
        [
            [name, f"{s.change:+.1%}", f"{s.stopped:.0%}", f"{s.kept:+.1%}"]
            for name, s in stuffing.items()
        ],
    )


def _comparisons(
    comparisons: Mapping[str, Comparison], unit: str, rival: str, spec: str = ".3f"
) -> Table:
    return Table(
        ["", unit, "this model", rival, "difference"],
        [
            [name, f"{c.count:,}", f"{c.ours:{spec}}", f"{c.baseline:{spec}}", f"{c.gain:+{spec}}"]
            for name, c in comparisons.items()
        ],
    )


def _bin_cells(view: Reliability, place: int) -> list[str]:
    return [f"{view.bins[place].promised:.1%}", f"{view.bins[place].observed:.1%}"]
