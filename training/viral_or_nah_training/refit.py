"""Fit the shipped model's audience, and judge it afresh: `python -m viral_or_nah_training.refit`.

Its networks stay as they are, so this takes minutes. It reads the corpus from the folder that is
named after it, or else from the cache.
"""

import sys
from dataclasses import replace
from pathlib import Path

from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah.core.shipped import SHIPPED
from viral_or_nah_training.claps import with_audience
from viral_or_nah_training.corpus import load_corpus
from viral_or_nah_training.evaluation.rerun import evaluate_on_corpus
from viral_or_nah_training.evaluation.scorer import Scorer
from viral_or_nah_training.examples import Examples
from viral_or_nah_training.recipe import Recipe
from viral_or_nah_training.saving import write_folder

data = Path(sys.argv[1]) if sys.argv[1:] else None
corpus, folder = load_corpus(data), ModelFolder.read()
validation = Examples.of(corpus.stories[corpus.stories.split == "validation"])
claps = with_audience(folder.manifest.claps, Scorer.of(folder).rate(validation))
folder = replace(folder, manifest=folder.manifest.model_copy(update={"claps": claps}))

results = evaluate_on_corpus(folder, corpus, data, Recipe())
about = folder.manifest.about.model_copy(update={"familiar_topics": results.familiar.headline})
figures = {"about": about, "metrics": results.model_dump(mode="json")}
write_folder(replace(folder, manifest=folder.manifest.model_copy(update=figures)), SHIPPED)
