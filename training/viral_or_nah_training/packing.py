"""Gather a training run's parts into a model folder, and write it whole or not at all."""

import shutil
import tempfile
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from viral_or_nah.errors import InputError
from viral_or_nah.hints.evidence import Evidence
from viral_or_nah.model import folder as names
from viral_or_nah.model.about import About
from viral_or_nah.model.cards import SUBTITLE_TOKENS, TITLE_TOKENS
from viral_or_nah.model.folder import Manifest, ModelFolder, file_hashes
from viral_or_nah.model.networks import SENTENCE_TOKENS
from viral_or_nah_training.clicks import TrainedClicks
from viral_or_nah_training.corpus import Corpus
from viral_or_nah_training.evaluation.document import model_card
from viral_or_nah_training.evaluation.results import Results, years_of
from viral_or_nah_training.evaluation.scorer import Scorer
from viral_or_nah_training.network.cards import TrainedCards
from viral_or_nah_training.network.export import export_body
from viral_or_nah_training.network.layers import BodyHead
from viral_or_nah_training.reporting import to_markdown

_OUR_FILES = {names.MANIFEST, names.MODEL_CARD, *names.WEIGHT_FILES}


@dataclass(frozen=True)
class Trained:
    kind: str
    corpus: Corpus
    cards: TrainedCards
    head: BodyHead
    scorer: Scorer
    evidence: Evidence
    clicks: TrainedClicks
    results: Results


def pack(trained: Trained) -> ModelFolder:
    files = {
        names.VOCABULARY: "".join(f"{word}\n" for word in trained.cards.vocabulary.words).encode(),
        names.CARD_NETWORK: trained.cards.onnx,
        names.BODY_NETWORK: export_body(trained.head),
        names.CLICK_NETWORK: trained.clicks.onnx,
    }
    stories, results = trained.corpus.stories, trained.results
    about = About(
        name=f"{trained.kind}-{sha256(b''.join(files.values())).hexdigest()[:8]}",
        stories=len(stories),
        claps_years=years_of(stories[stories.whole_archive & (stories.split == "validation")]),
        body_words_help=trained.head.words.any(),
        familiar_topics=results.familiar.headline,
        unseen_topics=results.unseen and results.unseen.headline,
    )
    lengths = {"title": TITLE_TOKENS, "subtitle": SUBTITLE_TOKENS, "sentence": SENTENCE_TOKENS}
    manifest = Manifest(
        format_version=names.FORMAT_VERSION,
        about=about,
        sequence_lengths=lengths,
        calibration=trained.scorer.calibration,
        claps=trained.scorer.claps,
        evidence=trained.evidence,
        clicks=trained.clicks.facts,
        metrics=results.model_dump(mode="json"),
        data_hashes=trained.corpus.hashes,
        file_hashes=file_hashes(files),
    )
    return ModelFolder(manifest, files)


def check_destination(out: Path) -> None:
    """Before training, so that a wrong folder costs neither time nor anyone's files."""
    out.resolve().parent.mkdir(parents=True, exist_ok=True)
    if out.resolve() == Path.cwd().resolve():
        raise InputError("The model needs a folder of its own, not the current one.")
    if not out.exists():
        return
    # Hidden files, such as Finder's, come along.
    others = sorted(p.name for p in out.iterdir() if p.name not in _OUR_FILES and p.name[0] != ".")
    if others:
        raise InputError(
            f"{out} holds {others[0]}, which is no part of a model. Name a new or empty folder."
        )


def write_folder(folder: ModelFolder, out: Path) -> None:
    """Built beside `out`, then swapped in, so that a failure leaves an earlier model whole."""
    out = out.resolve()
    texts = {
        names.MANIFEST: folder.manifest.model_dump_json(indent=1) + "\n",
        names.MODEL_CARD: to_markdown(model_card(folder.manifest)),
    }
    contents = {**folder.files, **{name: text.encode() for name, text in texts.items()}}
    with tempfile.TemporaryDirectory(prefix=f".{out.name}-", dir=out.parent) as workspace:
        new, old = Path(workspace, "new"), Path(workspace, "old")
        if out.exists():
            shutil.copytree(out, new, symlinks=True)
        new.mkdir(exist_ok=True)
        for name, content in contents.items():
            (new / name).unlink(missing_ok=True)
            (new / name).write_bytes(content)
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)
