"""A writer's past stories: their usual claps, where each lost its readers, what has worked, and
how well the score would have ranked them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.display import counted
from viral_or_nah.core.report import Hint
from viral_or_nah.core.scoring import Chance, chance_of, hints_of
from viral_or_nah.inputs.drafts.outcomes import Reading
from viral_or_nah.inputs.tables.table import Table
from viral_or_nah.jobs.progress import Track, untracked
from viral_or_nah.jobs.statistics import diagnosis
from viral_or_nah.jobs.statistics.agreement import judge
from viral_or_nah.jobs.statistics.audience import find_usual_claps, learn_taste
from viral_or_nah.jobs.statistics.export import join
from viral_or_nah.jobs.statistics.findings import what_worked
from viral_or_nah.jobs.statistics.funnel import Comparison, compare, weakest
from viral_or_nah.jobs.statistics.records import History, Measure, PastStory, StepResult
from viral_or_nah.jobs.statistics.stories import PublishedStory, columns_of, drafts_of, read_stories


def review(
    table: Table, export: Sequence[Reading], model: Model, track: Track = untracked
) -> History:
    notes: list[str] = []
    measure, stories = read_stories(table, notes)
    if export:
        stories = join(stories, export, notes)
    drafts = zip(track(stories, "Scoring"), drafts_of(stories, table), strict=True)
    chances = [chance_of(draft, model) for _, draft in drafts]
    stories = [
        replace(story, minutes=story.minutes or chance.minutes)
        for story, chance in zip(stories, chances, strict=True)
    ]
    comparisons = compare(stories)
    weak = {story.row: weakest(steps) for story, steps in zip(stories, comparisons, strict=True)}
    hinted = [story for story in stories if diagnosis.has_hints(story, weak[story.row])]
    drafts = zip(track(hinted, "Finding hints"), drafts_of(hinted, table), strict=True)
    hints = {story.row: hints_of(draft, model) for story, draft in drafts}
    past = tuple(
        _past_story(story, chance, steps, hints.get(story.row, ()), measure)
        for story, chance, steps in zip(stories, chances, comparisons, strict=True)
    )
    usual_claps, usual_claps_message = find_usual_claps(past, measure)
    unboosted = [story for story in past if not story.boosted]
    agreement, verdict, verdict_message = judge(unboosted, measure)
    findings, findings_message = what_worked([s for s in stories if not s.boosted], measure, track)
    if not (table.has("text") or any(story.title or story.exported for story in stories)):
        notes.append("The title column is empty." if table.has("title") else table.lacking("title"))
        verdict_message = f"The stories could not be scored. {notes[-1]}"
    else:
        notes += _on_scoring(past, has_text=bool(export) or table.has("text"))
    return History(
        measure=measure,
        usual_claps=usual_claps,
        usual_claps_message=usual_claps_message,
        taste=learn_taste(unboosted, model.about.name),
        agreement=agreement,
        verdict=verdict,
        verdict_message=verdict_message,
        diagnosis_message=diagnosis.summarise(stories, comparisons),
        findings=tuple(findings),
        findings_message=findings_message,
        stories=past,
        columns=columns_of(table),
        notes=(*notes, *diagnosis.caveats(stories)),
    )


def _past_story(
    story: PublishedStory,
    chance: Chance,
    comparisons: Sequence[Comparison],
    hints: Sequence[Hint],
    measure: Measure,
) -> PastStory:
    weak = weakest(comparisons)
    return PastStory(
        title=story.title,
        date=story.published,
        count=story.counts[measure],
        probability=chance.probability,
        percentile=chance.percentile,
        post_id=story.post_id,
        minutes=story.minutes,
        in_publication=story.in_publication,
        publication=story.publication or None,
        topics=story.topics,
        boosted=story.boosted,
        **{str(name): count for name, count in story.counts.items()},
        steps=tuple(StepResult(step=c.gauge.step, ratio=round(c.ratio, 2)) for c in comparisons),
        weak_step=weak.gauge.step if weak else None,
        diagnosis=diagnosis.in_figures(story, weak) if weak else None,
        advice=diagnosis.advice_for(story, weak, comparisons) if weak else None,
        hints=diagnosis.hints_for(story, weak, hints) if weak else (),
    )


def _on_scoring(stories: Sequence[PastStory], has_text: bool) -> Iterator[str]:
    if not has_text:
        yield "The table has no text. Give Medium's export too, for whole stories and their hints."
    if unscored := sum(story.probability is None for story in stories):
        yield (
            f"{counted(unscored, 'story', 'stories')} could not be scored: "
            "too little text, not English or not prose."
        )
