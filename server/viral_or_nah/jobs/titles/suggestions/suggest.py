"""Titles, subtitles and topics for a draft: gather ideas, judge them, check them, rank them."""

from itertools import islice

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.display import printable
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.screening import screen
from viral_or_nah.jobs.progress import Track, untracked
from viral_or_nah.jobs.titles.compare import click_source
from viral_or_nah.jobs.titles.language_model.local import LanguageModel
from viral_or_nah.jobs.titles.language_model.prompt import LanguageModelResult, Proposals, ask
from viral_or_nah.jobs.titles.recommendation import Recommendation
from viral_or_nah.jobs.titles.suggestions.choosing import Choices
from viral_or_nah.jobs.titles.suggestions.ranking import rank_titles
from viral_or_nah.jobs.titles.suggestions.records import SuggestionOptions, Suggestions
from viral_or_nah.jobs.titles.topics import topics_for

_OPENING_CHARACTERS = 200
_DISCLOSURE = (
    "Medium asks writers to say, in a story's first two paragraphs, when AI helped to write it. "
    "Outlining and grammar checks are exempt; words that a model wrote may not be."
)


def suggest(
    draft: Draft,
    model: Model,
    language_model: LanguageModel | None = None,
    options: SuggestionOptions | None = None,
    track: Track = untracked,
) -> Suggestions:
    """The language model is asked unless `options` bring what it wrote before."""
    options, document = options or SuggestionOptions(), Document.read(draft)
    if declined := screen(document.measurements):
        document = Document.read(Draft())
    asked = language_model and LanguageModelResult(name=language_model.name)
    if language_model and options.written is None:
        asked = ask(language_model, document, track)

    choices = Choices(document, options.written or (asked and asked.written) or Proposals())
    titles, present, advice = rank_titles(choices.titles(), draft, model, set(options.overruled))
    subtitles = choices.subtitles([each.title for each in titles], model)
    has_written = any(it.written_by for it in titles) or any(it.written_by for it in subtitles)
    if asked and asked.written and not has_written:
        message = f"Nothing by {asked.name} passed the checks. Try again, or a larger model."
        asked = asked.model_copy(update={"message": message})
    paragraphs = (each.text for each in document.prose if each.block.type == "paragraph")
    return Suggestions(
        **dict(Recommendation(verdict=declined.message) if declined else advice),
        titles=titles,
        present=present,
        opening=printable(" ".join(islice(paragraphs, 5))[:_OPENING_CHARACTERS]),
        key_sentences=() if titles else choices.key_sentences(subtitles),
        subtitles=subtitles,
        topics=() if declined else topics_for(document, choices.thesis.meaning),
        language_model=asked,
        disclosure=_DISCLOSURE if has_written else None,
        click_source=click_source(),
        model=model.about.name,
    )
