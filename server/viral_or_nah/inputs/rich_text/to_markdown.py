"""Write blocks as Markdown that reads back as the same story."""

import html
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from urllib.parse import quote

from viral_or_nah.core.limits import MAX_ATTRIBUTE_CHARACTERS
from viral_or_nah.inputs.rich_text.rich_blocks import CELL_END, RichBlock, Run

_LEVELS = {"title": 1, "enlarged": 1, "subtitle": 2} | {f"h{level}": level for level in range(1, 7)}
_MARKS = {"bold": ("**", "strong"), "italic": ("*", "em"), "struck": ("~~", "del")}
_OUTERMOST_FIRST = ("link", *_MARKS, "code", "formula")
# One mark of each thing that `core.document.dialects` rewrites. A backslash makes it plain text.
_DIALECT = (
    r"(?<=%)%|(?<=::):|(?<=\{)[{%/:#]|(?<=[)=])\{|(?<=\[)[\[!]|(?<=<)/(?=[A-Z])|(?<![\s(])\$(?!\d)"
)
_SPECIAL = re.compile(
    r"(?=[^\w ,.]|_)(?:[*`]|\\(?!\w)|(?<![^\W_])_|_(?![^\W_])|(?<=\S)~|~(?![\d$])|(?<=\])[(\[:]"
    rf"|<(?=[\w!?])|(?<=<)/|&(?=#?\w++;)|{_DIALECT})"
)
_DIALECT_OR_CODE = re.compile(rf"(`++[^`]*+`++)|{_DIALECT}")
_SHORTCODE = re.compile(r"(?<=\[)/(?=caption|embed)|\[(?=gallery|(?:video|audio|youtube) \w++=)")
_ESCAPED = r"\\\g<0>"
_BRACKET = re.compile(r"(\\.)|[\[\]]")  # unless it is escaped already
_TICKS = re.compile("`+")
_NUMBER = re.compile(r"[\d.,]++")
_STARTS_BLOCK = re.compile(
    r"^(\d{1,9}+(?=[.)](?: |$))|(?=[#>|]|[-+](?: |$)|[-=]++$)"
    r"""|import (?:[^"'\n]*? from )?(?=["'])|export const \w++ (?==))""",  # MDX
    re.MULTILINE,
)
_UNREACHABLE = re.compile(r"$|data:|blob:|file:|cid:|webkit-fake-url:", re.IGNORECASE)
_BREAKS = re.compile(r" ?\n[ \n]*+")
_SPACES = re.compile(r"[^\S\n\x1f]{2,}+|[^\S\n\x1f ]")


def to_markdown(blocks: Sequence[RichBlock]) -> str:
    written: list[str] = []
    above = RichBlock("rule")
    for block, text in _write(blocks):
        # Markdown would take an item that is indented too far for code.
        block.depth = min(block.depth, above.depth + bool(block.marker))
        indent = "    " * block.depth
        opening = f"{indent[4:]}{block.marker} " if block.marker else indent
        quoting = "> " * block.is_quoted
        changes_list = above.depth == block.depth == 1 and above.marker[-1:] != block.marker[-1:]
        gap = "\n>\n" if block.is_quoted and above.is_quoted else "\n\n"
        if block.kind == "caption" or (block.marker and above.depth and not changes_list):
            gap = "\n"
        written += [gap, quoting, opening, text.replace("\n", f"\n{quoting}{indent}")]
        above = block
    return "".join(written).strip()


def image(alt: str, source: str) -> str:
    """A picture that has no address to give is only named."""
    is_lost = _UNREACHABLE.match(source) or len(source) > MAX_ATTRIBUTE_CHARACTERS
    return "!" + _link(
        _SPECIAL.sub(_ESCAPED, " ".join(alt.split())), "image" if is_lost else source
    )


def escape_dialects(text: str) -> str:
    """For text from a program that has no comments or directives of its own."""
    return _DIALECT_OR_CODE.sub(lambda found: found[1] or f"\\{found[0]}", text)


def _write(blocks: Sequence[RichBlock]) -> Iterator[tuple[RichBlock, str]]:
    previous = "rule"
    for kind, grouped in groupby(blocks, lambda block: block.kind):
        group = list(grouped)
        if kind == "code":
            yield RichBlock("code"), _code(group)
        elif kind == "row":
            yield RichBlock("row"), _table(group)
        elif kind == "rule":
            if previous != "rule":
                yield RichBlock("rule"), "---"
        elif kind == "caption" and previous in ("image", "embed"):
            runs = [run for each in group for run in (*each.runs, Run(" ", each.runs[0].style))]
            if previous == "image":
                caption = f"*{_tidy(_write_runs(runs, ('link', 'code')))}*"
            else:
                caption = f"<figcaption>{html.escape(_tidy(_text(runs)))}</figcaption>"
            yield RichBlock("caption"), " ".join(caption.split())
        else:
            for block in group:
                block.kind = "paragraph" if kind == "caption" else kind
                yield block, _block(block)
        previous = kind


