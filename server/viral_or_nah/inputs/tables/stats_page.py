"""Medium's stats page, copied or saved. It lists each story as a title, a reading time, a few other
details and its figures. A title may say anything, so it is known by its place and not its words."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import dropwhile, pairwise, takewhile
from textwrap import shorten

from selectolax.lexbor import LexborHTMLParser, LexborNode

from viral_or_nah.core.document.html import parse_html
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.tables.rows import Row

Story = dict[str, str]

_MINUTES = re.compile(r"(\d{1,3})\smin\sread")
_BADGE = re.compile(r"Boosted|Featured|Member-only(?: story)?|Unlisted|Pinned|Published in [^·]+")
_DETAILS = re.compile(rf"(?:(?:{_BADGE.pattern})? ?· ?)?{_MINUTES.pattern}(?: ?·.*)?")
_AGO = r"\d+ ?(?:[mhd]|minutes?|hours?|days?) ago|Just now|Today|Yesterday"
_DATE = re.compile(rf"[A-Z][a-z]{{2,8}} \d\d?(?:, \d{{4}})?|{_AGO}")
_FIGURE = re.compile(r"<?[$€£]?\d[\d.,]*[KM%]?|[-–—]")
_HEADING = re.compile(r"(?:presentations?|views?|read ratio|reads?|fans?|claps?|earnings)", re.I)
_FIGURE_OR_LABEL = re.compile(
    rf"(?:{_FIGURE.pattern})(?: {_HEADING.pattern})?|{_HEADING.pattern}", re.I
)
_ADDRESS = re.compile(r"/me/stats/post/([0-9a-f]+)")
# Medium's own order, for figures that were copied without their headings.
_USUAL_HEADINGS = ("Presentations", "Views", "Reads")
_COPY_AGAIN = "Copy the list of stories again, from the headings above it to its last figure."


def is_copied_page(text: str) -> bool:
    """In a table, a reading time shares its line with the story's title."""
    firsts = (line.partition("\t")[0].strip() for line in text.splitlines())
    return any(map(_DETAILS.fullmatch, firsts))


def copied_rows(text: str, notes: list[str]) -> list[Row]:
    return _rows(list(_stories(re.split(r"[\t\r\n]", text), notes)))


def saved_rows(html: str, notes: list[str]) -> list[Row]:
    page = parse_html(html.replace("<!-- -->", ""))  # React's mark between two parts of a text
    older = [_story_of_2023(row) for row in page.css("tr.js-statsTableRow")]
    return _rows(older or list(_stories(list(_texts(page)), notes)))


def _rows(stories: Sequence[Story]) -> list[Row]:
    if not stories:
        raise InputError(f"No story with figures was found in it. {_COPY_AGAIN}")
    header = list(dict.fromkeys(name for story in stories for name in story if story[name]))
    return list(enumerate([header, *([story.get(name) for name in header] for story in stories)]))


def _stories(texts: Sequence[str], notes: list[str]) -> Iterator[Story]:
    cells = list(_cells(texts))
    # Of two reading times in a row, the first is a title.
    starts = [
        at
        for at, (cell, following) in enumerate(pairwise([*cells, ""]))
        if _MINUTES.fullmatch(cell) and not _MINUTES.fullmatch(following)
    ]
    if not starts:
        return
    above, *lists = (cells[start:end] for start, end in pairwise([0, *starts, len(cells)]))
    # The last cell above a reading time is that story's title, however much it looks like a figure.
    figures = [_figures(each[1:-1]) for each in lists[:-1]] + [_figures(lists[-1][1:])]
    headings, lead = _headings(above, figures, notes)
    for listed, found in zip(lists, figures, strict=True):
        details = list(takewhile(lambda cell: not _FIGURE_OR_LABEL.fullmatch(cell), listed))
        named, used = _named(found, headings)
        title = min(lead, key=_unlike_a_title, default="")
        badges = [*lead[lead.index(title) + 1 :], *details] if title else details
        if named:
            yield {"Story": title} | _details(details, "Boosted" in badges) | named
        else:
            shown = shorten(title, 60, placeholder="…")
            notes.append(f"“{shown}” was left out: its figures do not fit the headings.")
        lead = listed[len(details) + used :] or listed[-1:]


def _cells(texts: Sequence[str]) -> Iterator[str]:
    for text in (" ".join(each.split()) for each in texts):
        parts = text.split("·") if _DETAILS.fullmatch(text) else [text]
        yield from (part.strip() for part in parts if part.strip("· \u200b"))


