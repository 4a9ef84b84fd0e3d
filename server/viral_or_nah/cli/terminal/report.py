"""One draft's Report, in full: ready or not, then the chance, then the notes."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from rich.console import RenderableType
from rich.text import Text

from viral_or_nah.cli.terminal.console import Lines, bold, dim, hanging, plain, verdict
from viral_or_nah.core.display import counted
from viral_or_nah.core.report import Explanation, Hint, Report
from viral_or_nah.jobs.desk.scoring import Entry

_LONGEST_QUOTE = 200


def report_lines(entry: Entry) -> Lines:
    report = entry.report
    yield bold(entry.label)
    if entry.draft.subtitle:
        yield plain(entry.draft.subtitle)
    yield dim(" · ".join(_facts(entry)))
    if entry.title_guessed:
        yield plain(
            "The title is a guess. To be sure of it, start its line with “Title:”.", "yellow"
        )
    yield ""
    if report.status != "scored":
        yield plain(f"Not scored. {report.message}")
        return
    yield from _readiness(report, has_title=bool(entry.draft.title.strip()))
    yield ""
    yield from _chance(report)
    yield from _notes([h for h in report.hints if not h.blocking and h.group != "publishing"])
    yield from _checklist(report)


def _facts(entry: Entry) -> Iterator[str]:
    yield "standard input" if entry.source == "-" else entry.source
    if entry.kind == "reply":
        yield "a reply"
    if entry.report.words:
        yield counted(entry.report.words, "word")
    if entry.report.minutes:
        yield f"{math.ceil(entry.report.minutes)} min read"
    yield "in a publication" if entry.draft.in_publication else "self-published"


def _readiness(report: Report, *, has_title: bool) -> Lines:
    if report.ready:
        groups = Counter(hint.group for hint in report.hints)
        left = [] if has_title else ["It needs a title."]
        if questions := groups["ready"]:
            left.append(f"{counted(questions, 'question')} to answer.")
        if slips := groups["proofreading"]:
            left.append(f"{counted(slips, 'slip')} to mend.")
        clear = "Nothing stops it." if report.words else "Nothing stops it so far."
        is_done = report.words and not left
        yield plain("Ready to publish" if is_done else " ".join([clear, *left]), "bold green")
        yield hanging("  ", dim(" · ".join(report.checked)))
    else:
        yield verdict(report)
        yield from (_hint("  ! ", hint) for hint in report.hints if hint.blocking)


def _chance(report: Report) -> Lines:
    tier = verdict(report) + ": " if report.ready and report.tier else ""
    chance = Text.assemble(bold(_percent(report.probability)), " chance of going viral")
    if report.usual_claps is None:
        yield Text.assemble(tier, chance)
    else:
        yield chance + ", with your audience"
        alone = _percent(report.draft_probability)
        yield hanging("  ", Text.assemble(tier, f"{alone} for the draft, whoever wrote it."))
    yield hanging("  ", *map(plain, _about_the_chance(report)), *_explanation(report.explanation))


def _about_the_chance(report: Report) -> Iterator[str]:
    ordinary = _percent(report.base_rate)
    if report.usual_claps is not None and (claps := report.claps):
        yield f"With usual claps of {report.usual_claps:,.10g}, an ordinary draft has {ordinary}."
        yield (
            f"Expect about {counted(claps.median, 'clap')}; "
            f"8 in 10 such stories get {claps.low:,} to {claps.high:,}."
        )
    else:
        yield f"That is for an unknown audience. An average story has {ordinary}."
        yield "For your own chance, give --usual-claps N or --statistics FILE."
    if report.odds:
        yield report.odds.message
    if report.wording_percentile is not None:
        yield (
            f"Its words do better than {report.wording_percentile}% "
            "of stories of the same length and placement."
        )
    if report.taste_used:
        yield "This allows for what your own readers have favoured."
    yield (
        f"Viral means the top tenth. That typically takes {report.viral_claps:,} claps, "
        "and more in a crowded topic."
    )


def _percent(chance: float | None) -> str:
    return f"{chance:.0%}" if chance and chance >= 0.01 else "under 1%"


def _explanation(explanation: Explanation | None) -> Lines:
    parts = explanation.parts if explanation else ()
    if lifts := [f"{part.part} {100 * part.lift:+z.1f}" for part in parts if part.lift]:
        yield dim(f"Points that each part adds to the draft's chance: {', '.join(lifts)}.")


def _notes(notes: Sequence[Hint]) -> Lines:
    if notes:
        yield ""
        yield bold("Notes")
        yield from (_hint("  - ", hint) for hint in notes)
    if any(hint.group == "editing" and hint.basis == "convention" for hint in notes):
        subject = "The others are" if any(h.basis == "measured" for h in notes) else "This is"
        yield hanging("  ", dim(f"{subject} editorial practice, not a gain that we have measured."))


def _checklist(report: Report) -> Lines:
    found = [hint for hint in report.hints if hint.group == "publishing"]
    if found or report.tips:
        yield ""
        yield bold("When you publish")
        yield from (_hint("  - ", hint) for hint in found)
        yield from (hanging("  - ", plain(tip.message), dim(tip.evidence)) for tip in report.tips)


def _hint(marker: str, hint: Hint) -> RenderableType:
    lines = [plain(hint.message)]
    if hint.context:
        lines.append(plain(f"“{hint.context}”"))
    elif hint.quote and hint.quote not in hint.message:
        lines.append(plain(f"“{hint.quote[:_LONGEST_QUOTE]}{hint.quote[_LONGEST_QUOTE:] and '…'}”"))
    if hint.replacement and f"“{hint.replacement}”" not in hint.message:
        lines.append(plain(f"Try: {hint.replacement}"))
    basis = "Measured: " if hint.basis == "measured" else ""
    return hanging(marker, *lines, dim(basis + hint.evidence))
