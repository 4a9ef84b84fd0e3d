"""The title that the draft has: trimmed, or told in the first person."""

import re
from collections.abc import Iterator, Sequence

from viral_or_nah.jobs.titles.suggestions.clauses import shortenings
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.material import Line
from viral_or_nah.jobs.titles.suggestions.verbs import base_form, gerund

_PARTS = re.compile(r"[:.] | ?[—|] ?| [–-] | ?\([^()]*\) ?| ?\[[^\[\]]*\] ?")
_PADDING = re.compile(
    r"^(?:(?:some|a few|my|random) )*(?:thoughts|notes|reflections|musings"
    r"|a (?:\w+ )?(?:post|look|story|note))"
    r" (?:on|about|at) |\b(?:very|really|basically) ",
    re.IGNORECASE,
)
_ADVICE = re.compile(r"(?:(how) (?:to|you can)|(why) you (?:should|need to|must)) (\w+) (.+)", re.I)
_DEED = re.compile(r"(\w{2,}ing) (.+)", re.IGNORECASE)
_LESSONS = re.compile(
    r"(?:\w+ )?lessons (?:learn(?:ed|t) )?((?:from|while|about) .+)", re.IGNORECASE
)
_MINE = {"your": "my", "yourself": "myself"}


def ideas(title: Line, story: Sequence[Line]) -> Iterator[Idea]:
    for part in filter(None, _PARTS.split(title.text)):
        for trimmed in shortenings(_PADDING.sub("", part).strip()):
            if len(trimmed) < len(title.text) - 3:
                yield Idea(trimmed, "Your title, trimmed", title, 0.5)
        if personal := _in_first_person(part, " ".join(line.text for line in story)):
            yield Idea(
                personal, "Your title, in the first person", Line(title.text, "sentence"), 1.2
            )


def _in_first_person(title: str, story: str) -> str | None:
    """Only where the story says that its writer did it, and with the story's own tense."""
    if re.search(r"\byou\b", _ADVICE.sub(r"\4", title), re.IGNORECASE):
        return None
    title = " ".join(_MINE.get(word.lower(), word) for word in title.split())
    if lessons := _LESSONS.fullmatch(title):
        return f"What I learned {lessons[1]}" if _done("learn", story) else None
    if advice := _ADVICE.fullmatch(title):
        opener, verb, rest = advice[1] or advice[2], advice[3], advice[4]
    elif deed := _DEED.fullmatch(title):
        opener, verb, rest = "How", deed[1], deed[2]
    else:
        return None
    done = _done(verb.lower(), story)
    return (
        f"{opener} I {done} {rest}"
        if done and not re.search(r"\b(?:and|is|are|was)\b", rest, re.I)
        else None
    )


def _done(verb: str, story: str) -> str | None:
    """The form in which the story has "I" do it. `verb` is a base form or a gerund."""
    for said in re.findall(r"\bI (?:\w+ly )?(\w+)", story):
        base = base_form(said) or said
        if verb in (base, gerund(base)):
            return str(said)
    return None
