"""What a writer chose about each story, and so could choose again."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.progress import Track
from viral_or_nah.jobs.statistics.records import FindingKind
from viral_or_nah.jobs.statistics.stories import PublishedStory
from viral_or_nah.jobs.titles.topics import load_topics

_MOST_NAMES = 8
_LIKELY_TOPICS = 3
_TITLES = {
    "whose title asks a question": r"\?",
    "whose title starts with a number": r"^(?:the |top )?\d{1,3} +[a-z]",
    "whose title says “how to”": r"\bhow to\b",
    "with “I” or “my” in the title": r"\b(?:(?<!part )i|my|me)\b(?![./-])",
    "with “you” in the title": r"\byour?\b",
    "whose title numbers them in a series": r"#\d|\b(?:part|issue|episode|chapter|day|week) \d",
    "with a colon in the title": r": ",
}


@dataclass(frozen=True)
class Trait:
    kind: FindingKind
    words: str
    """They follow "stories"."""
    held: tuple[bool | None, ...]
    """For each story. None where it is not known."""


def with_topics(stories: Sequence[PublishedStory], track: Track) -> Sequence[PublishedStory]:
    """Where the table names no topics, each title's likeliest stand in for them."""
    if any(story.topics for story in stories):
        return stories
    return [
        replace(story, topics=_likely_topics(story.title)) for story in track(stories, "Topics")
    ]


def _likely_topics(title: str) -> tuple[str, ...]:
    if not title:
        return ()
    return load_topics().choose(load_encoder().embed([title])[0], title)[:_LIKELY_TOPICS]


def traits_of(stories: Sequence[PublishedStory]) -> Iterator[Trait]:
    yield from _lengths([story.minutes for story in stories])
    yield Trait("publication", "in a publication", tuple(s.in_publication for s in stories))
    # Medium's own JSON may know a publication only by its id.
    for name in _commonest([story.publication for story in stories]):
        shown = (
            f"the publication with the id {name}" if re.fullmatch("[0-9a-f]{10,12}", name) else name
        )
        yield Trait("publication", f"in {shown}", tuple(s.publication == name for s in stories))
    for words, pattern in _TITLES.items():
        held = (bool(re.search(pattern, s.title.casefold())) if s.title else None for s in stories)
        yield Trait("title", words, tuple(held))
    publications = {story.publication for story in stories}  # some ask for their name as a topic
    for topic in _commonest(
        [t for story in stories for t in story.topics if t not in publications]
    ):
        held = (topic in story.topics if story.topics else None for story in stories)
        yield Trait("topic", f"on {topic}", tuple(held))


def _lengths(minutes: Sequence[float | None]) -> Iterator[Trait]:
    """Cut at each quartile, since the best length may lie at either end."""
    known = sorted(round(each) for each in minutes if each)
    for cut in sorted({known[len(known) * quarter // 4] for quarter in (1, 2, 3) if known}):
        held = (round(each) >= cut if each else None for each in minutes)
        yield Trait("length", f"of {cut} minutes or more", tuple(held))


def _commonest(names: Sequence[str]) -> list[str]:
    return [name for name, _ in Counter(filter(None, names)).most_common(_MOST_NAMES)]
