"""Write passages as Markdown that reads back as the same story."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from viral_or_nah.core.limits import MAX_ATTRIBUTE_CHARACTERS
from viral_or_nah.inputs.rich_text.inline_markdown import escape, fence, link, write_runs
from viral_or_nah.inputs.rich_text.passages import CELL_END, RichBlock, Run

_LEVELS = {"title": 1, "subtitle": 2} | {f"h{level}": level for level in range(1, 7)}
_STARTS_BLOCK = re.compile(
    r"^(\d{1,9}+(?=[.)](?: |$))|(?=[#>|]|[-+](?: |$)|[-=]++$))", re.MULTILINE
)
_UNREACHABLE = re.compile(r"$|data:|blob:|file:|cid:|webkit-fake-url:", re.IGNORECASE)
_BREAKS = re.compile(r" ?\n[ \n]*+")
_SPACES = re.compile(r"[^\S\n\x1f]++")


def to_markdown(passages: Sequence[RichBlock]) -> str:
    written: list[str] = []
    above = RichBlock("rule")
    for passage, text in _write(passages):
        # Markdown would take an item that is indented too far for code.
        passage.depth = min(passage.depth, above.depth + bool(passage.marker))
        indent = "    " * passage.depth
        opening = f"{indent[4:]}{passage.marker} " if passage.marker else indent
        quote = "> " * passage.is_quoted
        gap = "\n\n"
        if passage.kind == "caption" or (
            passage.marker and above.depth and _is_same_list(above, passage)
        ):
            gap = "\n"
        elif passage.is_quoted and above.is_quoted:
            gap = "\n>\n"
        written += [gap, quote, opening, text.replace("\n", f"\n{quote}{indent}")]
        above = passage
    return "".join(written).strip()


def image(alt: str, source: str) -> str:
    """A picture that has no address to give is only named."""
    is_lost = _UNREACHABLE.match(source) or len(source) > MAX_ATTRIBUTE_CHARACTERS
    return "!" + link(escape(" ".join(alt.split())), "image" if is_lost else source)


def _is_same_list(above: RichBlock, item: RichBlock) -> bool:
    is_sibling = above.depth == item.depth == 1
    return not is_sibling or above.marker[-1:] == item.marker[-1:]


def _write(passages: Sequence[RichBlock]) -> Iterator[tuple[RichBlock, str]]:
    previous = "rule"
    for kind, grouped in groupby(passages, lambda passage: passage.kind):
        group = list(grouped)
        if kind == "code":
            yield RichBlock("code"), _code(group)
        elif kind == "row":
            yield RichBlock("row"), _table(group)
        elif kind == "rule":
            if previous != "rule":
                yield RichBlock("rule"), "---"
        elif kind == "caption" and previous in ("image", "embed"):
            runs = [
                run for caption in group for run in (*caption.runs, Run(" ", caption.runs[0].style))
            ]
            text = " ".join(write_runs(runs, ("link", "code")).split())
            if previous == "image":
                yield RichBlock("caption"), f"*{text}*"
            else:
                caption = html.escape(" ".join(" ".join(each.text for each in group).split()))
                yield RichBlock("caption"), f"<figcaption>{caption}</figcaption>"
        else:
            for passage in group:
                passage.kind = "paragraph" if kind == "caption" else kind
                yield passage, _block(passage)
        previous = kind


def _block(passage: RichBlock) -> str:
    if passage.kind == "image":
        picture, address = image(passage.text, passage.source), passage.runs[0].style.link
        return f"[{picture}]{link('', address)[2:]}" if address else picture
    if passage.kind == "embed":
        return f'<iframe src="{html.escape(passage.source[:MAX_ATTRIBUTE_CHARACTERS])}"></iframe>'
    if passage.kind == "heading":
        text = " ".join(write_runs(passage.runs, ("link", "italic", "code")).split())
        return f"{'#' * _LEVELS[passage.tag]} {text}"
    return _STARTS_BLOCK.sub(r"\1\\", _BREAKS.sub(_line_break, _tidy(write_runs(passage.runs))))


def _line_break(breaks: re.Match[str]) -> str:
    return "\n\n" if breaks[0].count("\n") > 1 else "  \n"


def _code(passages: Sequence[RichBlock]) -> str:
    """A word processor gives a listing a line at a time, and Medium in several <pre> blocks."""
    pieces = (each.text.strip("\n") + "\n" if each.tag == "pre" else each.text for each in passages)
    code = "\n".join(pieces).strip("\n").replace("\u00a0", " ")
    return f"{fence(code, 3)}\n{code}\n{fence(code, 3)}"


def _table(rows: Sequence[RichBlock]) -> str:
    table = [_tidy(write_runs(row.runs)).replace("|", r"\|").split(CELL_END) for row in rows]
    width = max(map(len, table))
    table[:1] = [table[0] + [""] * (width - len(table[0])), ["---"] * width]
    return "\n".join(f"| {' | '.join(map(str.strip, cells))} |" for cells in table)


def _tidy(text: str) -> str:
    return _SPACES.sub(" ", text).lstrip(" \n").rstrip()
