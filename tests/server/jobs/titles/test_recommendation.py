import pytest

from viral_or_nah.core.report import Hint
from viral_or_nah.jobs.titles.candidates import Candidate
from viral_or_nah.jobs.titles.recommendation import recommend


def question(rule_id):
    fields = {"basis": "convention", "evidence": "", "place": "title"}
    return Hint(id=rule_id, group="ready", message="Is this meant?", **fields)


def choose(*rows, clickbait=(), asked=()):
    """Each row is a draft's probability and a click appeal. `asked` has questions, by row."""
    candidates = [
        Candidate(
            title=f"Title {index}",
            status="scored" if probability else "not_english",
            probability=0.5,
            draft_probability=probability,
            hints=(question(asked[index]),) if index in asked else (),
            click_appeal=appeal,
            clickbait=index in clickbait,
            blocked=index in clickbait,
        )
        for index, (probability, appeal) in enumerate(rows)
    ]
    return recommend(candidates, close_gap=0.1)


def test_claps_decide_and_a_different_leader_on_clicks_is_named():
    choice = choose((0.15, 0.8), (0.10, 1.2))
    assert (choice.recommended, choice.best_for_claps, choice.best_for_clicks) == (0, 0, 1)
    assert "“Title 1” may draw more clicks" in choice.verdict


def test_clicks_break_a_near_tie_among_the_front_runners_only():
    choice = choose((0.150, 0.7), (0.145, 0.9), (0.05, 1.4))
    assert (choice.recommended, choice.best_for_claps) == (1, None)


def test_titles_close_on_both_are_too_close_to_call():
    choice = choose((0.150, 0.98), (0.145, 1.02))
    assert (choice.recommended, choice.too_close_to_call) == (None, True)
    assert choice.verdict.startswith("Too close to call")


def test_clickbait_is_never_named_however_well_it_scores():
    choice = choose((0.30, 1.5), (0.05, 0.5), clickbait={0})
    assert (choice.recommended, choice.best_for_claps, choice.best_for_clicks) == (1, 1, None)
    assert "Clickbait is left out" in choice.verdict


def test_a_title_with_a_question_may_win_but_the_question_is_put():
    choice = choose((0.30, 1), (0.05, 1), asked={0: "clickbait"})
    assert choice.recommended == 0
    assert "Is this meant?" in choice.verdict


def test_a_title_that_may_not_be_english_wins_nothing():
    choice = choose((0.30, 1.5), (0.05, 0.5), asked={0: "jumbled-title"})
    assert choice.recommended == 1
    assert "does not read as English" in choice.verdict


@pytest.mark.parametrize(("probability", "clickbait"), [(0.1, {0, 1}), (None, ())])
def test_with_no_eligible_title_there_is_no_pick_and_no_tie(probability, clickbait):
    choice = choose((probability, 1), (probability, 1), clickbait=clickbait)
    assert (choice.recommended, choice.too_close_to_call) == (None, False)
