"""Learn to tell real titles from the lines that our own rules cut from stories."""

import random

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression

from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.titles.suggestions.ideas.sources import ideas_in, reads_as_title
from viral_or_nah.jobs.titles.suggestions.likeness import Likeness, shape_terms
from viral_or_nah.jobs.titles.suggestions.material import read_lines

_MOST_FROM_A_SOURCE = 450
_MOST_CUTTINGS = 60
_CUTTINGS_TO_EMBED = 3
_FEWEST_USES = 10
_SMALLEST_WEIGHT = 0.03


def balanced(stories: pd.DataFrame) -> pd.DataFrame:
    """Those with a title of a usable form, no more than half of them about technology."""
    usable = stories[stories.title.map(reads_as_title)].sample(frac=1, random_state=0)
    general = usable[usable.general_interest]
    return pd.concat([general, usable[~usable.general_interest].head(len(general))])


def with_cuttings(stories: pd.DataFrame) -> pd.DataFrame:
    """Stories with a body, each with the `cuttings` that the rules make of its prose."""
    usable = stories[stories.body.notna() & stories.title.map(reads_as_title)]
    told = usable.sample(frac=1, random_state=0).groupby("source").head(_MOST_FROM_A_SOURCE)
    told = told.assign(cuttings=told.body.map(_cuttings))
    return told[told.cuttings.map(len) >= _CUTTINGS_TO_EMBED]


def learn_likeness(titles: "pd.Series[str]", told: pd.DataFrame) -> Likeness:
    cuttings = told.cuttings.explode()
    terms = CountVectorizer(analyzer=shape_terms, min_df=_FEWEST_USES)
    shape = LogisticRegression(C=0.1, class_weight="balanced", solver="liblinear", random_state=0)
    shape.fit(
        terms.fit_transform([*titles, *cuttings]), [True] * len(titles) + [False] * len(cuttings)
    )
    weights = pd.Series(shape.coef_[0], terms.get_feature_names_out()).round(2)

    # Within one story, so that the subject cancels out.
    leads = title_leads(told)
    meaning = LogisticRegression(C=0.3, fit_intercept=False)
    meaning.fit(np.vstack([leads, -leads]), [True] * len(leads) + [False] * len(leads))
    return Likeness(
        shape_weights=weights[weights.abs() >= _SMALLEST_WEIGHT].to_dict(),
        shape_bias=round(float(shape.intercept_[0]), 2),
        meaning_weights=tuple(round(float(weight), 3) for weight in meaning.coef_[0]),
    )


def title_leads(told: pd.DataFrame) -> np.ndarray:
    """Each title's vector, less that of each of a few cuttings from its own story."""
    embed = load_encoder().embed
    return np.vstack(
        [
            embed([title]) - embed(cuttings[:_CUTTINGS_TO_EMBED])
            for title, cuttings in zip(told.title, told.cuttings, strict=True)
        ]
    )


def _cuttings(body: str) -> list[str]:
    prose = [line for line in read_lines(parse_blocks(body)) if line.is_prose]
    texts = sorted({idea.text for idea in ideas_in(prose)})
    return random.Random(0).sample(texts, min(len(texts), _MOST_CUTTINGS))
