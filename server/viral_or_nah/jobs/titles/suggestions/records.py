"""The JSON of suggestions."""

from pydantic import Field

from viral_or_nah.core.draft import Text, UserRecord
from viral_or_nah.core.record import Record
from viral_or_nah.jobs.titles.candidates import Candidate
from viral_or_nah.jobs.titles.compare import Comparison
from viral_or_nah.jobs.titles.language_model.prompt import LanguageModelResult, Proposals


class SuggestedTitle(Candidate):
    origin: str
    passage: str | None
    """The line of the draft that it was made from."""
    written_by: str | None
    """The language model that wrote it, if one did."""


class SuggestedSubtitle(Record):
    subtitle: str
    origin: str
    written_by: str | None


class Suggestions(Comparison):
    titles: tuple[SuggestedTitle, ...]
    present: Candidate | None
    """The draft's own title, judged beside them."""
    opening: str
    """The story's first words, which a preview shows for want of a subtitle."""
    key_sentences: tuple[str, ...]
    """When no title is offered, those that carry the story's point, to write one from."""
    subtitles: tuple[SuggestedSubtitle, ...]
    topics: tuple[str, ...]
    language_model: LanguageModelResult | None
    """None unless the server was started with one."""
    disclosure: str | None
    """Medium's rule on help from AI, when a suggestion was written by a language model."""


class SuggestionOptions(UserRecord):
    """What a request may hold beside the Draft's own fields."""

    overruled: list[Text] = Field(default_factory=list, fail_fast=True)
    written: Proposals | None = None
    """An earlier answer's, to judge again. Even if it is empty, the model is not asked."""
