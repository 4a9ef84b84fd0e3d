"""Figures with their intervals, and documents that show them as HTML, Markdown or text."""

from viral_or_nah_training.reporting.document import (
    Block,
    Bullets,
    Document,
    Heading,
    Paragraph,
    Plot,
    Table,
)
from viral_or_nah_training.reporting.intervals import Estimate, bootstrap, paired_difference
from viral_or_nah_training.reporting.markdown import to_markdown
from viral_or_nah_training.reporting.page import to_html
from viral_or_nah_training.reporting.plots import GREY, PALETTE, new_figure, plot_estimates
from viral_or_nah_training.reporting.terminal import to_text

__all__ = [
    "GREY",
    "PALETTE",
    "Block",
    "Bullets",
    "Document",
    "Estimate",
    "Heading",
    "Paragraph",
    "Plot",
    "Table",
    "bootstrap",
    "new_figure",
    "paired_difference",
    "plot_estimates",
    "to_html",
    "to_markdown",
    "to_text",
]
