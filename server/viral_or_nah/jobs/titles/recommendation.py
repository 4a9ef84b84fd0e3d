"""Pick a title, or say that they are too close to call."""

import math
from collections.abc import Sequence

from viral_or_nah.core.record import Record
from viral_or_nah.core.report import NEAR_TIE
from viral_or_nah.jobs.titles.candidates import Candidate


class Recommendation(Record):
    """Titles are named by index. One that cannot win, or repeats another, is never named."""

    recommended: int | None = None
    too_close_to_call: bool = False
    best_for_claps: int | None = None
    best_for_clicks: int | None = None
    verdict: str


def recommend(candidates: Sequence[Candidate], close_gap: float) -> Recommendation:
    """Claps decide, since they were learned on Medium. Clicks break a near-tie."""
    different = {index: each for index, each in enumerate(candidates) if each.same_as is None}
    if len(different) == 1 < len(candidates):
        return Recommendation(verdict="These are the same title. Add another to compare with it.")
    chances = {
        index: each.draft_probability or 0 for index, each in different.items() if each.can_win
    }
    if not chances:
        return Recommendation(verdict=f"None can be recommended. {_why_left_out(candidates)}")

    clicks = {index: math.log(candidates[index].click_appeal) for index in chances}
    front_runners = _leaders(chances, NEAR_TIE)
    for_claps = _only(front_runners)
    for_clicks = _only(_leaders(clicks, close_gap)) if len(clicks) > 1 else None
    pick = _only(_leaders({index: clicks[index] for index in front_runners}, close_gap))

    def name(index: int) -> str:
        return f"“{candidates[index].title.strip()}”"

    if pick is None:
        tied = "these titles" if len(front_runners) == len(different) else "the leading titles"
        verdict = f"Too close to call: choose whichever of {tied} is truest to the story."
    elif len(chances) == 1:
        verdict = f"Go with {name(pick)}."
    elif for_claps is None:
        verdict = f"Go with {name(pick)}: it is level with the best on claps, and ahead on clicks."
    elif for_clicks == pick:
        verdict = f"Go with {name(pick)}: it leads on both claps and clicks."
    else:
        verdict = f"Go with {name(pick)}: it has the best chance of going viral."
    if pick is not None and (questions := candidates[pick].questions):
        verdict += f" First look at the ready check's question: {questions[0].message}"
    if for_clicks is not None and for_clicks != pick:
        verdict += f" {name(for_clicks)} may draw more clicks."
    return Recommendation(
        recommended=pick,
        too_close_to_call=pick is None,
        best_for_claps=for_claps,
        best_for_clicks=for_clicks,
        verdict=f"{verdict} {_why_left_out(candidates)}".strip(),
    )


def _leaders(scores: dict[int, float], gap: float) -> list[int]:
    """The best, and all that are too close to it to call."""
    best = max(scores.values())
    return [index for index, score in scores.items() if best - score < gap]


def _only(leaders: list[int]) -> int | None:
    return leaders[0] if len(leaders) == 1 else None


def _why_left_out(candidates: Sequence[Candidate]) -> str:
    reasons = []
    if any(candidate.clickbait for candidate in candidates):
        reasons.append("Clickbait is left out, because Medium withholds it from distribution.")
    if any(candidate.fits is False for candidate in candidates):
        reasons.append("A title that is not about the story is left out.")
    if any(each.blocked and not each.clickbait and each.fits is not False for each in candidates):
        reasons.append("A title that is not ready to publish is left out.")
    if any(candidate.is_jumbled and not candidate.blocked for candidate in candidates):
        reasons.append("A title that does not read as English is left out.")
    if any(candidate.remote and not candidate.blocked for candidate in candidates):
        reasons.append(
            "A title with no plain tie to the story is left out. If it is a metaphor, "
            "that is for you to judge."
        )
    if any(candidate.probability is None for candidate in candidates):
        reasons.append("A title that could not be scored is left out.")
    return " ".join(reasons)
