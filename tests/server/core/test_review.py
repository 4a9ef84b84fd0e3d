import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.server.core.drafts import (
    NEUTRAL,
    PERSONAL,
    POEM,
    RUN_ON,
    block,
    draft,
    findings,
    many,
    supporting,
)
from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.review import CHECKS, RULES, review


def by_id(notes):
    return {note.id: note for note in notes}


def test_a_measured_hint_quotes_its_evidence_and_promises_no_gain():
    hint = by_id(review(draft(*many(NEUTRAL)), supporting("add-image")).hints)["add-image"]
    assert (hint.basis, hint.gain) == ("measured", None)
    for part in ("one writer's own", "2.0 times", "n = 9,000 and 1,200", "association"):
        assert part in hint.evidence


def test_without_evidence_only_conventions_speak():
    advice = review(draft(*many(PERSONAL)), Evidence())
    assert [(hint.id, hint.basis) for hint in advice.hints] == [("add-image", "convention")]
    assert advice.strengths == ()


def test_evidence_that_was_measured_across_writers_supports_nothing():
    stored = supporting(*RULES, "retired-rule", "weekend").model_dump(exclude={"within_writers"})
    story = draft(*many(PERSONAL))
    assert review(story, Evidence.model_validate(stored)) == review(story, Evidence())


def test_a_blocking_hint_comes_first_and_its_evidence_is_its_guideline():
    first, second = review(draft(RUN_ON, "It costs TK."), Evidence()).hints[:2]
    assert (first.id, first.blocking, second.blocking) == ("placeholder", True, False)
    assert first.evidence == CHECKS["placeholder"].guideline
    assert second.evidence == RULES[second.id].convention


def test_a_hint_is_placed_in_the_opening_the_body_or_the_ending():
    note = "It costs TK."
    hints = findings("placeholder", note, *many(NEUTRAL), note, *many(PERSONAL), note)
    assert {hint.block: hint.place for hint in hints} == {0: "opening", 13: "body", 26: "ending"}


def test_a_short_quote_comes_with_the_words_around_it():
    (hint,) = findings("misspelling", f"{NEUTRAL} We recieve it. {NEUTRAL}")
    assert hint.context == "…a baker when it is ready. We recieve it. Flour and water turn sour…"


def test_a_sound_draft_has_strengths_and_no_hints():
    sound = draft(block("image", "My jar"), *many(PERSONAL), title="How I Keep a Starter Alive")
    advice = review(sound, supporting("add-image", "first-person-title", "add-subtitle"))
    assert advice.hints == ()
    assert set(by_id(advice.strengths)) == {"add-image", "first-person-title"}


def test_nothing_in_a_clickbait_title_is_praised():
    advice = review(draft(title="You Won't Believe My Bread"), supporting(*RULES))
    assert "clickbait" in by_id(advice.hints)
    assert advice.strengths == ()


def test_a_poem_is_not_advised_as_an_article():
    assert review(draft(POEM, title="Jar"), supporting(*RULES)).hints == ()


@pytest.mark.parametrize("title", ["Burying My Brother", "Grief"])
def test_a_short_title_or_story_is_no_fault(title):
    assert review(draft(body=PERSONAL, title=title), supporting(*RULES)).hints == ()


def test_a_tip_claims_a_measurement_only_where_its_effect_held():
    without = by_id(review(draft(), Evidence()).tips)
    held = by_id(review(draft(), supporting("five-topics", "weekend")).tips)
    assert set(held) - set(without) == {"weekend"}
    assert "times as often" not in without["five-topics"].evidence
    assert "2.0 times" in held["five-topics"].evidence


PIECES = st.sampled_from(
    [RUN_ON, POEM, "Part\u00a02", "PART II", "You Won’t Believe", "Hello everyone", "please clap",
     "Studies show", "TK", "recieve", "the the", "Needless to say, ", "a very unique",
     "“", "”", '"', "(", ")", ": ", "İ", "ﬁ", "\u200b", "\n", " ", " "]
)  # fmt: skip
TEXT = st.lists(PIECES | st.text(max_size=3), max_size=6).map(lambda pieces: "".join(pieces)[:999])


@given(title=TEXT, subtitle=TEXT, paragraphs=st.lists(TEXT, max_size=4))
def test_a_quote_is_exact_text_from_where_the_hint_points(title, subtitle, paragraphs):
    document = draft(*paragraphs, title=title, subtitle=subtitle)
    measurements = document.measurements
    for hint in review(document, supporting(*RULES)).hints:
        if hint.block is not None:
            assert hint.quote in measurements.blocks[hint.block].text
        elif hint.quote is not None:
            assert hint.quote in getattr(measurements, hint.place)
