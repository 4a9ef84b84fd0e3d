"""A Jupyter notebook: its text, its code and the charts that the code drew."""

from pydantic import ValidationError

from viral_or_nah.core.draft import Text, UserRecord
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.drafts.markdown import read_markdown
from viral_or_nah.inputs.drafts.story import Story
from viral_or_nah.inputs.files.decoding import parse_json
from viral_or_nah.inputs.rich_text.inline_markdown import fence

_CHART = '<img src="chart">'  # a notebook has no place for its alt text


class _Output(UserRecord):
    data: dict[str, object] = {}  # noqa: RUF012


class _Cell(UserRecord):
    cell_type: str
    source: Text | list[Text] = ""
    outputs: tuple[_Output, ...] = ()


class _Notebook(UserRecord):
    cells: list[_Cell]


def read_notebook(text: str, name: str) -> Story:
    try:
        cells = _Notebook.model_validate(parse_json(text)).cells
    except ValidationError:
        raise InputError(
            "This is not a notebook that can be read. Save it again in Jupyter."
        ) from None
    # Imports often stand above the title. A raw cell at the top holds front matter.
    opening = next((cell for cell in cells if cell.cell_type != "code"), None)
    if opening and "".join(opening.source).lstrip().startswith(("# ", "---")):
        cells.sort(key=lambda cell: cell is not opening)
    return read_markdown("\n\n".join(map(_to_markdown, cells)), name)


def _to_markdown(cell: _Cell) -> str:
    source = "".join(cell.source).replace("\r\n", "\n").strip("\n")
    if cell.cell_type != "code" or not source:
        return source
    charts = [_CHART for out in cell.outputs if any(kind.startswith("image/") for kind in out.data)]
    return "\n\n".join([f"{fence(source, 3)}\n{source}\n{fence(source, 3)}", *charts])
