import pytest

from tests.server.core.drafts import block, draft
from viral_or_nah.core.document.phrases import Phrases

PHRASES = Phrases("it's (a|an|) * loaf", "rye", "rye bread -> rye", "well fed ->")


def found(*blocks, **fields):
    return list(draft(*blocks, **fields).find(PHRASES))


@pytest.mark.parametrize(
    ("text", "quotes"),
    [
        ("İ said: IT’S  a fine\u00a0loaf.", ["IT’S  a fine\u00a0loaf"]),
        ("Rye bread is well-fed rye.", ["Rye bread", "well-fed", "rye"]),
        ("All is well. Fed on ryegrass, it's a loaf", ["it's a loaf"]),
        ("She said “rye”, and \"rye\", and I said rye.", ["rye"]),
    ],
)  # fmt: skip
def test_a_phrase_is_found_as_it_was_typed(text, quotes):
    assert [mention.text for mention in found(text)] == quotes


def test_a_phrase_stays_within_one_passage():
    assert not found("All is well", "fed up")


def test_titles_headings_and_captions_are_searched_but_not_quotes_or_code():
    blocks = [block(kind, "rye") for kind in ("quote", "heading", "code", "image")]
    mentions = found(*blocks, title="Rye", subtitle="On rye")
    assert [each.passage.role for each in mentions] == ["title", "subtitle", "heading", "caption"]


def test_a_mention_knows_its_value_and_its_sentence():
    bread, fed, rye = found("It rose. Rye bread is well fed. So is rye.")
    assert [each.phrase.value for each in (bread, fed, rye)] == ["rye", "", None]
    assert (fed.sentence.text, rye.sentence.text) == ("Rye bread is well fed.", "So is rye.")
