"""Take the title and subtitle out of a story. Every format comes here, so all agree."""

from collections.abc import Sequence
from itertools import dropwhile, takewhile

from viral_or_nah.core.document.tokens import tokenise
from viral_or_nah.inputs.drafts.headline.bylines import is_byline
from viral_or_nah.inputs.drafts.headline.line import LONGEST_QUESTION, LONGEST_TITLE, Line
from viral_or_nah.inputs.drafts.headline.opening import opening_lines
from viral_or_nah.inputs.drafts.headline.title import find_title, is_manuscript_header
from viral_or_nah.inputs.drafts.story import Story


def split_headline(markdown: str, title: str = "", subtitle: str = "", name: str = "") -> Story:
    """`title` and `subtitle` are what the format marks, and `name` the title in a file's name."""
    rows = markdown.split("\n")
    lines = opening_lines(rows)
    title_line = _saying(title, lines) if title else _guess_title(markdown, lines, name)
    place = lines.index(title_line) if title_line else 0
    above, below = lines[:place], lines[place + bool(title_line) :]

    subtitle = "" if is_byline(subtitle) else subtitle
    story_lines = list(dropwhile(_is_detail, below))
    subtitle_line = _saying(subtitle, story_lines[:2]) if subtitle else None
    if title_line and not subtitle:
        subtitle_line = _guess_subtitle(title_line, story_lines)

    is_marked = bool(title) or (title_line is not None and _is_marked(title_line))
    title = title or (title_line.unlabelled if title_line else name)
    subtitle = subtitle or (subtitle_line.unlabelled if subtitle_line else "")
    asides = _asides(above, [line for line in below if line != subtitle_line]) if title else []
    body = _without(rows, [line for line in (title_line, subtitle_line) if line], asides)
    return Story(title, subtitle, body, title_guessed=bool(title) and not is_marked)


def _guess_title(markdown: str, lines: Sequence[Line], name: str) -> Line | None:
    if "\n" not in markdown.strip() and lines and lines[0].words <= LONGEST_TITLE:
        return lines[0]  # a line by itself is a title to try, however it ends
    return (_saying(name, lines[:1]) if name else None) or find_title(lines, bool(name))


def _is_marked(title: Line) -> bool:
    return bool(title.label) or (title.level == 1 and not title.is_first_section)


def _guess_subtitle(title: Line, below: Sequence[Line]) -> Line | None:
    if not below or below[0].follows_image or below[0].words > LONGEST_TITLE:
        return None
    line, following = below[0], below[1] if below[1:] else None
    if line.label == "subtitle":
        is_subtitle = True
    elif line.level:
        opens_section = following and not (following.level or following.follows_image)
        is_subtitle = not (opens_section and line.is_first_section)
    elif not line.is_plain or line.is_sentence:
        is_subtitle = False
    elif line.is_italic:
        is_subtitle = not line.text.startswith(('"', "“"))  # an epigraph
    else:
        stands_with_title = line.rows.start == title.rows.stop and not title.level
        is_subtitle = stands_with_title and not _opens_verse(line, following)
    return line if is_subtitle else None


def _opens_verse(line: Line, following: Line | None) -> bool:
    return following is None or (
        following.rows.start == line.rows.stop
        and following.words <= LONGEST_QUESTION
        and not following.is_detail
    )


def _asides(above: Sequence[Line], below: Sequence[Line]) -> list[Line]:
    """The kicker, byline and the like on either side of a title."""
    is_header = is_manuscript_header(above)
    before = [line for line in above if is_header or line.could_be_kicker or line.is_detail]
    after = list(takewhile(_is_detail, below))
    has_byline = any(is_byline(line.text) for line in after)  # a date alone may open a diary
    return before + after if has_byline else before


def _is_detail(line: Line) -> bool:
    return line.is_detail


def _saying(text: str, lines: Sequence[Line]) -> Line | None:
    wanted = tokenise(text) or text
    return next((line for line in lines if (tokenise(line.text) or line.text) == wanted), None)


def _without(rows: Sequence[str], taken: Sequence[Line], asides: Sequence[Line]) -> str:
    """An aside stays as a comment, so that it is neither counted nor lost."""
    gone = {row for line in (*taken, *asides) for row in line.rows}
    gone |= {line.rows.stop for line in taken if rows[line.rows.stop :][:1] == [""]}
    comments = {line.rows.start: f"<!-- {line.text.replace('>', '')} -->" for line in asides}
    kept = (
        comments.get(at, row) for at, row in enumerate(rows) if at in comments or at not in gone
    )
    return "\n".join(kept).strip("\n").rstrip()
