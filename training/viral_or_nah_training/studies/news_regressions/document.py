"""Each model's error, time and features, and the verdicts on the write-up's conclusions."""

from collections.abc import Mapping

from viral_or_nah_training.reporting import (
    PALETTE,
    Block,
    Bullets,
    Document,
    Heading,
    Paragraph,
    Plot,
    Table,
    new_figure,
    plot_estimates,
)
from viral_or_nah_training.studies.news import HISTORY
from viral_or_nah_training.studies.news_regressions.experiment import Results
from viral_or_nah_training.studies.news_regressions.models import FOLDS, MIN_LEAF
from viral_or_nah_training.studies.news_regressions.outcome import Name, Outcome, Structure

_FEATURES_PLOTTED = 12


def report(results: Results) -> Document:
    return Document(
        "Three regressions on Mashable's shares",
        [
            Paragraph(
                f"{results.articles:,} articles, leaving out {results.incomplete_rows:,} with "
                f"blank cells; {results.test_articles:,} of them, drawn with seed {results.seed}, "
                "are the test. The target is log(1 + shares). The features leave out url, "
                "timedelta and is_weekend. Brackets are 95% intervals from resampling the test."
            ),
            Heading("Error and fitting time"),
            Paragraph(
                "Linear regression has four phases: first order, scaled, with every square and "
                "product, and reduced stepwise by BIC. A tree's leaves hold at least "
                f"{MIN_LEAF} articles. The pruned tree and LASSO choose alpha by {FOLDS}-fold "
                "cross-validation, which counts in their processor seconds. Boosting is our "
                "addition, as a yardstick."
            ),
            _errors(results.models),
            _error_plot(results.models),
            Heading("Do the write-up's conclusions hold?"),
            Paragraph("A verdict is unclear when the interval allows both answers."),
            Table(
                ["conclusion", "verdict", "evidence"],
                [[each.claim, each.verdict, each.evidence] for each in results.conclusions],
            ),
            *_features({name: outcome.structure for name, outcome in results.models.items()}),
        ],
    )


def _errors(models: Mapping[Name, Outcome]) -> Table:
    return Table(
        ["model", "RMSE in sample", "RMSE out of sample", "median error", "R²", "seconds", "terms"],
        [
            [
                name,
                f"{outcome.rmse_in_sample:.3f}",
                f"{outcome.rmse}",
                f"{outcome.median_error:.3f}",
                f"{outcome.r2:z.3f}",
                f"{outcome.seconds:.1f}",
                f"{len(outcome.structure.terms):,}",
            ]
            for name, outcome in models.items()
        ],
    )


def _error_plot(models: Mapping[Name, Outcome]) -> Plot:
    figure, (axes,) = new_figure()
    plot_estimates(axes, {name: outcome.rmse for name, outcome in models.items()})
    in_sample = [outcome.rmse_in_sample for outcome in models.values()]
    axes.scatter(in_sample, range(len(models)), marker="x", color=PALETTE[1])
    # A model that extrapolates wildly would squeeze all the others into one dot.
    edge = 1.1 * models[Name.MEAN].rmse.high
    axes.set_xlim(0.98 * min(*in_sample, *(each.rmse.low for each in models.values())), edge)
    for row, outcome in enumerate(models.values()):
        if outcome.rmse.value > edge:
            axes.text(edge, row - 0.1, f"{outcome.rmse.value:,.2f} →", ha="right", size=9)
    axes.set_xlabel("RMSE of log shares; lower is better")
    return Plot(figure, "Error in sample (crosses) and out of sample (dots, with 95% intervals).")


def _features(structures: Mapping[Name, Structure]) -> list[Block]:
    every_feature = structures[Name.FIRST_ORDER].features
    selective = (Name.STEPWISE, Name.TREE, Name.PRUNED_TREE, Name.LASSO)
    tree, lasso = structures[Name.PRUNED_TREE].importance, structures[Name.LASSO].importance
    figure, panels = new_figure(2, height=3.8)
    labels = ("pruned tree: importance", "LASSO: coefficient")
    for axes, weights, label in zip(panels, (tree, lasso), labels, strict=True):
        leading = list(weights)[:_FEATURES_PLOTTED][::-1]
        axes.barh(leading, [weights[name] for name in leading])
        axes.set_xlabel(label)
    return [
        Heading("The features that each keeps"),
        Paragraph(f"The first three linear phases keep all {len(every_feature)}."),
        Bullets([_kept(name, structures[name], every_feature) for name in selective]),
        Paragraph(
            f"{sum(tree.get(name, 0) for name in HISTORY):.0%} of the pruned tree's importance "
            "lies in the kw, self_reference and LDA columns, which come from Mashable's history "
            "and cannot be computed for a draft."
        ),
        Plot(figure, "The leading features. Coefficients are per standard deviation."),
    ]


def _kept(name: Name, structure: Structure, every_feature: list[str]) -> str:
    details = [f"{len(structure.features)} features"]
    if structure.leaves:
        details.append(f"{structure.leaves} leaves")
    if structure.alpha:
        details.append(f"alpha {structure.alpha:.2g}")
    kept = list(structure.importance) or structure.features
    dropped = [feature for feature in every_feature if feature not in kept]
    if len(kept) <= len(dropped):
        listed = ", ".join(kept) or "none"
    else:
        listed = f"all but {', '.join(dropped)}" if dropped else "all"
    return f"{name} ({', '.join(details)}): {listed}."
