"""Lines that the writer has already made to be looked at: headings, captions and the subtitle."""

from collections.abc import Iterator

from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.material import Line
from viral_or_nah.jobs.titles.suggestions.patterns import any_of, wording

_ITEM = any_of(r"step, part, phase, tip, lesson, reason, rule, mistake, myth, habit, day, no\.")
NUMBERING = wording(rf"(?:{_ITEM} ?)?#?(\d{{1,2}}) ?(?:[.):—–]|-(?= )) ?(?!\d)")
_ORIGINS = {
    "top heading": ("The heading at the top", 1.5),
    "heading": ("One of your headings", 0.2),
    "subtitle": ("Your subtitle", 1.0),
    "caption": ("A caption", -0.3),
}
_RUN_UP = wording(
    r"^(?:(?:so|but|and|now|ok|okay),? |here(?:'s| is) (?=how|why|what)|[a-z]+ #?\d{1,2}: "
    r"|(?:conclusion|introduction|intro|bonus|summary|tl;dr) ?[:—–-] )+"
)
_SERIAL = wording(
    r"(?:week|day|part|issue|episode) #?\d|a few |some |.*\b(?:writing prompt|challenge:)"
)


def ideas(line: Line) -> Iterator[Idea]:
    origin, promise = _ORIGINS[line.kind]
    text = line.text
    if numbered := NUMBERING.match(text):
        # One item of a list is not what the whole is about.
        text, promise = text[numbered.end() :], promise - 0.8
    text = _RUN_UP.sub("", text).rstrip(".:… ")
    # A kicker or a series' name heads many stories.
    is_label = text.isupper() or _SERIAL.match(text)
    yield Idea(text, origin, line, promise - 3 * bool(is_label))
