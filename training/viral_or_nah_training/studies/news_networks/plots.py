"""Correlations, learning curves and confusion matrices."""

from collections.abc import Mapping, Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import PercentFormatter

from viral_or_nah_training.reporting import Plot, new_figure
from viral_or_nah_training.studies.metrics import Values
from viral_or_nah_training.studies.news_networks.classes import CLASSES, Scores
from viral_or_nah_training.studies.news_networks.features import FeatureCheck
from viral_or_nah_training.studies.news_networks.networks import Training


def correlations(features: Mapping[str, FeatureCheck]) -> Plot:
    figure, (axes,) = new_figure(height=4.2)
    values = np.array([check.with_features for check in features.values()])
    _heat_map(axes, np.abs(values), np.char.mod("%.2f", values).tolist(), list(features))
    axes.set_xticks(range(len(features)), list(features), rotation=20, ha="right")
    return Plot(figure, "Correlations among the eight features.")


def learning_curves(training: Mapping[str, Training], measure: str) -> Plot:
    figure, panels = new_figure(len(training), height=2.8)
    for axes, (name, network) in zip(panels, training.items(), strict=True):
        for label, key in {"training": measure, "validation": f"val_{measure}"}.items():
            curve = network.curves[key]
            axes.plot(range(1, len(curve) + 1), curve, label=label, linewidth=1.2)
        axes.sharey(panels[0])
        axes.set_title(name, fontsize=10)
        axes.set_xlabel("epoch")
    panels[0].autoscale()
    if measure == "accuracy":
        panels[0].yaxis.set_major_formatter(PercentFormatter(1, decimals=1))
    panels[0].set_ylabel(measure)
    panels[0].legend(frameon=False)
    return Plot(figure, f"Learning curves: {measure} after each epoch.")


def confusion_matrices(models: Mapping[str, Scores]) -> Plot:
    figure, panels = new_figure(len(models), height=2.5)
    for axes, (name, scores) in zip(panels, models.items(), strict=True):
        counts = np.array(scores.confusion)
        cells = [[f"{count:,}" for count in row] for row in counts]
        _heat_map(axes, counts / counts.sum(axis=1, keepdims=True), cells, CLASSES)
        axes.set_title(name, fontsize=10)
        axes.set_xlabel("predicted")
        axes.tick_params(labelleft=axes is panels[0])
    panels[0].set_ylabel("true")
    return Plot(figure, "Confusion matrices, shaded by the share of each true class.")


def _heat_map(axes: Axes, shades: Values, cells: list[list[str]], names: Sequence[str]) -> None:
    positions = range(len(names))
    axes.pcolormesh(positions, positions, shades, cmap="Blues", vmin=0, vmax=1)
    axes.invert_yaxis()
    axes.set_xticks(positions, names)
    axes.set_yticks(positions, names)
    for (row, column), shade in np.ndenumerate(shades):
        colour = "white" if shade > 0.6 else "black"
        axes.text(column, row, cells[row][column], ha="center", va="center", color=colour, size=9)
