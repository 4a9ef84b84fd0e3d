import json
from functools import partial

import numpy as np
import pytest
from click.testing import CliRunner
from sklearn.preprocessing import scale

from viral_or_nah.cli import main
from viral_or_nah_training.reporting import Estimate
from viral_or_nah_training.studies import news_regressions
from viral_or_nah_training.studies.news_regressions import models
from viral_or_nah_training.studies.news_regressions.conclusions import above
from viral_or_nah_training.studies.news_regressions.experiment import FEATURES, Results
from viral_or_nah_training.studies.news_regressions.stepwise import select_terms

run_small = partial(news_regressions.run, columns=["kw_avg_avg", "num_hrefs", "num_imgs", "LDA_00"])


@pytest.fixture(scope="module")
def results(news, save):
    return run_small(save(news), seed=3, progress=print)


def test_url_timedelta_and_is_weekend_are_left_out():
    assert len(FEATURES) == 57
    assert not {"url", "timedelta", "is_weekend", "shares"} & set(FEATURES)


def test_stepwise_keeps_the_planted_terms_alone(results):
    stepwise = results.models["Stepwise"]
    assert "num_hrefs num_imgs" in stepwise.structure.terms
    assert stepwise.structure.features == ["kw_avg_avg", "num_hrefs", "num_imgs"]
    assert stepwise.rmse.value == pytest.approx(0.1, abs=0.02)


def test_no_single_step_improves_on_the_stepwise_model():
    random = np.random.default_rng(0)
    terms = random.normal(size=(200, 12)) @ random.normal(size=(12, 12))
    terms = scale(np.column_stack([terms, terms[:, 0] + terms[:, 1], np.ones(200)]))
    target = terms[:, [0, 1, 5]] @ [1, 1, 0.5] + random.normal(size=200)

    def bic(kept):
        design = np.column_stack([np.ones(200), terms[:, kept]])
        errors = target - design @ np.linalg.lstsq(design, target)[0]
        return 200 * np.log(errors @ errors) + kept.sum() * np.log(200)

    kept = select_terms(terms, target)
    assert all(bic(kept ^ step) > bic(kept) for step in np.eye(14, dtype=bool))


def test_least_squares_keeps_a_small_column_beside_a_huge_one(news):
    features = news[["LDA_00", "kw_max_max"]] * [0.001, 100_000]
    fit = models.first_order(features, news.LDA_00.to_numpy())
    assert fit.predict(features) == pytest.approx(news.LDA_00.to_numpy(), abs=1e-6)


def test_pruning_cuts_the_branches_that_fit_noise(news):
    features, step = news[list(FEATURES[:30])], (news.kw_avg_avg > 0) + 0.3 * news.LDA_04
    assert models.tree(features, step.to_numpy(), seed=0).structure.leaves > 5
    assert models.pruned_tree(features, step.to_numpy(), seed=0).structure.leaves in (2, 3)


def test_verdicts_follow_the_data(results):
    verdicts = {each.claim: each.verdict for each in results.conclusions}
    assert verdicts["Scaling makes the linear model worse"] == "does not hold"
    assert verdicts["They do not help on new rows"] == "does not hold"
    assert verdicts["The reduced model beats the first-order one"] == "holds"
    assert verdicts["Average keyword shares lead the tree"] == "holds"
    assert above(Estimate(value=0.1, low=-0.1, high=0.3), 0) == "unclear"


def test_the_command_writes_a_page_and_the_seeded_figures(
    results, news, save, tmp_path, monkeypatch
):
    monkeypatch.setattr(news_regressions, "run", run_small)
    out = tmp_path / "new folder"
    arguments = ["study", "news-regressions", str(save(news)), "--out", str(out), "--seed", "3"]
    command = CliRunner().invoke(main, [*arguments, "--json"])
    assert command.exit_code == 0, command.output
    assert "Fitting: LASSO" in command.stderr

    saved = json.loads((out / "news-regressions.json").read_text("utf-8"))
    assert saved == json.loads(command.stdout)
    for name, outcome in Results.model_validate(saved).models.items():
        assert outcome.rmse.value == pytest.approx(results.models[name].rmse.value)
    assert (out / "news-regressions.html").read_text("utf-8").count("<img") == 2


@pytest.mark.parametrize(
    ("name", "status", "message"),
    [
        ("news-regressions", 1, "has no column num_videos."),
        ("news-networks", 1, "has no column num_videos."),
        ("original", 1, "named text"),
        ("news", 2, "is not one of"),
    ],
)
def test_the_command_names_a_fault(news, save, tmp_path, name, status, message):
    path = save(news.drop(columns="num_videos"))
    command = CliRunner().invoke(main, ["study", name, str(path), "--out", str(tmp_path)])
    assert (command.exit_code, command.stdout) == (status, "")
    assert message in command.stderr
