"""Cross-validate by writer, then learn from every label and write the shipped judge."""

from collections.abc import Iterator
from pathlib import Path

import click
import numpy as np
import pandas as pd

from viral_or_nah.jobs.titles.suggestions.choosing import (
    GOOD_ALTERNATIVE,
    GOOD_SUBTITLE,
    GOOD_TITLE,
    SURE,
)
from viral_or_nah.jobs.titles.suggestions.judge import JUDGE
from viral_or_nah_training.corpus import load_corpus
from viral_or_nah_training.reporting import bootstrap
from viral_or_nah_training.title_judge.examples import EMBARRASSING, LABELS, load_examples
from viral_or_nah_training.title_judge.fitting import fit_judge


def build(examples: pd.DataFrame, out: Path) -> None:
    click.echo("\n".join(_accuracy(examples)))
    judge = fit_judge(examples)
    np.savez(out, rough=judge.rough, full=judge.full)


def _accuracy(examples: pd.DataFrame) -> Iterator[str]:
    worth = pd.concat(
        rows.full.map(fit_judge(examples[examples.fold != fold]).worth)
        for fold, rows in examples.groupby("fold")
    ).sort_index()
    titles = examples.is_title
    is_best = worth == worth.where(titles).groupby(examples.id).transform("max")
    offered = titles & (worth >= np.where(is_best, GOOD_TITLE, GOOD_ALTERNATIVE))
    groups = {
        "labelled titles": titles,
        "offered titles": offered,
        **{
            f"- {kind}": offered & (examples.kind == kind)
            for kind in examples.kind[offered].unique()
        },
        "sure titles": titles & (worth >= SURE),
        "labelled subtitles": examples.is_subtitle,
        "offered subtitles": examples.is_subtitle & (worth >= GOOD_SUBTITLE),
    }
    yield f"| ideas in {examples.id.nunique():,} stories | count | embarrassing |\n|---|--:|--:|"
    for name, chosen in groups.items():
        if len(rows := examples[chosen]):
            share = bootstrap(np.mean, rows.grade == EMBARRASSING, groups=rows.writer)
            yield f"| {name} | {len(rows):,} | {share:.0%} |"


@click.command()
@click.option("--data", type=click.Path(path_type=Path), help="The folder of the public files.")
def main(data: Path | None) -> None:
    """Rebuild the judge of suggested titles, and print its accuracy."""
    labels = pd.read_csv(LABELS, dtype={"story": str, "idea": str})
    build(load_examples(load_corpus(data).stories, labels), JUDGE)


if __name__ == "__main__":
    main()
