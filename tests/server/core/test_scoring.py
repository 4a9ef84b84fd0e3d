from pathlib import Path

import pytest

from viral_or_nah.core.chance.calibration import tier_of
from viral_or_nah.core.draft import Block, Draft
from viral_or_nah.core.scoring import score, score_titles, title_probabilities

TITLE = "What I Learned From a Year of Baking Bread"
TEXT = "My first loaf was a brick, and the second was worse. By spring I had stopped weighing."


def lifts(report):
    return {each.part: each.lift for each in report.explanation.parts}


def test_a_title_alone_gets_a_whole_report(model):
    report = score(Draft(title=TITLE), model)
    assert (report.status, report.base_rate, report.model) == ("scored", 0.1, model.about.name)
    assert 0.01 < report.probability < 0.4
    assert report.claps.low <= report.claps.median <= report.claps.high


def test_a_declined_draft_has_a_reason_and_no_numbers(model):
    report = score(Draft(), model)
    assert report.status == "too_short"
    assert report.message
    assert (report.probability, report.percentile, report.tier, report.claps) == (None,) * 4


def test_usual_claps_change_the_claps_and_nothing_else(model):
    small, large = (score(Draft(title=TITLE, usual_claps=claps), model) for claps in (5, 5000))
    assert small.claps.high < large.claps.low <= 5000 <= large.claps.high
    assert small.model_copy(update={"claps": large.claps}) == large


def test_a_publication_raises_the_claps_and_the_bar(model):
    alone, placed = (score(Draft(title=TITLE, in_publication=p), model) for p in (False, True))
    assert placed.claps.median > alone.claps.median
    assert placed.viral_claps > alone.viral_claps


@pytest.mark.parametrize("in_publication", [False, True])
def test_viral_potential_takes_both_length_and_words(model, in_publication):
    def tier(title, minutes):
        return score(Draft(title=title, minutes=minutes, in_publication=in_publication), model).tier

    assert tier(TITLE, 9) == "high"
    assert tier(TITLE, 0.5) != "high"
    assert tier("Untitled Draft", 12) != "high"
    assert tier_of(99, wording_percentile=50) == "medium"


def test_dull_titles_are_seldom_viral_potential_at_seven_minutes(model):
    titles = Path(__file__).with_name("dull_titles.txt").read_text(encoding="utf-8").splitlines()
    tiers = [report.tier for report in score_titles(Draft(minutes=7), titles, model)]
    assert tiers.count("high") <= len(titles) / 10


def test_a_longer_story_does_not_make_its_words_better(model):
    short, long = (score(Draft(title=TITLE, minutes=minutes), model) for minutes in (2, 9))
    assert long.percentile > short.percentile
    assert long.wording_percentile <= short.wording_percentile


@pytest.mark.parametrize("title", ["🔥🔥🔥", "???", "* * *"])
def test_a_title_with_no_words_is_declined_whatever_the_body(model, title):
    report = score(Draft(title=title, body=TEXT * 3, minutes=7), model)
    assert (report.status, report.probability) == ("too_short", None)
    assert "title has no words" in report.message


@pytest.mark.parametrize("recase", [str.lower, str.upper, str.title, str.swapcase])
def test_capitals_count_for_nothing(model, recase):
    typed, recased = (
        score(Draft(title=case(TITLE), subtitle=case("It isn't the flour"), minutes=5), model)
        for case in (str, recase)
    )
    assert typed.probability == recased.probability


def test_repeating_the_title_earns_nothing(model):
    once = score(Draft(title=TITLE), model).probability
    assert score(Draft(title=f"{TITLE}: {TITLE}"), model).probability == once
    assert score(Draft(title=TITLE, subtitle=TITLE), model).probability == once


def test_each_alternative_title_gets_the_report_that_it_would_alone(model):
    titles = [TITLE, "Notes on Bread"]
    alone = [score(Draft(title=title, body=TEXT), model) for title in titles]
    assert score_titles(Draft(title="Loaves", body=TEXT), titles, model) == alone


def test_the_chances_alone_are_those_of_the_reports(model):
    draft, titles = Draft(body=TEXT, usual_claps=900), [TITLE, "???", "Notes on Bread"]
    reports = score_titles(draft, titles, model)
    assert title_probabilities(draft, titles, model) == [r.draft_probability for r in reports]


def test_unknown_parts_have_no_lift(model):
    unknown = [
        part for part, lift in lifts(score(Draft(title=TITLE), model)).items() if lift is None
    ]
    assert unknown == ["length", "images", "body"]


def test_the_lift_of_length_is_what_knowing_it_changes(model):
    unknown, long = (score(Draft(title=TITLE, minutes=m), model) for m in (None, 9))
    assert lifts(long)["length"] == pytest.approx(long.probability - unknown.probability, abs=2e-4)
    assert lifts(long)["length"] > 0 > lifts(score(Draft(title=TITLE, minutes=1), model))["length"]


def test_the_lift_of_a_title_is_what_it_adds_to_an_untitled_draft(model):
    untitled, titled = (score(Draft(title=title, body=TEXT), model) for title in ("", TITLE))
    change = titled.probability - untitled.probability
    assert lifts(titled)["title"] == pytest.approx(change, abs=2e-4)
    assert lifts(untitled)["title"] is None


def test_a_story_gets_one_chance_with_its_images_or_without(model):
    text = Block(type="paragraph", text=TEXT)
    forms = [{"body": TEXT}, {"blocks": (text,)}, {"blocks": (*[Block(type="image")] * 9, text)}]
    reports = [score(Draft(title=TITLE, **form), model) for form in forms]
    assert len({report.probability for report in reports}) == 1
    assert [lifts(report)["images"] for report in reports] == [None, 0, 0]


def test_each_title_word_has_a_lift_unless_it_is_not_read(model):
    report = score(Draft(title="🍞 Why I Fear Thornwickery Bread"), model)
    words = {each.word: each.lift for each in report.explanation.title_words}
    assert list(words) == ["🍞", "Why", "I", "Fear", "Thornwickery", "Bread"]
    assert words["🍞"] == words["Thornwickery"] == 0
    assert words["I"] > 0
