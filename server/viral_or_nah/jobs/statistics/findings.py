"""What has worked for a writer, where the evidence survives the number of things tried.

The strongest trait is set against the strongest that turns up when the counts are shuffled
(Westfall and Young's maximum statistic). If it wins, it is allowed for, and the next is tried.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

import numpy as np

from viral_or_nah.core.display import counted
from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.progress import Track, untracked
from viral_or_nah.jobs.statistics.audience import MOST_STORIES
from viral_or_nah.jobs.statistics.records import Measure, Pattern, TraitKind
from viral_or_nah.jobs.statistics.robust import Floats, beyond, periods, ranks
from viral_or_nah.jobs.statistics.stories import PublishedStory
from viral_or_nah.jobs.titles.topics import load_topics

FEWEST_STORIES = 12
_FEWEST_EACH_WAY = 5
_BATCHES, _SHUFFLES_IN_A_BATCH = 10, 200
_FALSE_ALARMS = 0.01
_TOO_FEW = "There are too few stories to say what has worked."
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
    """Something that a writer chose about a story, and so could choose again."""

    kind: TraitKind
    words: str
    """They follow "stories"."""
    held: tuple[bool | None, ...]
    """For each story. None where it is not known."""


def what_worked(
    stories: Sequence[PublishedStory], measure: Measure, track: Track = untracked
) -> tuple[list[Pattern], str]:
    yours = counted(len(stories), "story", "stories")
    traits: list[Trait] = []
    for trait in _traits_of(stories, track):
        varies = min(trait.held.count(True), trait.held.count(False)) >= _FEWEST_EACH_WAY
        if varies and all(trait.held != other.held for other in traits):
            traits.append(trait)
    if len(stories) < FEWEST_STORIES or not traits:
        return [], (
            f"{_TOO_FEW} It takes {FEWEST_STORIES}, with {_FEWEST_EACH_WAY} on each side of a "
            "comparison, such as long against short."
        )
    counts = np.array([story.counts[measure] for story in stories])
    career = periods([story.published for story in stories])
    findings = [
        finding
        for trait, helps in _beyond_luck(traits, ranks(counts), career)
        if (finding := _describe(trait, helps, counts, measure))
    ]
    things = f"{counted(len(traits), 'thing')} tried on your {yours}"
    if not findings:
        return [], f"{_TOO_FEW} Of {things}, none beats luck."
    return findings, (
        f"Of {things}, {'these are' if findings[1:] else 'this is'} beyond luck. "
        "A pattern in your past is worth trying again, but does not prove a cause."
    )


def _traits_of(stories: Sequence[PublishedStory], track: Track) -> Iterator[Trait]:
    known = sorted(round(story.minutes) for story in stories if story.minutes)
    # Cut at each quartile, since the best length may lie at either end.
    for cut in sorted({known[len(known) * quarter // 4] for quarter in (1, 2, 3) if known}):
        held = (round(s.minutes) >= cut if s.minutes else None for s in stories)
        yield Trait("length", f"of {cut} minutes or more", tuple(held))
    yield Trait("publication", "in a publication", tuple(s.in_publication for s in stories))
    # Medium's own JSON may know a publication only by its id.
    for name in _commonest([story.publication for story in stories]):
        shown = re.sub("^(?=[0-9a-f]{10,12}$)", "the publication with the id ", name)
        yield Trait("publication", f"in {shown}", tuple(s.publication == name for s in stories))
    for words, pattern in _TITLES.items():
        held = (bool(re.search(pattern, s.title.casefold())) if s.title else None for s in stories)
        yield Trait("title", words, tuple(held))
    topics = [story.topics for story in stories]
    if not any(topics):
        latest = sorted(stories, key=lambda story: story.published or date.min)[-MOST_STORIES:]
        titles = [story.title for story in latest if story.title]
        meanings = zip(titles, load_encoder().embed(track(titles, "Topics")), strict=True)
        likely = {title: load_topics().choose(meaning, title) for title, meaning in meanings}
        topics = [likely.get(story.title, ())[:_LIKELY_TOPICS] for story in stories]
    publications = {story.publication for story in stories}  # some ask for their name as a topic
    for topic in _commonest([each for own in topics for each in own if each not in publications]):
        yield Trait("topic", f"on {topic}", tuple(topic in own if own else None for own in topics))


def _commonest(names: Iterable[str]) -> list[str]:
    return [name for name, _ in Counter(filter(None, names)).most_common(_MOST_NAMES)]


def _beyond_luck(traits: list[Trait], outcomes: Floats, career: Floats) -> list[tuple[Trait, bool]]:
    """Each trait that does, and whether it goes with higher counts."""
    held = np.array([trait.held for trait in traits], dtype=float).T
    held = np.nan_to_num(held - np.nanmean(held, axis=0))
    allowed = np.column_stack([np.ones(len(outcomes)), career])
    chance = np.random.default_rng(0)
    found: list[tuple[Trait, bool]] = []
    while True:
        candidates, rest = _apart_from(held, allowed), _apart_from(outcomes[:, None], allowed)
        strengths = (rest.T @ candidates)[0]
        best = int(np.argmax(np.abs(strengths)))
        copies = rest.repeat(_SHUFFLES_IN_A_BATCH, axis=1)
        shuffles = (_apart_from(chance.permuted(copies, axis=0), allowed) for _ in range(_BATCHES))
        by_luck = [np.abs(shuffled.T @ candidates).max(axis=1) for shuffled in shuffles]
        if np.mean(np.concatenate(by_luck) >= abs(strengths[best]) - 1e-9) > _FALSE_ALARMS:
            return found
        found.append((traits[best], bool(strengths[best] > 0)))
        allowed = np.column_stack([allowed, held[:, best]])


def _apart_from(columns: Floats, allowed: Floats) -> Floats:
    """At unit length, or zeros where nothing is left."""
    rest = beyond(allowed, columns)
    lengths = np.linalg.norm(rest, axis=0)
    return rest / np.where(lengths > 1e-6, lengths, np.inf)


def _describe(trait: Trait, helps: bool, counts: Floats, measure: Measure) -> Pattern | None:
    """None where the plain figures point the other way, since the writer could not check it."""
    held = np.array(trait.held, dtype=float)
    these, others = counts[held == 1], counts[held == 0]
    lead = np.median(these) - np.median(others)
    if not lead or (lead > 0) != helps:
        return None
    message = (
        f"Stories {trait.words} did {'better' if helps else 'worse'}: a median of "
        f"{np.median(these):,.0f} {measure} for those {len(these):,}, "
        f"against {np.median(others):,.0f} for your other {len(others):,}."
    )
    return Pattern(kind=trait.kind, message=message)
