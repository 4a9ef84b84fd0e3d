import json
import shutil

import pytest

from viral_or_nah.core.chance.folder import FORMAT_VERSION, WEIGHT_FILES
from viral_or_nah.core.chance.model import load_model
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.shipped import SHIPPED


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(SHIPPED, tmp_path / "model", ignore=shutil.ignore_patterns("common"))


def test_the_shipped_model_is_small_and_its_card_is_its_own(model):
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*")) <= 50_000_000
    assert model.about.name in (SHIPPED / "MODEL_CARD.md").read_text(encoding="utf-8")


def test_a_copy_opens_anywhere(folder, model):
    assert load_model(folder).about == model.about


def test_a_folder_with_no_model_is_named(tmp_path):
    with pytest.raises(InputError, match="not a model folder"):
        load_model(tmp_path / "nothing")


@pytest.mark.parametrize("name", [*WEIGHT_FILES[FORMAT_VERSION], "model.json"])
def test_a_file_cut_short_is_named(folder, name):
    (folder / name).write_bytes((folder / name).read_bytes()[:-100])
    with pytest.raises(InputError, match=f"damaged: {name}"):
        load_model(folder)


def test_a_missing_file_is_named(folder):
    (folder / "title.onnx").unlink()
    with pytest.raises(InputError, match=r"title\.onnx is missing"):
        load_model(folder)


def test_a_newer_format_asks_for_an_update(folder):
    (folder / "model.json").write_text(json.dumps({"format_version": FORMAT_VERSION + 1}), "utf-8")
    with pytest.raises(InputError, match="Update Viral or Nah"):
        load_model(folder)
