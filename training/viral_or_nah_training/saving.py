"""Write a model folder whole, or not at all."""

import shutil
import tempfile
from itertools import chain
from pathlib import Path

from viral_or_nah.core.chance import folder as names
from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah.core.errors import InputError
from viral_or_nah_training.evaluation.document import model_card
from viral_or_nah_training.reporting import to_markdown

_OUR_FILES = {names.MANIFEST, names.MODEL_CARD, *chain(*names.WEIGHT_FILES.values())}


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
        for name in _OUR_FILES:
            (new / name).unlink(missing_ok=True)
        for name, content in contents.items():
            (new / name).write_bytes(content)
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)
