import csv
import io

import pytest

from viral_or_nah.core.draft import Draft
from viral_or_nah.core.report import Hint, Report
from viral_or_nah.inputs.drafts.outcomes import Failure, SourcedDraft
from viral_or_nah.jobs.desk import workers
from viral_or_nah.jobs.desk.scoring import Entry, rank_drafts
from viral_or_nah.jobs.desk.sheet import to_csv
from viral_or_nah.jobs.desk.workers import score_found

TITLE = "What I learned from a year of baking bread"


def entry(title, probability, reasons=()):
    hints = [
        Hint(
            id="a",
            group="ready",
            message=each,
            basis="convention",
            evidence="",
            blocking=True,
            place="body",
        )
        for each in reasons
    ]
    report = Report(status="too_short", model="test")
    if probability is not None:
        scored = {"probability": probability, "tier": "high", "ready": not hints, "hints": hints}
        report = Report(status="scored", model="test", **scored)
    return Entry(source="a.md", kind="draft", draft=Draft(title=title), report=report)


def csv_rows(outcomes, about):
    saved = to_csv(rank_drafts(outcomes, about).sheet).encode()
    assert saved.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(saved.decode("utf-8-sig"))))


def test_drafts_are_ranked_best_first_with_near_ties_marked(model):
    entries = [
        entry("declined", None),
        entry("low", 0.05),
        entry("bait", 0.3, ["Bait."]),
        entry("unfinished", 0.045, ["A placeholder."]),
        entry("close", 0.195),
        entry("best", 0.2),
    ]
    ranked = rank_drafts(entries, model.about).entries
    assert [(each.draft.title, each.rank, each.near_tie) for each in ranked] == [
        ("best", 1, False),
        ("close", 2, True),
        ("low", 3, False),
        ("bait", 4, False),
        ("unfinished", 5, False),
        ("declined", None, False),
    ]


def test_an_audience_never_decides_the_order_nor_is_claps_forecast_without_one(model):
    drafts = [Draft(title="Notes on the meeting", usual_claps=5000), Draft(title=TITLE)]
    found = [SourcedDraft("a", draft) for draft in drafts]
    better, famous = csv_rows(score_found(found, model, {}), model.about)
    assert float(better["draft_probability"]) > float(famous["draft_probability"])
    assert float(better["probability"]) < float(famous["probability"])
    assert (better["claps_median"], famous["claps_median"].isdigit()) == ("", True)


def test_a_draft_that_is_not_ready_has_its_reasons_in_place_of_its_tier(model):
    rows = csv_rows([entry("a", 0.3, ["Bait.", "A TK.", "A TK."]), entry("b", 0.1)], model.about)
    assert [(row["title"], row["tier"], row["ready"], row["reasons"]) for row in rows] == [
        ("b", "Viral potential", "yes", ""),
        ("a", "Not ready", "no", "Bait. A TK."),
    ]


def test_a_reply_is_listed_and_not_scored(model):
    reply = SourcedDraft("a", Draft(body="Thank you, I learned a lot from this story."), "reply")
    (row,) = csv_rows(score_found([reply], model, {}), model.about)
    assert (row["status"], row["probability"], row["rank"]) == ("reply", "", "")


@pytest.mark.parametrize(
    ("body", "opening"),
    [
        ("![A loaf](a.png)\n\nI **never** [meant](https://a.b) to bake.", "I never meant to bake."),
        (
            "The oven was cold. " * 9,
            "The oven was cold. The oven was cold. The oven was cold. The…",
        ),
        ("面包" * 99, "面包" * 30 + "…"),
    ],
)
def test_an_untitled_draft_is_known_by_its_opening_words(model, body, opening):
    found = [SourcedDraft("a", Draft(body=body)), SourcedDraft("b", Draft(title=TITLE, body=body))]
    assert [each.label for each in score_found(found, model, {})] == [
        f"(no title) {opening}",
        TITLE,
    ]


def test_the_accuracy_line_quotes_the_model_beside_chance(model):
    familiar = model.about.familiar_topics.model_copy(update={"top_5_of_50": 1.23})
    unseen = familiar.model_copy(update={"top_5_of_50": 0.68})
    about = model.about.model_copy(update={"familiar_topics": familiar, "unseen_topics": unseen})
    line = rank_drafts([], about).accuracy
    assert "1.2 viral stories on familiar topics and 0.7 on unseen ones; chance gives 0.5" in line
    assert (
        "unseen" not in rank_drafts([], about.model_copy(update={"unseen_topics": None})).accuracy
    )


def test_what_a_draft_says_of_itself_wins_over_the_defaults(model):
    drafts = [Draft(title=TITLE), Draft(title=TITLE, in_publication=False, usual_claps=5)]
    defaults = {"in_publication": True, "usual_claps": 900}
    scored = score_found([SourcedDraft("a", draft) for draft in drafts], model, defaults)
    assert [(each.draft.in_publication, each.draft.usual_claps) for each in scored] == [
        (True, 900),
        (False, 5),
    ]


def test_workers_give_the_same_outcomes_in_the_same_order(model, monkeypatch):
    drafts = [Draft(title=f"{TITLE}, part {part}") for part in range(9)]
    found = [SourcedDraft("a", draft) for draft in [*drafts, Draft(body=">" * 600)]]
    monkeypatch.setattr(workers, "_WORKERS", 1)
    alone = list(score_found(found, model, {"usual_claps": 40}))
    monkeypatch.setattr(workers, "_WORKERS", 2)
    monkeypatch.setattr(workers, "_SECONDS_ALONE", 0)
    monkeypatch.setattr(workers, "score_one", None)  # in this process only
    assert list(score_found(found, model, {"usual_claps": 40})) == alone


def test_a_jumbled_title_is_not_praised_and_wins_no_ranking(model):
    titles = ["Why I My Years Quit Learned", "Notes on the meeting"]
    found = [SourcedDraft("a", Draft(title=title)) for title in titles]
    plain, jumbled = rank_drafts(score_found(found, model, {}), model.about).entries
    assert jumbled.report.probability > plain.report.probability
    assert (jumbled.report.odds, jumbled.report.wording_percentile) == (None, None)


def test_a_draft_that_is_refused_while_scoring_spoils_no_other(model):
    bodies = [None, ">" * 600, None]
    found = [SourcedDraft(str(n), Draft(title=TITLE, body=body)) for n, body in enumerate(bodies)]
    outcomes = score_found(found, model, {})
    assert [(each.source, type(each)) for each in outcomes] == [
        ("0", Entry),
        ("1", Failure),
        ("2", Entry),
    ]


@pytest.mark.parametrize("title", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1+1", "\x01 =1+1"])
def test_a_title_like_a_formula_stays_text_in_a_spreadsheet(model, title):
    (row,) = csv_rows([entry(title, 0.1)], model.about)
    assert row["title"].startswith("'")


def test_the_csv_has_a_row_for_every_input(model):
    outcomes = [Failure(source="b.docx", message="Damaged."), entry('Café, "hot"', 0.1)]
    assert [(row["title"], row["status"]) for row in csv_rows(outcomes, model.about)] == [
        ('Café, "hot"', "scored"),
        ("", "unreadable"),
    ]
