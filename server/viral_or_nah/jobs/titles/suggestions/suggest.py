"""Titles, subtitles and topics for a draft: gather ideas, judge them, check them, rank them."""

from itertools import islice

import numpy as np

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.display import printable
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.core.screening import screen
from viral_or_nah.jobs.progress import Track, untracked
from viral_or_nah.jobs.titles.compare import click_source
from viral_or_nah.jobs.titles.language_model.connection import NoAnswerError
from viral_or_nah.jobs.titles.language_model.local import LanguageModel
from viral_or_nah.jobs.titles.language_model.prompt import Proposals, ask_for_titles, is_too_long
from viral_or_nah.jobs.titles.recommendation import Recommendation
from viral_or_nah.jobs.titles.suggestions.choosing import Choices
from viral_or_nah.jobs.titles.suggestions.ranking import rank_titles
from viral_or_nah.jobs.titles.suggestions.records import (
    LanguageModelResult,
    SuggestionOptions,
    Suggestions,
)
from viral_or_nah.jobs.titles.suggestions.thesis import Thesis
from viral_or_nah.jobs.titles.topics import load_topics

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
        asked = _ask(language_model, document, track)

    choices = Choices(document, options.written or (asked and asked.written) or Proposals())
    titles, present, advice = rank_titles(choices.titles(), draft, model, set(options.overruled))
    subtitles = choices.subtitles([each.title for each in titles], model)
    has_written = any(
        [each.written_by for each in titles] + [each.written_by for each in subtitles]
    )
    if asked and asked.written and not has_written:
        message = (
            f"Nothing that {asked.name} wrote passed the checks. Try again, or a larger model."
        )
        asked = asked.model_copy(update={"message": message})
    paragraphs = (each.text for each in document.prose if each.block.type == "paragraph")
    return Suggestions(
        **dict(Recommendation(verdict=declined.message) if declined else advice),
        titles=titles,
        present=present,
        opening=printable(" ".join(islice(paragraphs, 5))[:_OPENING_CHARACTERS]),
        key_sentences=()
        if titles
        else choices.key_sentences([each.subtitle for each in subtitles]),
        subtitles=subtitles,
        topics=() if declined else _topics(document, choices.thesis),
        language_model=asked,
        disclosure=_DISCLOSURE if has_written else None,
        click_source=click_source(),
        model=model.about.name,
    )


def _topics(document: Document, thesis: Thesis) -> tuple[str, ...]:
    head = f"{document.title} {document.subtitle}".strip()
    meaning = thesis.meaning + (0.6 * load_encoder().embed([head])[0] if head else 0)
    unit = np.asarray(meaning / (np.linalg.norm(meaning) or 1), np.float32)
    body = " ".join(passage.text for passage in document.body if passage.role != "code")
    return load_topics().choose(unit, head, body, document.genre)


def _ask(language_model: LanguageModel, document: Document, track: Track) -> LanguageModelResult:
    name, blocks = language_model.name, document.measurements.blocks
    if not document.prose:
        return LanguageModelResult(name=name, message=f"There is no story yet for {name} to read.")
    try:
        written = ask_for_titles(language_model, blocks, track)
    except NoAnswerError as error:
        return LanguageModelResult(name=name, message=str(error))
    shortened = (
        f"The draft is longer than a small model's context, so {name} read its opening, "
        "its headings and its ending."
    )
    message = shortened if is_too_long(blocks) else None
    return LanguageModelResult(name=name, written=written, message=message)
