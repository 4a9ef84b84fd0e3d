"""A document as one HTML file that needs no other."""

import base64
import io
from collections.abc import Sequence
from html import escape
from importlib.resources import files

import matplotlib
from matplotlib.figure import Figure

from viral_or_nah_training.reporting.document import (
    Block,
    Bullets,
    Document,
    Heading,
    Paragraph,
    Plot,
    Table,
)


def to_html(document: Document) -> str:
    style = files(__package__).joinpath("page.css").read_text(encoding="utf-8")
    body = "\n".join(map(_block, document.blocks))
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(document.title)}</title>
<style>{style}</style>
<main>
<h1>{escape(document.title)}</h1>
{body}
</main>
</html>
"""


def _block(block: Block) -> str:
    match block:
        case Heading(text, level):
            return f"<h{level}>{escape(text)}</h{level}>"
        case Paragraph(text):
            return f"<p>{escape(text)}</p>"
        case Bullets(items):
            return "<ul>" + "".join(f"<li>{escape(item)}</li>" for item in items) + "</ul>"
        case Table(header, rows):
            numeric = block.numeric_columns()
            head = _row("th", header, numeric)
            body = "\n".join(_row("td", row, numeric) for row in rows)
            return f'<div class="table"><table><thead>{head}</thead>\n{body}</table></div>'
        case Plot(figure, caption):
            return (
                f'<figure><img alt="{escape(caption)}" src="{_data_uri(figure)}">'
                f"<figcaption>{escape(caption)}</figcaption></figure>"
            )


def _row(tag: str, cells: Sequence[str], numeric: Sequence[bool]) -> str:
    openings = (f'<{tag} class="number">' if is_number else f"<{tag}>" for is_number in numeric)
    tagged = (f"{start}{escape(cell)}</{tag}>" for start, cell in zip(openings, cells, strict=True))
    return f"<tr>{''.join(tagged)}</tr>"


def _data_uri(figure: Figure) -> str:
    svg = io.BytesIO()
    # A fixed salt and no date: the same figures give the same file.
    with matplotlib.rc_context({"svg.hashsalt": "report"}):
        figure.savefig(svg, format="svg", metadata={"Date": None})
    return "data:image/svg+xml;base64," + base64.b64encode(svg.getvalue()).decode("ascii")
