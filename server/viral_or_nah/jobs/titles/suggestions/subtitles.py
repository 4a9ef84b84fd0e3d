"""Subtitles: whole sentences that are about the story and say what its title does not."""

from collections.abc import Iterator, Sequence
from itertools import islice

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.scoring import score
from viral_or_nah.jobs.titles.language_model.prompt import Proposals
from viral_or_nah.jobs.titles.suggestions.capitals import sentence_case
from viral_or_nah.jobs.titles.suggestions.grammar import Parsed
from viral_or_nah.jobs.titles.suggestions.grounding import written_ideas
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.ideas import claims, headings, promises
from viral_or_nah.jobs.titles.suggestions.records import SuggestedSubtitle
from viral_or_nah.jobs.titles.suggestions.story import Story, stems
from viral_or_nah.jobs.titles.suggestions.weighing import Weighed, distinct, overlap

MOST_SUBTITLES = 3

_FEWEST_WORDS, _MOST_CHARACTERS = 6, 140
_MOST_WEIGHED = 16
_MOST_WRITTEN = 2
_DECENT = 2.8


def choose_subtitles(
    story: Story, written: Proposals, titles: Sequence[str], model: Model
) -> tuple[SuggestedSubtitle, ...]:
    """Each must add to the present title and to the suggested `titles`."""
    taken = [story.title, story.subtitle, *titles]

    def best_of(ideas: Iterator[Idea]) -> list[Weighed]:
        return _weigh([idea for idea in ideas if _is_usable(idea.text, taken)], story)

    by_model = best_of(written_ideas(story, written.subtitles, written.by))[:_MOST_WRITTEN]
    ideas = (each.idea for each in distinct([*by_model, *best_of(_ideas(story))]))
    ready = (idea for idea in ideas if _is_ready(idea.text, model))
    return tuple(
        SuggestedSubtitle(
            subtitle=sentence_case(idea.text), origin=idea.origin, written_by=idea.written_by
        )
        for idea in islice(ready, MOST_SUBTITLES)
    )


def _ideas(story: Story) -> Iterator[Idea]:
    for line in story.lines:
        found = [*promises.ideas(line)] if line.is_prose else []
        if line.kind == "top heading":
            found += headings.ideas(line)
        # Previews show the first sentence anyway, and readers would meet it twice.
        elif line.kind == "sentence" and not story.opening.startswith(line.text[:40]):
            found += claims.as_written(line)
        for idea in found:
            parsed = Parsed.of(idea.text)
            if parsed.is_whole and parsed.stands_alone:
                yield idea


def _is_usable(text: str, taken: Sequence[str]) -> bool:
    own = stems(text)
    adds = all(len(own - stems(other)) >= 3 and overlap(text, other) < 0.4 for other in taken)
    return (
        adds
        and len(text.split()) >= _FEWEST_WORDS
        and len(text) <= _MOST_CHARACTERS
        and text[0].isalnum()
    )


def _weigh(ideas: Sequence[Idea], story: Story) -> list[Weighed]:
    def at_first_sight(idea: Idea) -> float:
        is_framing = not 0.15 < idea.line.position < 0.85
        return (
            idea.promise
            + story.coverage(idea.text)
            + 0.4 * is_framing
            - 0.08 * abs(len(idea.text.split()) - 13)
        )

    hopefuls = sorted(ideas, key=at_first_sight, reverse=True)[:_MOST_WEIGHED]
    meanings = load_encoder().embed([idea.text for idea in hopefuls])
    weighed = (
        Weighed(idea, at_first_sight(idea) + 5 * float(meaning @ story.meaning), meaning)
        for idea, meaning in zip(hopefuls, meanings, strict=True)
    )
    return sorted((each for each in weighed if each.worth >= _DECENT), key=lambda each: -each.worth)


def _is_ready(subtitle: str, model: Model) -> bool:
    report = score(Draft(subtitle=subtitle), model)
    return report.status == "scored" and not any(
        hint.blocking and hint.place == "subtitle" for hint in report.hints
    )
