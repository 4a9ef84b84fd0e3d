"""Train, export and serve a tiny LSTM through the real commands."""

from functools import partial
from pathlib import Path
from unittest import mock

import pytest
from click.testing import CliRunner

from tests.server_fixtures import running_server
from tests.training.made_up import TINY, publication
from viral_or_nah.cli import main
from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah.core.chance.model import load_model
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.scoring import score
from viral_or_nah_training import recipe
from viral_or_nah_training.saving import write_folder

SECRET = "Zanzibar"


def von(*arguments):
    with mock.patch.object(recipe, "Recipe", partial(recipe.Recipe, **vars(TINY))):
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    stories = publication()
    stories.loc[:1, "title"] += f" and {SECRET}"
    path = tmp_path_factory.mktemp("publication") / "stories.csv"
    stories.to_csv(path, index=False)
    return path


@pytest.fixture(scope="module")
def run(table):
    return von("train", table, "--out", table.parent / "model")


@pytest.fixture(scope="module")
def folder(run, table):
    assert run.exit_code == 0, run.output
    return table.parent / "model"


def test_a_trained_model_is_served_and_has_learned_its_table(folder):
    with running_server("--model", folder) as server:
        gardens, taxes = (
            server.ask("/v1/score", {"title": f"Notes on Old {subject} in Town"})[1]
            for subject in ("Gardens", "Taxes")
        )
    assert gardens["model"].startswith("own-")
    assert gardens["percentile"] > taxes["percentile"] + 20


def test_training_says_how_it_compares_with_the_shipped_model(run):
    assert "This model beats the shipped model on" in run.stdout
    assert "TF-IDF baseline: AUC" in run.stdout


def test_fields_that_the_table_lacked_do_not_move_the_score(folder):
    model, title = load_model(folder), "Notes on Old Trains in Town"
    fuller = Draft(title=title, subtitle="A year of gardens", in_publication=True)
    assert score(fuller, model).probability == score(Draft(title=title), model).probability


def test_the_folder_holds_no_title_and_no_rare_word(folder):
    stored = b"".join(contents(folder).values()).lower()
    assert b"gardens" in stored
    assert SECRET.lower().encode() not in stored
    assert not any(title.lower().encode() in stored for title in publication().title[:50])


def test_evaluation_writes_a_self_contained_report(folder, table, tmp_path):
    result = von("evaluate", table, "--model", folder, "--out", tmp_path)
    for rival in ("TF-IDF baseline", "Length alone", "Shipped model", "Without its LSTMs"):
        assert rival in result.stdout
    page = (tmp_path / "evaluation.html").read_text(encoding="utf-8")
    assert "<svg" in page or "data:image" in page
    assert 'src="http' not in page


def test_too_few_rows_are_refused_with_the_number_needed(tmp_path):
    publication(rows=50).to_csv(tmp_path / "few.csv", index=False)
    result = von("train", tmp_path / "few.csv", "--out", tmp_path / "model")
    assert result.exit_code == 1
    assert "add 150 more rows" in result.stderr
    assert not (tmp_path / "model").exists()


def test_a_folder_of_other_files_is_refused_untouched(table, tmp_path):
    (tmp_path / "novel.txt").write_text("Chapter one", encoding="utf-8")
    result = von("train", table, "--out", tmp_path)
    assert result.exit_code == 1
    assert "novel.txt" in result.stderr
    assert contents(tmp_path) == {"novel.txt": b"Chapter one"}


@pytest.mark.parametrize(("step", "call"), [("write_bytes", 3), ("rename", 1), ("rename", 2)])
def test_an_interrupted_write_leaves_the_earlier_model_whole(folder, tmp_path, step, call):
    out = tmp_path / "model"
    write_folder(ModelFolder.read(folder), out)
    before, real, calls = contents(out), getattr(Path, step), []

    def interrupted(*arguments):
        calls.append(arguments)
        if len(calls) == call:
            raise KeyboardInterrupt
        return real(*arguments)

    with mock.patch.object(Path, step, interrupted), pytest.raises(KeyboardInterrupt):
        write_folder(ModelFolder.read(), out)
    assert contents(out) == before
    assert list(tmp_path.iterdir()) == [out]


def test_a_finished_write_replaces_the_earlier_model(folder, tmp_path, model):
    for source in (folder, None):
        write_folder(ModelFolder.read(source), tmp_path / "model")
    assert load_model(tmp_path / "model").about == model.about


def test_the_original_kaggle_corpus_alone_gives_a_servable_model(shared, tmp_path):
    result = von("train", shared / "data/bodies/articles.csv", "--out", tmp_path)
    assert "does not beat the shipped model" in result.stdout
    draft = Draft(title="Teaching a network to read", body="It began as a weekend project.")
    assert 0 < score(draft, load_model(tmp_path)).probability < 1
