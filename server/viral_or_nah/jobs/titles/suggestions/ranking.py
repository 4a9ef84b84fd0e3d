"""Put suggested titles through the same comparison as a writer's own, beside the present title."""

from collections.abc import Collection, Sequence

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.report import NEAR_TIE
from viral_or_nah.jobs.titles.candidates import Candidate, judge_titles
from viral_or_nah.jobs.titles.clicks import load_clicks
from viral_or_nah.jobs.titles.recommendation import Recommendation, recommend
from viral_or_nah.jobs.titles.suggestions.choosing import Offer, is_clean
from viral_or_nah.jobs.titles.suggestions.records import SuggestedTitle

_CLEAR_LEAD = 2 * NEAR_TIE


def rank_titles(
    offers: Sequence[Offer], draft: Draft, model: Model, overruled: Collection[str]
) -> tuple[tuple[SuggestedTitle, ...], Candidate | None, Recommendation]:
    """The offers that pass, with a recommended one first; the draft's own title; and advice."""
    own = [draft.title] if normalise(draft.title) else []
    # Each is tied to the draft by where it came from, though the writer's own may be a metaphor.
    texts = [*(offer.text for offer in offers), *own]
    judged = judge_titles(texts, draft, model, overruled, all_tied=True)
    present = judged[-1] if own else None
    pairs = [
        (candidate, offer)
        for candidate, offer in zip(judged, offers, strict=False)
        if candidate.can_win and is_clean(candidate.hints)
    ]
    if not pairs:
        return (), present, Recommendation(verdict="No line of this draft stood out as a title.")

    best = max((each for each, offer in pairs if offer.is_sure), key=_chance, default=None)
    lead = _chance(best) - (_chance(present) if present and present.can_win else -1)
    pick = best if lead >= _CLEAR_LEAD else None
    pairs.sort(key=lambda pair: pair[0] is not pick)
    mean_appeal = sum(candidate.click_appeal for candidate, _ in pairs) / len(pairs)

    def relative(candidate: Candidate) -> dict[str, float]:
        return {"click_appeal": round(candidate.click_appeal / mean_appeal, 4)}

    titles = tuple(
        SuggestedTitle(
            **dict(candidate) | relative(candidate),
            origin=offer.origin,
            passage=offer.passage,
            written_by=offer.written_by,
        )
        for candidate, offer in pairs
    )
    leaders = recommend(titles, load_clicks().facts.close_gap)
    decision = {
        "recommended": 0 if pick else None,
        "too_close_to_call": bool(best) and abs(lead) < _CLEAR_LEAD,
        "verdict": _verdict(pick, present, titles),
    }
    present = present and present.model_copy(update=relative(present))
    return titles, present, leaders.model_copy(update=decision)


def _chance(candidate: Candidate | None) -> float:
    return (candidate and candidate.draft_probability) or 0


def _verdict(pick: Candidate | None, present: Candidate | None, titles: Sequence[Candidate]) -> str:
    if not (present and present.can_win):
        return f"Start from “{pick.title}”." if pick else "Take a title only if it fits."
    if pick:
        return f"Consider “{pick.title}”: it has a clearly better chance than your own title."
    if _chance(present) >= max(map(_chance, titles)):
        return "Keep your own title: no suggestion scores better."
    return "Keep your own title, unless a suggestion is truer to the story."
