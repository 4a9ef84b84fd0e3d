"""A writer's past stories: their usual claps, where each lost its readers, what has worked, and
how well the score would have ranked them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.display import counted
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.encoder.runtime import side_by_side
from viral_or_nah.core.scoring import Chance, chance_of, hints_of
from viral_or_nah.inputs.drafts.outcomes import Reading
from viral_or_nah.inputs.tables.table import Table
from viral_or_nah.jobs.progress import Track, untracked
from viral_or_nah.jobs.statistics import funnel, records
from viral_or_nah.jobs.statistics.audience import find_usual_claps, judge, learn_taste
from viral_or_nah.jobs.statistics.findings import what_worked
from viral_or_nah.jobs.statistics.records import ColumnRead, History, PastStory, StepResult
from viral_or_nah.jobs.statistics.stories import PublishedStory, drafts_of, join, read_stories

_MEANINGS = get_args(records.Meaning)
_NO_TEXT = "The table has no text. Give Medium's export too, for whole stories and their hints."
_UNSCORED = "could not be scored: too little text, not English or not prose."


def review(
    table: Table, export: Sequence[Reading], model: Model, track: Track = untracked
) -> History:
    notes: list[str] = []
    measure, stories = read_stories(table, notes)
    if export:
        stories = join(stories, export, notes)
    drafts = zip(track(stories, "Scoring"), drafts_of(stories, table), strict=True)
    chances = side_by_side(partial(chance_of, model=model), (draft for _, draft in drafts))
    pairs = zip(stories, chances, strict=True)
    stories = [replace(story, minutes=story.minutes or chance.minutes) for story, chance in pairs]
    steps = funnel.compare(stories)
    parts = track(stories, "Finding hints"), drafts_of(stories, table), chances, steps
    past = tuple(map(partial(_past_story, measure, model), *parts))
    usual_claps, usual_claps_message = find_usual_claps(past, measure)
    unboosted = [story for story in past if not story.boosted]
    agreement, verdict, verdict_message = judge(unboosted, measure)
    findings, findings_message = what_worked([s for s in stories if not s.boosted], measure, track)
    if not (table.has("text") or any(story.title or story.exported for story in stories)):
        notes.append("The title column is empty." if table.has("title") else table.lacking("title"))
        verdict_message = f"The stories could not be scored. {notes[-1]}"
    else:
        notes += [] if export or table.has("text") else [_NO_TEXT]
        if unscored := sum(story.probability is None for story in past):
            notes.append(f"{counted(unscored, 'story', 'stories')} {_UNSCORED}")
    meanings = {name: it for it in _MEANINGS[::-1] for name in table.names(it)[:1]}
    names = dict.fromkeys(filter(None, table.header))
    return History(
        measure=measure,
        usual_claps=usual_claps,
        usual_claps_message=usual_claps_message,
        taste=learn_taste(unboosted, model.about.name),
        agreement=agreement,
        verdict=verdict,
        verdict_message=verdict_message,
        diagnosis_message=funnel.summarise(stories, steps),
        findings=tuple(findings),
        findings_message=findings_message,
        stories=past,
        columns=tuple(ColumnRead(name=name, meaning=meanings.get(name)) for name in names),
        notes=(*notes, *funnel.caveats(stories)),
    )


def _past_story(
    measure: records.Measure,
    model: Model,
    story: PublishedStory,
    draft: Draft,
    chance: Chance,
    steps: Sequence[funnel.StepComparison],
) -> PastStory:
    weak = funnel.weakest(steps)
    return PastStory(
        **vars(story) | dict(story.counts.items()) | {"publication": story.publication or None},
        date=story.published,
        count=story.counts[measure],
        probability=chance.probability,
        percentile=chance.percentile,
        steps=tuple(StepResult(step=s.gauge.step, ratio=round(s.ratio, 2)) for s in steps),
        weak_step=weak.gauge.step if weak else None,
        diagnosis=funnel.in_figures(story, weak) if weak else None,
        advice=funnel.advice_for(story, weak, steps) if weak else None,
        hints=funnel.hints_for(story, weak, partial(hints_of, draft, model)) if weak else (),
    )
