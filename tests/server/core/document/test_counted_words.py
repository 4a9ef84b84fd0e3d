from types import SimpleNamespace

import pytest

from viral_or_nah.core.document.document import measure
from viral_or_nah.core.draft import Block, Draft

STORY = "The ferry left at dawn without us. We sat on the pier and ate the sandwiches anyway."


def substance(*texts, type="paragraph"):
    blocks = [Block(type="paragraph", text=STORY)]
    measured = measure(Draft(blocks=blocks + [Block(type=type, text=text) for text in texts]))
    return SimpleNamespace(sentences=measured.sentences, words=measured.words)


def test_prose_is_read_a_sentence_at_a_time():
    assert substance().sentences[0] == ("the", "ferry", "left", "at", "dawn", "without", "us", ".")
    assert substance().words == len(STORY.split())


@pytest.mark.parametrize(
    "padding",
    [
        STORY,
        STORY.upper(),
        "1. The ferry left at dawn without us! 2. The ferry left at dawn without us again.",
        "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor.",
        "Please clap! If you enjoyed this story, give it 50 claps. Follow me for more.",
        "Thanks for reading. Don’t forget to subscribe to the newsletter.",
        "* * * 👏👏👏",
    ],
)
def test_padding_does_not_count(padding):
    assert substance(padding) == substance()


def test_a_run_on_repeat_does_not_count():
    assert substance("and then it rained all day " * 50) == substance()


@pytest.mark.parametrize(
    "sentence",
    [
        "The crowd began to clap when the boat came back.",
        "The gulls follow the ferry out to the island.",
        "She asked me to share the last sandwich with her.",
        "The ferry left at noon the next day, with all of us on board.",
    ],
)
def test_real_sentences_count(sentence):
    assert substance(sentence).words == substance().words + len(sentence.split())


def test_code_takes_time_to_read_but_is_not_prose():
    with_code = substance("total = add(a, b)\nprint(total)\nprint(total)", type="code")
    assert with_code.sentences == substance().sentences
    assert with_code.words == substance().words + 5


def test_captions_do_not_count():
    assert substance("A photo of the pier, by the author", type="image") == substance()


@pytest.mark.parametrize("dash", ["—", " — ", "\u200a—\u200a", "–", " – ", "--", " -- ", " - "])
def test_a_dash_joins_no_words_and_is_none(dash):
    assert substance(f"We waited{dash}nobody came.").words == substance().words + 4


def test_a_hyphen_and_a_range_make_one_word():
    assert substance("It was well-known in 2019–2024.").words == substance().words + 5


@pytest.mark.parametrize(
    "sentence", ["Run pnpm dlx npkill.", "Then kubectl rollout undo:", "Try fzf, zoxide or ncdu."]
)
def test_a_short_sentence_that_names_commands_counts(sentence):
    assert substance(sentence).words == substance().words + len(sentence.split())
