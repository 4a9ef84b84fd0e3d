from tests.server.core.drafts import NEUTRAL, draft, many
from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.review import review


def hints(*blocks, **fields):
    return review(draft(*blocks, **fields), Evidence()).hints


def test_stops_come_first_then_the_piece_slips_phrases_and_the_checklist():
    found = hints(
        "Needless to say, it sank.",
        *many(NEUTRAL),
        "Only time will tell if we recieve it.",
        "[insert the price here]",
        title="Some Thoughts",
    )
    expected = ["placeholder", "vague-title", "misspelling", "wordy-phrase", "cliche", "add-image"]
    assert [hint.id for hint in found] == expected


def test_slips_are_in_the_order_of_the_story():
    found = hints("We recieve it.", "It is the the best.", title="A Wierd Loaf of Rye")
    assert [hint.block for hint in found] == [None, 0, 1]


def test_a_draft_full_of_faults_gets_a_bounded_list():
    assert len(hints(*many(f"We recieve the the loaf. {NEUTRAL}", 500))) < 50
