from tests.server.core.drafts import NEUTRAL, draft, many
from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.review import review


def hints(*blocks, **fields):
    return review(draft(*blocks, **fields), Evidence()).hints


def test_errors_come_before_style_and_the_title_before_the_body():
    found = hints(
        "Needless to say, it sank.", "Only time will tell if we recieve it.", title="The the Jar"
    )
    assert [hint.id for hint in found] == ["doubled-word", "misspelling", "cliche", "wordy-phrase"]


def test_the_first_three_are_not_all_of_one_kind():
    found = hints("We recieve a wierd, seperate loaf on a daily basis.")
    assert [hint.id for hint in found][:3] == ["misspelling", "misspelling", "wordy-phrase"]


def test_a_draft_full_of_faults_gets_a_bounded_list():
    assert len(hints(*many(f"We recieve the the loaf. {NEUTRAL}", 500))) < 50
