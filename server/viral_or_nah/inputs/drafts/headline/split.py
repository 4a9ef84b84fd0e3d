"""Take the title and subtitle out of a story. Every format comes here, so all agree."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile

from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah.inputs.drafts.headline.asides import DATE, is_byline, is_name, split_field
from viral_or_nah.inputs.drafts.headline.lines import LONGEST_TITLE, TopLine, first_lines
from viral_or_nah.inputs.drafts.headline.title import cover_note_length, find_title, is_header
from viral_or_nah.inputs.drafts.outcomes import Manuscript

_MOST_ALTERNATIVES = 5
_LONGEST_VERSE = 16  # words


def split_headline(
    markdown: str, title: str = "", subtitle: str = "", name: str = "", doubtful: str = ""
) -> Manuscript:
    """`title` and `subtitle` are what the format marks, and `name` the title in a file's name.

    `doubtful` is a text that only seems to be marked, such as an enlarged line.
    """
    rows, lines = markdown.split("\n"), first_lines(markdown)
    note = lines[: cover_note_length(lines)]
    line = _saying(title, lines) if title else None
    note_size = sum(len(rows[at]) for each in note for at in each.rows)
    if (title and not line) or note_size > len(markdown) / 2:
        note = []  # it is the story
    below = lines[len(note) :]
    line = line if title else _guess_title(markdown, below, name)
    under = partial(_story_under, rows, lines, note, "" if is_byline(subtitle) else subtitle)
    story = under(line, title or ("" if line else name))
    if story.title != doubtful and (title or (line and _is_marked(line, below))):
        return story
    others = [each for each in lines if each != line and _could_be_title(each, below)]
    alternatives = [under(each, passed_over=line) for each in others[:_MOST_ALTERNATIVES]]
    alternatives += [under(None, name)] if story.title != name else []
    return replace(story, title_guessed=bool(story.title), alternatives=tuple(alternatives))


def _story_under(
    rows: Sequence[str],
    lines: Sequence[TopLine],
    note: Sequence[TopLine],
    subtitle: str,
    line: TopLine | None,
    title: str = "",
    passed_over: TopLine | None = None,
) -> Manuscript:
    """The story under that line, or under a title from elsewhere."""
    place = lines.index(line) if line else len(note)
    above, below = lines[:place], lines[place + bool(line) :]
    details = list(takewhile(lambda each: _is_detail(each, line), below))
    rest = below[len(details) :]
    labelled = next((each for each in (*above, *details) if each.label == "subtitle"), None)
    guess = labelled or (line and _guess_subtitle(line, rest))
    subtitle_line = _saying(subtitle, rest[:2]) if subtitle else guess
    if subtitle_line in rest[:1]:
        details += takewhile(lambda each: _is_detail(each, line), rest[1:])
    is_all_aside = (line and line.label) or is_header(above[len(note) :])
    asides = [each for each in above if is_all_aside or each.could_be_kicker or each.is_detail]
    asides += (each for each in above if each in (*note, passed_over))
    if (line or title) and any(each.label or not DATE.fullmatch(each.text) for each in details):
        asides += details  # a date alone may open a diary
    title = line.text if line and (line.label or not title) else title
    subtitle = subtitle or (subtitle_line.text if subtitle_line else "")
    taken = [each for each in (line, subtitle_line) if each]
    return Manuscript(title, subtitle, _without(rows, taken, asides))


def _guess_title(markdown: str, lines: Sequence[TopLine], name: str) -> TopLine | None:
    if "\n" not in markdown.strip() and lines and lines[0].words <= LONGEST_TITLE:
        return lines[0]  # a line by itself is a title to try, however it ends
    return (_saying(name, lines[:1]) if name else None) or find_title(lines, bool(name))


def _is_marked(title: TopLine, lines: Sequence[TopLine]) -> bool:
    """One of several top headings may be a section, under a short title that is not marked."""
    place = lines.index(title)
    is_first = all(line.is_detail for line in lines[:place])
    is_writer = is_name(title.text) and any(line.level for line in lines[place + 1 : place + 2])
    is_top = title.level == 1 and not (title.is_first_section or is_writer)
    return title.label == "title" or (is_top and (is_first or not title.has_siblings))


def _could_be_title(line: TopLine, story: Sequence[TopLine]) -> bool:
    stands_out = line.level or line.reads_as_title or line in story[:2]
    is_far = sum(each.words > LONGEST_TITLE for each in story if each.rows[0] < line.rows[0]) > 1
    return bool(stands_out) and line.words <= LONGEST_TITLE and not (line.is_detail or is_far)


def _is_detail(line: TopLine, title: TopLine | None) -> bool:
    in_form = title and title.label and ": " in line.text[:40] and not line.is_sentence
    return line.is_detail or line.is_name or line.label == "subtitle" or bool(in_form)


def _guess_subtitle(title: TopLine, below: Sequence[TopLine]) -> TopLine | None:
    if not below or below[0].follows_image or below[0].words > LONGEST_TITLE:
        return None
    line, then = below[0], below[1] if below[1:] else None
    if line.level:
        opens_section = then and not (then.level or then.follows_image)
        is_subtitle = not (opens_section and line.is_first_section)
    elif not line.is_plain or line.is_sentence:
        is_subtitle = False
    elif line.is_italic:
        is_subtitle = not line.text.startswith(('"', "“"))  # an epigraph
    else:
        stands_with_title = line.rows.start == title.rows.stop and not title.level
        opens_verse = not then or (
            then.rows.start == line.rows.stop
            and then.words <= _LONGEST_VERSE
            and not then.is_detail
        )
        is_subtitle = stands_with_title and not opens_verse
    return line if is_subtitle else None


def _saying(text: str, lines: Sequence[TopLine]) -> TopLine | None:
    wanted = tokenise(split_field(text)[1]) or text
    return next((line for line in lines if (tokenise(line.text) or line.text) == wanted), None)


def _without(rows: Sequence[str], taken: Sequence[TopLine], asides: Sequence[TopLine]) -> str:
    """An aside stays as a comment, so that it is neither counted nor lost."""
    gone = {row for line in (*taken, *asides) for row in line.rows}
    gone |= {line.rows.stop for line in taken if rows[line.rows.stop :][:1] == [""]}
    asides = [line for line in asides if line not in taken]
    typed = {line.rows.start: " ".join(rows[at].strip() for at in line.rows) for line in asides}
    kept = (
        f"<!-- {typed[at].replace('-->', '')} -->" if at in typed else row
        for at, row in enumerate(rows)
        if at in typed or at not in gone
    )
    return "\n".join(kept).strip("\n").rstrip()
