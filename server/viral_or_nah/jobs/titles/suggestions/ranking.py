"""Put the chosen titles through the same comparison as a writer's own, beside the present title."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.draft import Draft
from viral_or_nah.jobs.titles.candidates import Candidate, judge_titles
from viral_or_nah.jobs.titles.clicks import load_clicks
from viral_or_nah.jobs.titles.recommendation import Recommendation, recommend
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.records import SuggestedTitle

MOST_TITLES = 5

_NOTHING = Recommendation(
    verdict="No line of this draft would make a good title yet. "
    "A sentence that says what the story is about usually gives one."
)


class Ranked(NamedTuple):
    titles: tuple[SuggestedTitle, ...]
    present: Candidate | None
    recommendation: Recommendation


def rank_titles(ideas: Sequence[Idea], draft: Draft, model: Model) -> Ranked:
    """`ideas` come best first, with spares for any that the ready check stops."""
    own = [draft.title] if normalise(draft.title) else []
    # Each is tied to the draft by where it came from, though the writer's own may be a metaphor.
    judged = judge_titles([*(idea.text for idea in ideas), *own], draft, model, all_tied=True)
    present = judged[-1] if own else None
    sound = (pair for pair in zip(judged, ideas, strict=False) if _can_be_offered(pair[0]))
    offered = list(islice(sound, MOST_TITLES))
    if not offered:
        return Ranked((), present, _NOTHING)

    close_gap = load_clicks().facts.close_gap
    pick = recommend([candidate for candidate, _ in offered], close_gap).recommended
    best = None if pick is None else offered[pick]
    offered.sort(key=lambda pair: (pair is not best, -(pair[0].probability or 0)))
    mean_appeal = sum(candidate.click_appeal for candidate, _ in offered) / len(offered)

    def relative(candidate: Candidate) -> dict[str, float]:
        return {"click_appeal": round(candidate.click_appeal / mean_appeal, 4)}

    titles = tuple(
        SuggestedTitle(
            **dict(candidate) | relative(candidate),
            origin=idea.origin,
            passage=None if idea.written_by else idea.line.text,
            written_by=idea.written_by,
        )
        for candidate, idea in offered
    )
    recommendation = recommend(titles, close_gap)
    present = present and present.model_copy(update=relative(present))
    if present and _can_be_offered(present):
        recommendation = _beside(present, titles[0], recommendation, close_gap)
    return Ranked(titles, present, recommendation)


def _can_be_offered(candidate: Candidate) -> bool:
    return candidate.probability is not None and not candidate.blocked


def _beside(
    present: Candidate, best: Candidate, among_ours: Recommendation, close_gap: float
) -> Recommendation:
    """A writer is not told to go with a suggestion that does no better than their own title."""
    duel = recommend([present, best], close_gap)
    if duel.recommended == 1:
        return among_ours
    if duel.too_close_to_call:
        verdict = (
            "Too close to call against your own title: choose whichever is truest to the story."
        )
    else:
        verdict = "Your own title scores better than any of these."
    return among_ours.model_copy(
        update={
            "recommended": None,
            "too_close_to_call": duel.too_close_to_call,
            "verdict": verdict,
        }
    )
