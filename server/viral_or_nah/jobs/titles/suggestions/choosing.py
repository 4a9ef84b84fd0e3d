"""From a draft's ideas to the few, or none, that are worth offering and differ."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.report import Hint
from viral_or_nah.core.scoring import score
from viral_or_nah.jobs.titles.language_model.prompt import Proposals
from viral_or_nah.jobs.titles.suggestions.capitals import is_title_case, sentence_case, title_case
from viral_or_nah.jobs.titles.suggestions.grounding import grounded
from viral_or_nah.jobs.titles.suggestions.ideas import LONGEST_SUBTITLE, Idea, Kind, find_ideas
from viral_or_nah.jobs.titles.suggestions.judge import Thesis, load_judge
from viral_or_nah.jobs.titles.suggestions.lines import ENDING, OPENING, read_lines
from viral_or_nah.jobs.titles.suggestions.records import SuggestedSubtitle
from viral_or_nah.jobs.titles.suggestions.wording import stems

GOOD_TITLE, GOOD_ALTERNATIVE, GOOD_SUBTITLE, SURE = 0.67, 0.78, 0.74, 0.9
"""The judge's worth at which each is offered, and at which a title may be recommended."""
MOST_TITLES, MOST_SUBTITLES, _MOST_WRITTEN, _KEY_SENTENCES = 3, 2, 3, 3
_FEWEST_STORY_WORDS = 100
_FEWEST_WRITTEN_WORDS, _LONGEST_WRITTEN_TITLE, _CLOSE_ENOUGH = 4, 100, 0.3
_ALIKE = 0.6  # the share of two lines' words that both have
_ORIGINS: dict[Kind, str] = {
    "question": "A question that you ask",
    "heading": "One of your headings",
    "explanation": "Something that you explain",
    "aim": "Something that you explain",
    "theme": "A theme of your story",
    "activity": "A theme of your story",
}


@dataclass(frozen=True)
class Offer:
    text: str
    origin: str
    passage: str | None = None
    written_by: str | None = None
    is_sure: bool = False


class Choices:
    def __init__(self, document: Document, written: Proposals) -> None:
        self._document, self._written = document, written
        lines = read_lines(document)
        self.thesis = Thesis(lines)
        # What a poem or a character says is not what the piece claims.
        has_claims = document.genre not in ("poem", "fiction")
        is_judged = has_claims and document.prose_words >= _FEWEST_STORY_WORDS
        self._lines = lines if is_judged else []
        self._worths = load_judge().weigh(find_ideas(self._lines), self.thesis)

    def titles(self) -> list[Offer]:
        """What a language model wrote comes first, since the writer asked for it."""
        own = self._document.title
        written = self._by_model(self._written.titles, _LONGEST_WRITTEN_TITLE)
        best = islice(_distinct(self._offers(GOOD_TITLE, titles=True), [own]), 1)
        found = _distinct(chain(best, self._offers(GOOD_ALTERNATIVE, titles=True)), [own])
        keeps_sentence_case = len(own.split()) > 3 and not is_title_case(own)
        cased = sentence_case if keeps_sentence_case else title_case
        offers = _distinct([*written, *islice(found, MOST_TITLES)], [own])
        return [replace(offer, text=cased(offer.text)) for offer in offers]

    def subtitles(self, titles: Sequence[str], model: Model) -> tuple[SuggestedSubtitle, ...]:
        """Each adds to the draft's title and to the suggested `titles`."""
        written = self._by_model(self._written.subtitles, LONGEST_SUBTITLE)
        taken = [self._document.title, self._document.subtitle, *titles]
        offers = _distinct(chain(written, self._offers(GOOD_SUBTITLE, titles=False)), taken)
        ready = (each for each in offers if _is_ready_subtitle(each.text, model))
        return tuple(
            SuggestedSubtitle(subtitle=each.text, origin=each.origin, written_by=each.written_by)
            for each in islice(ready, MOST_SUBTITLES + bool(written))
        )

    def key_sentences(self, subtitles: Sequence[SuggestedSubtitle]) -> tuple[str, ...]:
        """As they stand in the draft, and in its order."""
        worths = {idea.line: worth for idea, worth in reversed(self._worths.items())}
        lines = {line.text: line for line in self.thesis.nearest(self._lines, worths)}
        offers, taken = (Offer(text, "") for text in lines), [it.subtitle for it in subtitles]
        best = islice(_distinct(offers, taken), _KEY_SENTENCES)
        return tuple(sorted((each.text for each in best), key=lambda text: lines[text].position))

    def _offers(self, least: float, *, titles: bool) -> Iterator[Offer]:
        for idea, worth in self._worths.items():
            if worth >= least and (idea.is_title if titles else idea.is_subtitle):
                yield Offer(idea.text, _origin(idea), idea.line.text, is_sure=worth >= SURE)

    def _by_model(self, written: Sequence[str], longest: int) -> list[Offer]:
        """The judge knows only lines cut from a draft, so these need only be true to this one."""
        by = self._written.by
        offers = (
            Offer(sentence_case(text), f"Written by {by}", written_by=by)
            for text in grounded(written, self._document)
            if len(text.split()) >= _FEWEST_WRITTEN_WORDS
            and len(text) <= longest
            and self.thesis.closeness(text) >= _CLOSE_ENOUGH
        )
        return list(islice(offers, _MOST_WRITTEN))


def _origin(idea: Idea) -> str:
    at = idea.line.position
    place = "your opening" if at < OPENING else "your ending" if at > ENDING else "the story"
    in_body = _ORIGINS.get(idea.kind, f"A line from {place}")
    return "Your subtitle" if idea.line.role == "subtitle" else in_body


def is_clean(hints: Iterable[Hint]) -> bool:
    return not any(hint.group in ("ready", "proofreading") for hint in hints)


def _is_ready_subtitle(subtitle: str, model: Model) -> bool:
    report = score(Draft(subtitle=subtitle), model)
    return bool(report.ready) and is_clean(it for it in report.hints if it.place == "subtitle")


def _distinct(offers: Iterable[Offer], taken: Sequence[str]) -> Iterator[Offer]:
    seen = [stems(text) for text in taken]
    for offer in offers:
        own = stems(offer.text)
        if all(len(own & other) < _ALIKE * len(own | other) for other in seen):
            seen.append(own)
            yield offer
