from pathlib import Path
from unittest import mock

import pytest

from viral_or_nah.core.chance.calibration import tier_of
from viral_or_nah.core.chance.explanation import without_each_part, without_each_word
from viral_or_nah.core.document.document import measure
from viral_or_nah.core.document.memory import forget
from viral_or_nah.core.draft import Block, Draft
from viral_or_nah.core.encoder.runtime import Network
from viral_or_nah.core.scoring import chance_of, score, score_titles

TITLE = "What I Learned From a Year of Baking Bread"
TEXT = "My first loaf was a brick, and the second was worse. By spring I had stopped weighing."
POEM = """the dough sleeps under its cloth
and the kitchen holds its breath
while something too small to see
lifts the whole night by an inch"""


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


def test_an_audience_moves_the_chance_and_not_the_drafts_standing(model):
    unknown, small, large = (
        score(Draft(title=TITLE, usual_claps=claps), model) for claps in (None, 1, 3000)
    )
    assert small.base_rate < small.probability < 0.04
    assert 0.8 < large.base_rate < large.probability < 1
    assert small.claps.high < large.claps.low <= 3000 <= large.claps.high
    for field in ("draft_probability", "percentile", "wording_percentile", "tier", "explanation"):
        assert getattr(small, field) == getattr(large, field) == getattr(unknown, field)
    assert unknown.probability == unknown.draft_probability


@pytest.mark.parametrize("usual_claps", [None, 0, 3000])
def test_words_and_length_have_a_part_each_that_together_give_the_chance(model, usual_claps):
    short, long = (
        score(Draft(title=TITLE, minutes=minutes, usual_claps=usual_claps), model)
        for minutes in (1, 9)
    )
    assert short.odds.words == long.odds.words > 1
    assert short.odds.length < 1 < long.odds.length
    odds, usual = (chance / (1 - chance) for chance in (long.probability, long.base_rate))
    assert odds == pytest.approx(usual * long.odds.words * long.odds.length, rel=0.03)
    assert f"{short.odds.words:.1f} times" in short.odds.message
    assert "padding earns nothing" in short.odds.message


def test_a_poem_loses_nothing_for_being_short(model):
    poem, prose = (score(Draft(title="Proving", body=body), model) for body in (POEM, TEXT))
    assert poem.probability == score(Draft(title="Proving"), model).probability > prose.probability
    assert (poem.genre, poem.odds.length, lifts(poem)["length"]) == ("poem", 1, 0)
    assert poem.minutes < 1
    assert chance_of(Draft(title="Proving", body=POEM), model).probability == poem.probability


def test_an_edit_to_the_body_runs_no_network_for_the_chance(model):
    def rate(body):
        story = measure(Draft(title=TITLE, subtitle="It isn't the flour", body=body))
        rating, _ = model.score(story, without_each_part(story))
        model.shifted(story, rating, model.shifts(story, without_each_word(story)))

    forget()
    with mock.patch.object(Network, "run", autospec=True, side_effect=Network.run) as run:
        rate("")
        at_first = run.call_count
        rate(TEXT)
    assert run.call_count == at_first > 0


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
    for title in (TITLE, "???"):
        draft = Draft(title=title, body=TEXT, usual_claps=900)
        report = score(draft, model)
        figures = (report.draft_probability, report.percentile, report.minutes)
        assert chance_of(draft, model) == figures


def test_a_title_that_does_not_read_as_english_gets_no_tier(model):
    jumbled, meant = score_titles(
        Draft(minutes=7), ["Why I My Years Quit Learned", "Why I Quit, and What I Learned"], model
    )
    assert (jumbled.status, jumbled.tier, meant.tier) == ("scored", None, "high")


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
