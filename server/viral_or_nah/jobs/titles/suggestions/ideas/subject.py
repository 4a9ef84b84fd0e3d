"""What the story keeps returning to: in a plain frame, or set before a line that lacks it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.titles.suggestions.grammar import Parsed
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.material import Line
from viral_or_nah.jobs.titles.suggestions.patterns import wording
from viral_or_nah.jobs.titles.suggestions.story import Story, stems

_NAME = re.compile(r"(?<![anpe])(?:[an]{0,2}[np]|[an]{1,2}[eg])(?![npe])")
_RELATIVE = wording(r"(?:\w+est|most|more|other|many|first|last|new|good|different|certain|own) ")
_MOST_TRIED = 12
_CLOSE_ENOUGH = 0.45
_MOST_CHARACTERS = 85
# What the story must say of its subject, the title that this earns, and that title's promise.
_FRAMES = (
    (r"\b{}\b", "On {}", -2.2),
    (r"^{} is (?:an?|the) ", "What is {}?", -0.6),
    (r"^{} (?:is|are) (?:\w+ )?(?:important|essential|crucial|vital)", "The importance of {}", 0),
    (
        r"\bI(?:'ve| have)? learn(?:ed|t) .*\b{}\b|\b{}\b.*taught me",
        "What I learned about {}",
        -0.3,
    ),
    (r"\b{} (?:works?|refers? to|means|is defined)\b|understand\w* {}\b", "Understanding {}", -0.3),
)


def find_subject(story: Story) -> str | None:
    """Of the names that the story repeats, the one that is closest to all of it."""
    spellings = _names(story.lines)
    uses = {name: each.total() for name, each in spellings.items()}
    repeated = [name for name in uses if uses[name] >= (2 if " " in name else 3)]
    repeated.sort(key=lambda name: story.coverage(name) * uses[name] ** 0.3, reverse=True)
    names = repeated[:_MOST_TRIED]
    closeness = dict(zip(names, load_encoder().embed(names) @ story.meaning, strict=True))
    for name in sorted(names, key=lambda name: -closeness[name] - 0.015 * min(uses[name], 6)):
        ((spelling, _),) = spellings[name].most_common(1)
        # "The model" is whichever one the sentence before spoke of.
        if closeness[name] >= _CLOSE_ENOUGH and (" " in name or " " not in spelling):
            return spelling
    return None


def _names(lines: Sequence[Line]) -> dict[str, Counter[str]]:
    """Each short noun phrase, and the ways in which it is written."""
    spellings: dict[str, Counter[str]] = defaultdict(Counter)
    for line in lines:
        parsed = Parsed.of(line.text)
        for found in _NAME.finditer(parsed.classes):
            name = parsed.part(*found.span())
            needs_article = parsed.classes.endswith("D", 0, found.start()) and found[0][-1] != "p"
            if not _RELATIVE.match(name):
                spellings[name.lower()][f"the {name}" if needs_article else name] += 1
    return spellings


def ideas(subject: str, lines: Sequence[Line]) -> Iterator[Idea]:
    name = "(?:the |an? )?" + re.escape(subject.removeprefix("the "))
    for said, frame, promise in _FRAMES:
        pattern = wording(said.replace("{}", name))
        if line := next((line for line in lines if pattern.search(line.text)), None):
            yield Idea(frame.format(subject), "What your story keeps returning to", line, promise)


def introduced(subject: str, idea: Idea) -> Idea | None:
    """ "Sourdough: What the Jar Knows". A plain sentence would read oddly after a colon."""
    text = f"{subject}: {idea.text}"
    can_follow = (
        idea.line.kind.endswith(("heading", "subtitle")) or Parsed.of(idea.text).classes[0] == "W"
    )
    is_repetitive = stems(subject) & stems(idea.text) or ":" in idea.text
    if not can_follow or is_repetitive or len(text) > _MOST_CHARACTERS:
        return None
    return Idea(text, f"{idea.origin}, after your subject", idea.line)