def _unlike_a_title(cell: str) -> tuple[bool, bool]:
    return bool(_BADGE.fullmatch(cell)), bool(_FIGURE_OR_LABEL.fullmatch(cell))


def _figures(cells: Sequence[str]) -> list[str]:
    rest = dropwhile(lambda cell: not _FIGURE_OR_LABEL.fullmatch(cell), cells)
    return list(takewhile(_FIGURE_OR_LABEL.fullmatch, rest))


def _headings(
    above: Sequence[str], figures: Sequence[Sequence[str]], notes: list[str]
) -> tuple[list[str], Sequence[str]]:
    """The wide page's headings, and what stands between them and the first reading time."""
    if "Story" in above[:-1]:
        below = above[len(above) - 1 - above[-2::-1].index("Story") :]
        if headings := list(takewhile(_HEADING.fullmatch, below[:-1])):
            return headings, below[len(headings) :]
    is_badged = above and _BADGE.fullmatch(above[-1]) and "Latest" not in above[-2:]
    lead = above[-2:] if is_badged else above[-1:]
    if any(map(_HEADING.search, figures[0])):
        return [], lead  # the narrow page labels each figure
    [(width, _)] = Counter(map(len, figures)).most_common(1)
    # Only earnings have a currency, or are a dash at the end.
    earnings = ["Earnings"] * any(not each[-1][0].isdigit() for each in figures if each)
    if width - len(earnings) not in (2, 3):
        raise InputError(f"It is not clear what its figures count. {_COPY_AGAIN}")
    headings = [*_USUAL_HEADINGS[len(earnings) - width :], *earnings]
    notes.append(f"The figures had no headings, and were read as {', '.join(headings).lower()}.")
    return headings, lead


def _named(cells: Sequence[str], headings: Sequence[str]) -> tuple[Story, int]:
    """A story's figures by name, and how many cells they take. The page's own text may follow."""
    if labels := _HEADING.findall(text := " ".join(cells)):
        named = zip(labels, _FIGURE.findall(text), strict=False)
        return {f"{label.capitalize().removesuffix('s')}s": n for label, n in named}, len(cells)
    if len(cells) < len(headings):
        return {}, len(cells)
    return dict(zip(headings, cells, strict=False)), len(headings)


def _details(cells: Sequence[str], is_boosted: bool) -> Story:
    return {
        "Date": next((_whole_date(cell) for cell in cells if _DATE.fullmatch(cell)), ""),
        "Minutes": cells[0].split()[0],
        "Post id": next((found[1] for cell in cells if (found := _ADDRESS.fullmatch(cell))), ""),
        "Boosted": "yes" * is_boosted,
    }


def _whole_date(day: str) -> str:
    """Medium says "3 days ago" of a new story, and leaves the year off a recent one."""
    today = date.today()
    if re.fullmatch(_AGO, day):
        days = re.match(r"(\d{1,3}) ?d", day)
        return str(today - timedelta(int(days[1]) if days else day == "Yesterday"))
    for year in range(today.year, today.year - 8, -1):  # as far back as a 29 February may lie
        with suppress(ValueError):
            month, number = day.split()
            found = datetime.strptime(f"{month[:3]} {number} {year}", "%b %d %Y").date()
            if found <= today + timedelta(1):  # the page's days are UTC's
                return str(found)
    return day


def _texts(page: LexborHTMLParser) -> Iterator[str]:
    """What copying would give, with each story's address after its reading time."""
    page.strip_tags(["head", "script", "style", "noscript", "template", "svg"])
    address = ""
    for node in page.body.traverse(include_text=True) if page.body else ():
        if text := (node.text_content or "").strip():
            yield from (text, address) if _DETAILS.fullmatch(text) else (text,)
        elif node.is_element_node:
            found = _ADDRESS.search(node.attributes.get("href") or "")
            address = found[0] if found else address
            if "boosted" in (node.attributes.get("aria-label") or "").lower():
                yield "Boosted"


def _story_of_2023(row: LexborNode) -> Story:
    """That page kept each exact figure, and the time of publication, in a value to sort by."""
    values = (node.text() for node in row.css(".sortableTable-value"))
    story = dict(zip(("Date", "Views", "Reads", "Read ratio", "Fans"), values, strict=False))
    title, minutes, publication = map(
        row.css_first, (".sortableTable-title", ".readingTime", ".u-xs-hide a")
    )
    return story | {
        "Story": title.text() if title else "",
        "Minutes": (minutes and minutes.attributes.get("title")) or "",
        "Publication": publication.text() if publication else "",
        "Post id": row.attributes.get("data-action-value") or "",
    }
