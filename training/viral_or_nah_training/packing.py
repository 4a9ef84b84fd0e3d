"""Gather a training run's parts into a model folder."""

from collections.abc import Mapping
from hashlib import sha256

from viral_or_nah.core.chance.about import About
from viral_or_nah.core.chance.folder import FORMAT_VERSION, Manifest, ModelFolder, file_hashes
from viral_or_nah.core.report import Part
from viral_or_nah_training.corpus import Corpus
from viral_or_nah_training.evaluation.results import Results, years_of
from viral_or_nah_training.evaluation.scorer import Scorer
from viral_or_nah_training.evidence import measure_evidence
from viral_or_nah_training.examples import Examples


def pack(
    kind: str,
    corpus: Corpus,
    examples: Examples,
    files: Mapping[str, bytes],
    scorer: Scorer,
    results: Results,
) -> ModelFolder:
    stories, length = examples.stories, scorer.weights.length
    counts: dict[Part, bool] = {
        "title": True,
        "subtitle": "subtitle" not in scorer.ensemble.cards.unlearned,
        "length": any(len(set(curve.at_knots)) > 1 for _, curve in length),
    }
    about = About(
        name=f"{kind}-{sha256(b''.join(files.values())).hexdigest()[:8]}",
        stories=(stories.split == "train").sum(),
        claps_years=years_of(stories[stories.whole_archive & (stories.split == "validation")]),
        made_from=tuple(part for part, does in counts.items() if does),
        familiar_topics=results.familiar.headline,
        unseen_topics=results.unseen and results.unseen.headline,
    )
    manifest = Manifest(
        format_version=FORMAT_VERSION,
        about=about,
        weights=scorer.weights,
        calibration=scorer.calibration,
        wording=scorer.wording,
        claps=scorer.claps,
        evidence=measure_evidence(stories, examples.measurements),
        metrics=results.model_dump(mode="json"),
        data_hashes=corpus.hashes,
        file_hashes=file_hashes(files),
    )
    return ModelFolder(manifest, files)
