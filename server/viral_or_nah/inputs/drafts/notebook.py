"""A Jupyter notebook: its text, its code and the charts that the code drew."""

import re

from pydantic import ValidationError

from viral_or_nah.core.draft import Text, UserRecord
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.drafts.markdown import read_markdown
from viral_or_nah.inputs.drafts.outcomes import Manuscript
from viral_or_nah.inputs.files.decoding import parse_json
from viral_or_nah.inputs.rich_text.to_markdown import fence

_CHART = '<img src="chart">'  # a notebook has no place for its alt text
# "Open in Colab" and its like are buttons, and no pictures of the story.
_BADGE = re.compile(
    r"\[!\[[^\[\]]*+\]\((?=[^()]*?(?:badge|shields\.io|open-in))[^()]*+\)\]\([^()]*+\)"
    r"|<a [^<>]*+>\s*+<img (?=[^<>]*?(?:badge|shields\.io|open-in))[^<>]*+>\s*+</a>"
)
_PICTURES = re.compile(r"(?:!\[[^\[\]]*+\]\([^()]*+\)|<(?!h[12])[^<>]*+>|\s++)*+")


class _Output(UserRecord):
    data: dict[str, object] = {}  # noqa: RUF012


class _Cell(UserRecord):
    cell_type: str
    source: Text | list[Text] = ""
    outputs: tuple[_Output, ...] = ()
    metadata: dict[str, object] = {}  # noqa: RUF012


class _Notebook(UserRecord):
    cells: list[_Cell]


def read_notebook(text: str, name: str) -> Manuscript:
    try:
        cells = _Notebook.model_validate(parse_json(text)).cells
    except ValidationError:
        raise InputError(
            "This is not a notebook that can be read. Save it again in Jupyter."
        ) from None
    texts = list(filter(None, map(_to_markdown, cells)))
    # Imports and a cover often stand above the title. A raw cell at the top holds front matter.
    for place, cell in enumerate(texts):
        if not cell.startswith("```") and (words := _PICTURES.sub("", cell, count=1)):
            if re.match(r"#|---|<h|.*\n===", words):
                texts.insert(0, texts.pop(place))
            break
    return read_markdown("\n\n".join(texts), name)


def _to_markdown(cell: _Cell) -> str:
    source = "".join(cell.source).replace("\r\n", "\n").strip("\n")
    if not source or re.search("remove.cell", str(cell.metadata.get("tags"))):
        return ""
    if cell.cell_type != "code":
        return _BADGE.sub("", source).strip()
    charts = [_CHART for out in cell.outputs if any(kind.startswith("image/") for kind in out.data)]
    return "\n\n".join([f"{fence(source, 3)}\n{source}\n{fence(source, 3)}", *charts])
