"""Titles, subtitles and topics for a draft: gather ideas, weigh them, check them, rank them."""

import numpy as np

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.document.document import measure
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.screening import screen
from viral_or_nah.jobs.progress import Track, untracked
from viral_or_nah.jobs.titles.compare import click_source
from viral_or_nah.jobs.titles.language_model.connection import NoAnswerError
from viral_or_nah.jobs.titles.language_model.local import LanguageModel
from viral_or_nah.jobs.titles.language_model.prompt import Proposals, ask_for_titles, is_too_long
from viral_or_nah.jobs.titles.recommendation import Recommendation
from viral_or_nah.jobs.titles.suggestions.ranking import rank_titles
from viral_or_nah.jobs.titles.suggestions.records import Commissioned, Suggestions
from viral_or_nah.jobs.titles.suggestions.story import Story
from viral_or_nah.jobs.titles.suggestions.subtitles import choose_subtitles
from viral_or_nah.jobs.titles.suggestions.titles import choose_titles
from viral_or_nah.jobs.titles.topics import load_topics

_DISCLOSURE = (
    "Medium asks writers to say, in a story's first two paragraphs, when AI helped to write it. "
    "Outlining and grammar checks are exempt; words that a model wrote may not be."
)


def suggest(
    draft: Draft,
    model: Model,
    language_model: LanguageModel | None = None,
    written: Proposals | None = None,
    track: Track = untracked,
) -> Suggestions:
    """The language model is asked unless `written` brings what it wrote before."""
    measured = measure(draft)
    declined = screen(measured)
    story = Story(Draft(), ()) if declined else Story(draft, measured.blocks)
    asked = language_model and Commissioned(name=language_model.name)
    if language_model and written is None:
        asked = _ask(language_model, story, track)
    written = written or (asked and asked.written) or Proposals()

    chosen = choose_titles(story, written)
    titles, present, recommendation = rank_titles(chosen, draft, model)
    subtitles = choose_subtitles(story, written, [title.title for title in titles], model)
    has_written = any(title.written_by for title in titles) or any(
        each.written_by for each in subtitles
    )
    if asked and asked.written and not has_written:
        message = (
            f"Nothing that {asked.name} wrote passed the checks. Try again, or try a larger model."
        )
        asked = asked.model_copy(update={"message": message})
    return Suggestions(
        **dict(Recommendation(verdict=declined.message) if declined else recommendation),
        titles=titles,
        present=present,
        opening=story.opening,
        subtitles=subtitles,
        topics=() if declined else _topics(story),
        language_model=asked,
        disclosure=_DISCLOSURE if has_written else None,
        click_source=click_source(),
        model=model.about.name,
    )


def _topics(story: Story) -> tuple[str, ...]:
    meaning = story.meaning + (0.6 * load_encoder().embed([story.head])[0] if story.head else 0)
    unit = np.asarray(meaning / (np.linalg.norm(meaning) or 1), np.float32)
    return load_topics().choose(unit, story.head, story.text)


def _ask(language_model: LanguageModel, story: Story, track: Track) -> Commissioned:
    name = language_model.name
    if not story.lines:
        return Commissioned(name=name, message=f"There is no story yet for {name} to read.")
    try:
        written = ask_for_titles(language_model, story.blocks, track)
    except NoAnswerError as error:
        return Commissioned(name=name, message=str(error))
    shortened = (
        f"The draft is longer than a small model's context, so {name} read its opening, "
        "its headings and its ending."
    )
    return Commissioned(
        name=name, written=written, message=shortened if is_too_long(story.blocks) else None
    )
