import pytest

from benchmarks.cases import CASES, read_lines
from tests.server.core.drafts import findings
from viral_or_nah.core.encoder.bait import is_bait

RULE = "clickbait"
TITLES = read_lines(CASES / "titles.jsonl")


@pytest.mark.parametrize(
    "title",
    [
        "You Won’t\xa0Believe This Loaf",
        "7 Loaves That Will Blow Your Mind",
        "Bake Better With This One Weird Trick",
        "“This Crust Will Shock You”",
        "Doctors Are Hiding This From You",
    ],
)
def test_flags_bait_and_quotes_it_as_typed(title):
    (finding,) = findings(RULE, title=title)
    assert (finding.quote, finding.place, finding.blocking) == (title, "title", True)


@pytest.mark.parametrize(
    "title",
    [
        "7 Mistakes I Made With Sourdough",
        "The Book That Changed My Life",
        "What No One Tells You About Grief",
        "The Shocking Cost of Insulin in Ohio",
        "“You Won’t Believe” and Other Tired Headlines",
        "The Secret Life of Yeast",
        "It Rose!!",
        "I Made $4,180 Selling Bread Last Year",
        "We Need to Re-Elect This Senator",
    ],
)
def test_does_not_flag_plain_or_lively_titles(title):
    assert not findings(RULE, title=title)


def test_doubtful_bait_is_a_question_that_names_its_words():
    (finding,) = findings(RULE, title="The Secret Every Traveler Should Know Before a Long Trip")
    assert not finding.blocking
    assert "Secret" in finding.message


def test_a_satire_s_title_is_questioned_at_most():
    (finding,) = findings(RULE, title="7 Loaves That Will Blow Your Mind", subtitle="A satire")
    assert not finding.blocking


def test_the_subtitle_is_judged_by_itself():
    assert findings("clickbait-subtitle", subtitle="The last one will amaze you")
    assert not findings("clickbait-subtitle", title="This Will Amaze You", subtitle="A week of rye")


@pytest.mark.parametrize(
    ("label", "least", "most"), [("bait", 0.8, 1), ("honest", 0, 0.08), ("dull", 0, 0)]
)
def test_share_of_labelled_titles_flagged(label, least, most):
    verdicts = [is_bait(row["title"]) for row in TITLES if row["label"] == label]
    assert least <= sum(verdicts) / len(verdicts) <= most


def test_capitals_and_curly_quotes_change_no_verdict():
    for title in (row["title"] for row in TITLES[::3]):
        spellings = title, title.lower(), title.upper().replace("'", "’")
        assert len(set(map(is_bait, spellings))) == 1, title


def test_the_words_that_are_named_hold_no_half_of_a_quotation():
    title = 'The Scientist That "Discovered Antigravity" Then Disappeared Completely'
    (hint,) = findings("clickbait", title=title)
    assert hint.message.count('"') % 2 == 0