def _block(block: RichBlock) -> str:
    if block.kind == "image":
        picture, address = image(block.text, block.source), block.runs[0].style.link
        return f"[{picture}]{_link('', address)[2:]}" if address else picture
    if block.kind == "embed":
        return f'<iframe src="{html.escape(block.source[:MAX_ATTRIBUTE_CHARACTERS])}"></iframe>'
    if block.kind == "heading":
        text = " ".join(_write_runs(block.runs, ("link", "italic", "code")).split())
        return f"{'#' * _LEVELS[block.tag]} {text}"
    if all(run.style.formula for run in block.runs if run.text.strip()):
        return f"$${block.text.strip()}$$"
    text = _tidy(_write_runs(block.runs))
    text = _BREAKS.sub(lambda breaks: "\n\n" if breaks[0].count("\n") > 1 else "  \n", text)
    return _STARTS_BLOCK.sub(r"\1\\", text)


def _code(blocks: Sequence[RichBlock]) -> str:
    """A word processor gives a listing a line at a time, and Medium in several <pre> blocks."""
    pieces = (each.text.strip("\n") + "\n" if each.tag == "pre" else each.text for each in blocks)
    code = "\n".join(pieces).strip("\n").replace("\u00a0", " ")
    return f"{fence(code, 3)}\n{code}\n{fence(code, 3)}"


def _table(rows: Sequence[RichBlock]) -> str:
    table = [_tidy(_write_runs(row.runs)).replace("|", r"\|").split(CELL_END) for row in rows]
    width = max(map(len, table))
    table[:1] = [table[0] + [""] * (width - len(table[0])), ["---"] * width]
    return "\n".join(f"| {' | '.join(map(str.strip, cells))} |" for cells in table)


def _tidy(text: str) -> str:
    return _SPACES.sub(" ", text).lstrip(" \n").rstrip()


def _write_runs(runs: Sequence[Run], aspects: Sequence[str] = _OUTERMOST_FIRST) -> str:
    """Only the aspects of style that are named are kept."""
    written = [""]
    used = [each for each in aspects if any(getattr(run.style, each) for run in runs)]
    _write_styled([run for run in runs if run.text], used, written, following="")
    return "".join(written)


def _write_styled(
    runs: Sequence[Run], aspects: Sequence[str], written: list[str], following: str
) -> None:
    if not aspects:
        text = _SPECIAL.sub(_ESCAPED, _text(runs))
        is_bare = any(run.style.is_bare for run in runs)
        written.append(text if is_bare else _SHORTCODE.sub(_ESCAPED, text))
        return
    aspect, *inner = aspects
    grouped = groupby(runs, lambda run: getattr(run.style, aspect))
    groups = [(value, list(group)) for value, group in grouped]
    nexts = [*(_text(group)[:1] for _, group in groups[1:]), following]
    for (value, group), right in zip(groups, nexts, strict=False):
        if not (value and _text(group).strip()):
            _write_styled(group, inner, written, right)
            continue
        text = _text(group) if aspect in ("code", "formula") else _write_runs(group, inner)
        before, core, after = text.partition(text.strip())
        left = (before or written[-1])[-1:]
        if aspect == "link" and left == "!":  # or the link would be an image
            written[-1] = written[-1][:-1] + "\\!"
        written.append(before + _mark(aspect, value, core, left, (after or right)[:1]) + after)


def _link(label: str, address: str) -> str:
    label = _BRACKET.sub(lambda found: found[1] or f"\\{found[0]}", label)
    address = quote(address.replace("%%", "%25%25"), safe="%/:?#[]@!&+,;=*", errors="ignore")
    return f"[{label}]({address})"


def fence(code: str, shortest: int) -> str:
    """More backticks than the code has in a row."""
    return "`" * max(shortest, 1 + max(map(len, _TICKS.findall(code)), default=0))


def _mark(aspect: str, value: object, text: str, left: str, right: str) -> str:
    if aspect == "link":
        return _link(text, str(value))
    if aspect == "formula":
        return text if _NUMBER.fullmatch(text) else f"${text}$"
    if aspect == "code":
        ticks, space = fence(text, 1), " " * ("`" in text)
        return f"{ticks}{space}{text}{space}{ticks}"
    mark, tag = _MARKS[aspect]
    # Markdown's own marks are unreliable inside a word, or next to other marks.
    is_in_word = left.isalnum() or right.isalnum() or left == "*" or "~" in left + text + right
    return f"<{tag}>{text}</{tag}>" if is_in_word else f"{mark}{text}{mark}"


def _text(runs: Sequence[Run]) -> str:
    return "".join(run.text for run in runs)
