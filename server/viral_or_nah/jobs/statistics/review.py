"""A writer's past stories: their usual claps, where each lost its readers, what has worked, and
how well the score would have ranked them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from viral_or_nah.core.chance.model import Model
from viral_or_nah.core.display import counted
from viral_or_nah.core.report import Report
from viral_or_nah.core.scoring import score
from viral_or_nah.inputs.drafts import Reading
from viral_or_nah.inputs.tables import Table
from viral_or_nah.jobs.progress import Track, untracked
from viral_or_nah.jobs.statistics import diagnosis
from viral_or_nah.jobs.statistics.agreement import judge
from viral_or_nah.jobs.statistics.export import join
from viral_or_nah.jobs.statistics.findings import what_worked
from viral_or_nah.jobs.statistics.funnel import Comparison, compare, weakest
from viral_or_nah.jobs.statistics.records import History, Measure, PastStory, StepResult
from viral_or_nah.jobs.statistics.stories import PublishedStory, drafts_of, read_stories
from viral_or_nah.jobs.statistics.taste import learn_taste
from viral_or_nah.jobs.statistics.traits import with_topics
from viral_or_nah.jobs.statistics.usual_claps import find_usual_claps


def review(
    table: Table, export: Sequence[Reading], model: Model, track: Track = untracked
) -> History:
    notes: list[str] = []
    measure, stories = read_stories(table, notes)
    if export:
        stories = join(stories, export, notes)
    drafts = zip(track(stories, "Scoring"), drafts_of(stories, table), strict=True)
    reports = [_kept(score(draft, model)) for _, draft in drafts]
    stories = list(map(_with_length, stories, reports))
    comparisons = compare(stories)
    past = tuple(
        _past_story(*each, measure) for each in zip(stories, reports, comparisons, strict=True)
    )
    usual_claps, usual_claps_message = find_usual_claps(past, measure)
    agreement, verdict, verdict_message = judge(past, measure)
    findings, findings_message = what_worked(with_topics(stories, track), measure)
    if not (table.has("text") or any(story.title or story.exported for story in stories)):
        notes.append("The title column is empty." if table.has("title") else table.lacking("title"))
        verdict_message = f"The stories could not be scored. {notes[-1]}"
    else:
        notes += _on_scoring(reports, has_text=bool(export) or table.has("text"))
    return History(
        measure=measure,
        usual_claps=usual_claps,
        usual_claps_message=usual_claps_message,
        taste=learn_taste(past, model.about.name),
        agreement=agreement,
        verdict=verdict,
        verdict_message=verdict_message,
        diagnosis_message=diagnosis.summarise(stories, comparisons),
        findings=tuple(findings),
        findings_message=findings_message,
        stories=past,
        notes=(*notes, *diagnosis.caveats(stories)),
    )


def _kept(report: Report) -> Report:
    """Thousands are held at once, so each drops what a history never shows."""
    return report.model_copy(update={"explanation": None, "strengths": (), "tips": ()})


def _with_length(story: PublishedStory, report: Report) -> PublishedStory:
    return replace(story, minutes=story.minutes or report.minutes)


def _past_story(
    story: PublishedStory, report: Report, comparisons: Sequence[Comparison], measure: Measure
) -> PastStory:
    weak = weakest(comparisons)
    return PastStory(
        title=story.title,
        date=story.published,
        count=story.counts[measure],
        probability=report.probability,
        percentile=report.percentile,
        post_id=story.post_id,
        minutes=story.minutes,
        in_publication=story.in_publication,
        publication=story.publication or None,
        topics=story.topics,
        presentations=story.counts.get("presentations"),
        views=story.counts.get("views"),
        reads=story.counts.get("reads"),
        fans=story.counts.get("fans"),
        claps=story.counts.get("claps"),
        steps=tuple(StepResult(step=c.gauge.step, ratio=round(c.ratio, 2)) for c in comparisons),
        weak_step=weak.gauge.step if weak else None,
        diagnosis=diagnosis.in_figures(story, weak) if weak else None,
        advice=diagnosis.advice_for(story, weak, comparisons) if weak else None,
        hints=diagnosis.hints_for(story, weak, report.hints) if weak else (),
    )


def _on_scoring(reports: Sequence[Report], has_text: bool) -> Iterator[str]:
    if not has_text:
        yield "The table has no text. Give Medium's export too, for whole stories and their hints."
    if unscored := sum(report.probability is None for report in reports):
        yield (
            f"{counted(unscored, 'story', 'stories')} could not be scored: "
            "too little text, not English or not prose."
        )
