"""The report's pictures."""

from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from viral_or_nah.core.report import BASE_RATE
from viral_or_nah_training.evaluation.familiar import LENGTH, OURS, TFIDF, RankedDrafts
from viral_or_nah_training.evaluation.figures import Comparison, Reliability
from viral_or_nah_training.reporting import GREY, Plot, new_figure, plot_estimates


def lift_plot(rankings: Mapping[str, RankedDrafts]) -> Plot:
    figure, (axes,) = new_figure()
    for name in (OURS, TFIDF, LENGTH):
        rates = rankings[name].viral_rate_by_tenth
        axes.plot(range(1, len(rates) + 1), rates, "o-", label=name)
    axes.axhline(BASE_RATE, color=GREY, linestyle="--", label="Chance")
    axes.set(xlabel="Tenth of the stories, from lowest score to highest", ylabel="Went viral")
    axes.set(xticks=range(1, 11), ylim=(0, None))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.legend(frameon=False)
    return Plot(figure, "Lift: the share of each tenth that went viral.")


def reliability_plot(views: Mapping[str, Reliability]) -> Plot:
    figure, panels = new_figure(len(views))
    top = max(bin.observed.high for view in views.values() for bin in view.bins) * 1.05
    for axes, (name, view) in zip(panels, views.items(), strict=True):
        _plot_bins(axes, view)
        axes.plot([0, top], [0, top], "--", color=GREY)
        axes.set(xlim=(0, top), ylim=(0, top), xlabel="Promised", title=name)
    panels[0].set_ylabel("Went viral")
    return Plot(figure, "Reliability: on the dashed line, the probability is true.")


def gains_plot(sources: Mapping[str, Comparison]) -> Plot:
    figure, (axes,) = new_figure(height=1 + 0.3 * len(sources))
    plot_estimates(axes, {name: comparison.gain for name, comparison in sources.items()})
    axes.axvline(0, color=GREY)
    axes.set_xlabel("Spearman, less the TF-IDF baseline's")
    return Plot(figure, "The gain in each source, with its 95% interval.")


def _plot_bins(axes: Axes, view: Reliability) -> None:
    promised, observed = [bin.promised for bin in view.bins], [bin.observed for bin in view.bins]
    axes.vlines(promised, [rate.low for rate in observed], [rate.high for rate in observed])
    axes.plot(promised, [rate.value for rate in observed], "o")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_formatter(PercentFormatter(1, decimals=0))
