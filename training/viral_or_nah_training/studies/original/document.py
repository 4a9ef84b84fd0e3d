"""The replica's accuracy beside the claimed one."""

from matplotlib.ticker import PercentFormatter

from viral_or_nah_training.reporting import (
    GREY,
    PALETTE,
    Document,
    Estimate,
    Heading,
    Paragraph,
    Plot,
    Table,
    new_figure,
    plot_estimates,
)
from viral_or_nah_training.studies.original.experiment import TEST_SHARE, Results, Trial
from viral_or_nah_training.studies.original.lstm import TOKENS, UNITS


def report(results: Results) -> Document:
    trials = {"As published": results.as_published, "Without repeats": results.without_repeats}
    claim = "{:.0%} to {:.0%}".format(*results.claimed_accuracy)
    return Document(
        "The original Viral or Nah",
        [
            Paragraph(
                f"The write-up claims an accuracy of {claim}. This replica gets "
                f"{results.as_published.accuracy.value:.1%} on the file as published, and "
                f"{results.without_repeats.accuracy.value:.1%} without its "
                f"{results.as_published.rows - results.without_repeats.rows:,} repeated rows."
            ),
            Table(
                ["file", "rows", "median claps", "claimed", "accuracy", "majority class"],
                [
                    [
                        name,
                        f"{trial.rows:,}",
                        f"{trial.median_claps:,.0f}",
                        claim if trial is results.as_published else "",
                        _percent(trial.accuracy),
                        _percent(trial.majority_rate),
                    ]
                    for name, trial in trials.items()
                ],
            ),
            _plot(trials, results.claimed_accuracy),
            Heading("What the repeats do"),
            Paragraph(
                "A random split can put a story in training and its repeat in the test. "
                "Such a row is seen: to get it right, the network has only to remember it."
            ),
            Table(
                ["file", "on training rows", "test rows seen", "on seen", "on unseen"],
                [
                    [
                        name,
                        f"{trial.training_accuracy:.1%}",
                        f"{trial.seen_share:.1%}",
                        _percent(trial.accuracy_on_seen),
                        _percent(trial.accuracy_on_unseen),
                    ]
                    for name, trial in trials.items()
                ],
            ),
            Heading("Method"),
            Paragraph(
                "Text is the only feature and claps are the label. The write-up gives no threshold "
                "or sizes, so these are ours: a story is viral at or above the median; its first "
                f"{TOKENS} tokens are lowercased, encoded and padded; an LSTM of {UNITS} units "
                f"trains for {results.epochs} epochs. Each of the seeds {results.seeds[0]} to "
                f"{results.seeds[-1]} holds out a stratified {TEST_SHARE:.0%} of the rows. "
                "Brackets are 95% intervals from resampling stories."
            ),
        ],
    )


def _percent(estimate: Estimate | None) -> str:
    return f"{estimate:.1%}" if estimate else ""


def _plot(trials: dict[str, Trial], claim: tuple[float, float]) -> Plot:
    figure, (axes,) = new_figure(height=2.6)
    axes.axvspan(*claim, color=PALETTE[4], alpha=0.2, linewidth=0, label="claimed")
    plot_estimates(axes, {name: trial.accuracy for name, trial in trials.items()})
    seeds = [
        (value, row + 0.2)
        for row, trial in enumerate(trials.values())
        for value in trial.accuracy_by_seed
    ]
    accuracies, heights = zip(*seeds, strict=True)
    axes.scatter(accuracies, heights, s=14, color=GREY, alpha=0.6, label="one seed")
    rates = [trial.majority_rate.value for trial in trials.values()]
    axes.scatter(rates, range(len(rates)), marker="x", color=PALETTE[1], label="majority class")
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_xlabel("accuracy on test rows")
    figure.legend(loc="outside upper right", ncols=3, frameon=False)
    return Plot(figure, "Accuracy over all seeds, with its 95% interval.")
