"""Validate on one fold of writers, then learn from every label and write the shipped judge."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import click
import numpy as np
import pandas as pd

from viral_or_nah.core.encoder.runtime import Network
from viral_or_nah.core.encoder.tuned import log_odds, tuned_path
from viral_or_nah.jobs.titles.suggestions.choosing import (
    GOOD_ALTERNATIVE,
    GOOD_SUBTITLE,
    GOOD_TITLE,
    SURE,
)
from viral_or_nah.jobs.titles.suggestions.judge import JUDGE, WORDING, worth
from viral_or_nah_training.corpus import load_corpus
from viral_or_nah_training.reporting import bootstrap
from viral_or_nah_training.title_judge.examples import EMBARRASSING, LABELS, load_examples
from viral_or_nah_training.title_judge.fitting import fit_judge, fit_wording

_VALIDATION_FOLD = 0


def build(examples: pd.DataFrame) -> None:
    click.echo("\n".join(_accuracy(validated(examples))))
    judge = fit_judge(examples)
    tuned_path(WORDING).write_bytes(fit_wording(examples, judge))
    np.savez(JUDGE, rough=judge.rough, full=judge.full)


def validated(examples: pd.DataFrame) -> pd.DataFrame:
    """One fold's ideas, each with its `worth` to a judge that learned from the other writers."""
    is_held = examples.fold == _VALIDATION_FOLD
    judge, held = fit_judge(examples[~is_held]), examples[is_held]
    by_wording = partial(log_odds, Network(fit_wording(examples[~is_held], judge)))
    return held.assign(worth=[*map(worth, held.full.map(judge.odds), held.line.map(by_wording))])


def _accuracy(examples: pd.DataFrame) -> Iterator[str]:
    worths, titles = examples.worth, examples.is_title
    is_best = worths == worths.where(titles).groupby(examples.id).transform("max")
    offered = titles & (worths >= np.where(is_best, GOOD_TITLE, GOOD_ALTERNATIVE))
    groups = {
        "labelled titles": titles,
        "offered titles": offered,
        **{
            f"- {kind}": offered & (examples.kind == kind)
            for kind in examples.kind[offered].unique()
        },
        "sure titles": titles & (worths >= SURE),
        "labelled subtitles": examples.is_subtitle,
        "offered subtitles": examples.is_subtitle & (worths >= GOOD_SUBTITLE),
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
    build(load_examples(load_corpus(data).stories, labels))


if __name__ == "__main__":
    main()
