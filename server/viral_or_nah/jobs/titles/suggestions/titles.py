"""From hundreds of ideas to a few that read as titles, are about the story, and differ."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.titles.language_model.prompt import Proposals
from viral_or_nah.jobs.titles.suggestions.capitals import sentence_case, title_case
from viral_or_nah.jobs.titles.suggestions.grammar import is_title_case
from viral_or_nah.jobs.titles.suggestions.grounding import written_ideas
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.ideas import (
    lists,
    present_title,
    subject,
)
from viral_or_nah.jobs.titles.suggestions.ideas.sources import ideas_in, reads_as_title
from viral_or_nah.jobs.titles.suggestions.material import Line
from viral_or_nah.jobs.titles.suggestions.story import Story
from viral_or_nah.jobs.titles.suggestions.weighing import Weighed, distinct, weigh

_MOST_WEIGHED = 60
_MOST_INTRODUCED = 2
_MOST_WRITTEN = 3
_FEWEST_WRITTEN_WORDS, _MOST_WRITTEN_CHARACTERS = 4, 100
_WITH_SPARES = 7
# The draft's own first three places are filled if they decently can be. The rest are earned.
_DECENT, _GOOD = 1.0, 3.8


def choose_titles(story: Story, written: Proposals) -> list[Idea]:
    """The best first. What a language model wrote comes ahead, since the writer asked for it."""
    by_model = list(islice(distinct(_written_titles(story, written)), _MOST_WRITTEN))
    weighed = [*by_model, *_own_titles(story)]
    new = (each for each in weighed if _words(each.idea.text) != _words(story.title))
    chosen = [
        each.idea
        for place, each in enumerate(islice(distinct(new), _WITH_SPARES))
        if each.worth >= (_DECENT if place < len(by_model) + 3 else _GOOD)
    ]
    keeps_sentence_case = len(story.title.split()) > 3 and not is_title_case(story.title)
    cased = sentence_case if keeps_sentence_case else title_case
    return [replace(idea, text=cased(idea.text)) for idea in chosen]


def _written_titles(story: Story, written: Proposals) -> list[Weighed]:
    ideas = (
        idea
        for idea in written_ideas(story, written.titles, written.by)
        if len(idea.text.split()) >= _FEWEST_WRITTEN_WORDS
        and len(idea.text) <= _MOST_WRITTEN_CHARACTERS
        and story.coverage(idea.text) > 0
    )
    return [each for each in weigh(ideas, story, len(written.titles)) if each.worth >= _DECENT]


def _own_titles(story: Story) -> list[Weighed]:
    name = subject.find_subject(story)
    weighed = weigh(_ideas(story, name), story, _MOST_WEIGHED)
    if name:
        weighed += _introduced(name, weighed, story)
    return sorted(weighed, key=lambda each: -each.worth)


def _introduced(name: str, weighed: list[Weighed], story: Story) -> list[Weighed]:
    """A good line gains from the subject only the closeness that it lacked."""
    pairs = (
        (each, subject.introduced(name, each.idea))
        for each in weighed
        if each.worth >= _DECENT + 1.8
    )
    joined = list(islice(((each, idea) for each, idea in pairs if idea), _MOST_INTRODUCED))
    meanings = load_encoder().embed([idea.text for _, idea in joined])
    return [
        Weighed(idea, each.worth + 3 * float((meaning - each.meaning) @ story.meaning), meaning)
        for (each, idea), meaning in zip(joined, meanings, strict=True)
    ]


def _ideas(story: Story, name: str | None) -> Iterator[Idea]:
    head = [Line(story.title, "title"), Line(story.subtitle, "subtitle")]
    yield from ideas_in([*head[1:], *story.lines] if story.subtitle else story.lines)
    made = (
        *present_title.ideas(head[0], story.lines),
        *lists.ideas([*head, *story.lines], lists.count_items(story.blocks)),
    )
    yield from (idea for idea in made if reads_as_title(idea.text))
    if name:
        yield from subject.ideas(name, story.lines)


def _words(text: str) -> list[str]:
    return [token for token in tokenise(text) if token.isalnum()]
