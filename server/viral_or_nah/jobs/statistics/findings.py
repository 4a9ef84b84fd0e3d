"""What has worked for a writer, where the evidence survives the number of things tried.

The strongest trait is set against the strongest that turns up when the counts are shuffled
(Westfall and Young's maximum statistic). If it wins, it is allowed for, and the next is tried.
"""

from collections.abc import Sequence

import numpy as np

from viral_or_nah.core.display import counted
from viral_or_nah.jobs.statistics.ranks import Floats, periods, ranks
from viral_or_nah.jobs.statistics.records import Finding, Measure
from viral_or_nah.jobs.statistics.stories import PublishedStory
from viral_or_nah.jobs.statistics.traits import Trait, traits_of

FEWEST_STORIES = 12
_FEWEST_EACH_WAY = 5
_BATCHES, _SHUFFLES_IN_A_BATCH = 10, 200
_FALSE_ALARMS = 0.01
_TOO_FEW = "There are too few stories to say what has worked."


def what_worked(stories: Sequence[PublishedStory], measure: Measure) -> tuple[list[Finding], str]:
    yours = counted(len(stories), "story", "stories")
    tried = {trait.held: trait for trait in reversed(list(traits_of(stories))) if _varies(trait)}
    traits = list(tried.values())[::-1]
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
        return (
            [],
            f"{_TOO_FEW} Of {things}, none beats luck.",
        )
    return findings, (
        f"Of {things}, {'these are' if findings[1:] else 'this is'} beyond luck. "
        "A pattern in your past is worth trying again, but does not prove a cause."
    )


def _varies(trait: Trait) -> bool:
    return min(trait.held.count(True), trait.held.count(False)) >= _FEWEST_EACH_WAY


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
    """What `allowed` leaves unexplained of each column, at unit length, or zeros if nothing."""
    rest: Floats = columns - allowed @ (np.linalg.pinv(allowed) @ columns)
    lengths = np.linalg.norm(rest, axis=0)
    return rest / np.where(lengths > 1e-6, lengths, np.inf)


def _describe(trait: Trait, helps: bool, counts: Floats, measure: Measure) -> Finding | None:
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
    return Finding(kind=trait.kind, message=message)
