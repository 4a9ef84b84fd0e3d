from tests.server.core.drafts import STORY, block, findings

RULE = "digression"
ASIDE = (
    "The football club has signed a goalkeeper from Portugal. Season tickets have gone up again, "
    "and the new stand still has no roof. Supporters are planning a protest at the cup match, "
    "although the referee will probably get the worst of it."
)


def test_marks_a_paragraph_about_something_else():
    (hint,) = findings(RULE, *STORY[:2], ASIDE, *STORY[2:])
    assert (hint.block, hint.quote) == (2, ASIDE.partition(" Season")[0])


def test_a_story_that_keeps_to_its_subject_has_none():
    assert not findings(RULE, *STORY)


def test_a_paragraph_that_the_story_comes_back_to_is_none():
    later = "The goalkeeper and the supporters bought every loaf on their way to the cup match."
    assert not findings(RULE, *STORY[:2], ASIDE, *STORY[2:], later)


def test_a_quotation_or_an_item_of_a_list_is_none():
    assert not findings(RULE, *STORY[:2], block("quote", ASIDE), *STORY[2:])
    assert not findings(RULE, *STORY[:2], ASIDE, *STORY[2:], title="5 Things I Did in May")
