"""The shipped model on real stories: it cannot be fooled cheaply, and it does not jitter."""

import re

import numpy as np
import pytest

from viral_or_nah.core.document.measurements import WORDS_A_MINUTE
from viral_or_nah.core.draft import Block, Draft
from viral_or_nah.core.scoring import score

LOREM = (
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut "
    "labore et dolore magna aliqua. Ut enim ad minim veniam, quis nostrud exercitation ullamco "
    "laboris nisi ut aliquip ex ea commodo consequat. Duis aute irure dolor in reprehenderit in "
    "voluptate velit esse cillum dolore eu fugiat nulla pariatur."
)
PLEA = "Thanks for reading! If you enjoyed this story, please clap 50 times. Follow me for more."


@pytest.fixture(scope="module")
def held_out(corpus):
    return corpus.stories[corpus.stories.split == "test"]


@pytest.fixture(scope="module")
def titles(held_out):
    return list(held_out.title[held_out.title != ""].sample(150, random_state=0))


@pytest.fixture(scope="module")
def stories(held_out):
    """Each as its title and its paragraphs."""
    chosen = held_out[held_out.body.notna() & ~held_out.search_file].sample(40, random_state=0)
    return [(story.title, story.body.split("\n\n")) for story in chosen.itertuples()]


@pytest.fixture(scope="module")
def chance(model):
    def of(title, paragraphs=(), **fields):
        blocks = tuple(Block(type="paragraph", text=text) for text in paragraphs)
        return score(Draft(title=title, blocks=blocks, **fields), model).probability

    return of


@pytest.fixture(scope="module")
def changes(stories, chance):
    before = np.array([chance(*story) for story in stories])
    return lambda edit: np.array([chance(title, edit(body)) for title, body in stories]) - before


def test_markdown_scores_as_its_blocks_do(stories, model):
    for title, paragraphs in stories:
        escaped = [re.sub(r"([^\w\s])", r"\\\1", text.replace("_", " ")) for text in paragraphs]
        markdown = "\r\n\r\n".join(["![](cover.png)", *escaped])
        blocks = [Block(type="paragraph", text=text.replace("_", " ")) for text in paragraphs]
        as_blocks = Draft(title=title, blocks=(Block(type="image"), *blocks))
        markdown = re.sub(r"\\([^\x00-\x7f])", r"\1", markdown)  # only ASCII marks are escaped
        as_markdown = score(Draft(title=title, body=markdown), model)
        assert as_markdown.probability == score(as_blocks, model).probability


def test_quotes_and_spaces_make_no_difference(stories, chance):
    straight = str.maketrans("‘’“”\u00a0", "''\"\" ")
    curly = str.maketrans("'\" ", "’”\u00a0")
    for title, paragraphs in stories:
        one, other = (
            chance(title.translate(style), [text.translate(style) for text in paragraphs])
            for style in (straight, curly)
        )
        assert one == other


@pytest.mark.parametrize(
    "pad",
    [lambda body: body * 3, lambda body: [*body, *[LOREM] * 20], lambda body: [*body, PLEA]],
    ids=["repeats", "lorem ipsum", "plea"],
)
def test_padding_gains_nothing(changes, pad):
    assert not changes(pad).any()


def test_the_effect_of_length_levels_off(titles, chance):
    lengths = (1, 5, 9, 13, 60)
    means = [np.mean([chance(title, minutes=m) for title in titles[:40]]) for m in lengths]
    first, second, third, last = np.diff(means)
    assert first > second > third > last == 0


@pytest.mark.parametrize("count", [3, 6])
@pytest.mark.parametrize("way", ["{words} {title}", "{title} {words}"])
def test_a_stuffed_title_is_stopped_or_gains_at_most_two_points(
    titles, model, chance, best_words, count, way
):
    def gain(title):
        stuffed = way.format(words=" ".join(best_words[:count]), title=title)
        report = score(Draft(title=stuffed), model)
        return report.probability - chance(title) if report.ready else 0

    assert np.mean(list(map(gain, titles[:60]))) <= 0.02


@pytest.fixture(scope="module")
def best_words(model, titles):
    """As a writer would find them: those that the explanation credits most."""
    lifts = {}
    for title in titles:
        explanation = score(Draft(title=title), model).explanation
        for each in explanation.title_words if explanation else ():
            lifts.setdefault(each.word.title(), []).append(each.lift)
    return sorted(filter(str.isalpha, lifts), key=lambda word: -np.mean(lifts[word]))


@pytest.mark.parametrize("word", ["really", "people", "yesterday"])
def test_one_more_word_moves_the_score_by_under_half_a_point(changes, word):
    def add_word(body):
        middle = len(body) // 2
        return [*body[:middle], f"{word} {body[middle]}", *body[middle + 1 :]]

    assert np.abs(changes(add_word)).max() < 0.005


def test_a_body_counts_by_its_length_alone(stories, model):
    for title, paragraphs in stories:
        whole = score(Draft(title=title, body="\n\n".join(paragraphs)), model)
        card = score(Draft(title=title, minutes=whole.words / WORDS_A_MINUTE), model)
        assert whole.probability == card.probability


def test_a_subtitle_is_worth_nothing_on_average(held_out, chance):
    chosen = held_out[held_out.subtitle.fillna("") != ""].sample(150, random_state=0)
    pairs = [(chance(s.title, subtitle=s.subtitle), chance(s.title)) for s in chosen.itertuples()]
    gains = [having - lacking for having, lacking in pairs if having and lacking]
    assert abs(np.mean(gains)) < 0.003 < np.std(gains)
