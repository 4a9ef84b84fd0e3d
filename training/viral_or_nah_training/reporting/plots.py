"""Figures in one style, made without pyplot and so without a display or global state."""

from collections.abc import Mapping

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from viral_or_nah_training.reporting.intervals import Estimate

# Okabe and Ito's colours, which colour-blind readers can tell apart.
PALETTE = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
GREY = "#6b7280"
_WIDTH_INCHES = 9.0


def new_figure(panels: int = 1, height: float = 3.4) -> tuple[Figure, list[Axes]]:
    """A figure as wide as the page, and its row of panels."""
    figure = Figure(figsize=(_WIDTH_INCHES, height), layout="constrained")
    row = [figure.add_subplot(1, panels, index + 1) for index in range(panels)]
    for axes in row:
        axes.set_prop_cycle(color=PALETTE)
        axes.spines[["top", "right"]].set_visible(False)
        axes.spines[["left", "bottom"]].set_color(GREY)
        axes.tick_params(color=GREY, labelsize=9)
        axes.grid(color="#e5e7eb", linewidth=0.6)
        axes.set_axisbelow(True)
    return figure, row


def plot_estimates(axes: Axes, estimates: Mapping[str, Estimate]) -> None:
    """One labelled row for each estimate, from the top: a dot on its interval."""
    rows = range(len(estimates))
    values = list(estimates.values())
    axes.hlines(rows, [v.low for v in values], [v.high for v in values], color=PALETTE[0])
    axes.plot([v.value for v in values], rows, "o", color=PALETTE[0])
    axes.set_yticks(rows, list(estimates), parse_math=False)
    axes.set_ylim(len(estimates) - 0.5, -0.5)
