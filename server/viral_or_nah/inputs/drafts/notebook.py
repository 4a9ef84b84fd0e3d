"""A Jupyter notebook: its text, its code and the charts that the code drew."""

import re
from typing import Any

from viral_or_nah.inputs.drafts.markdown import read_markdown
from viral_or_nah.inputs.drafts.outcomes import Manuscript
from viral_or_nah.inputs.files import parse_json, reading
from viral_or_nah.inputs.rich_text.to_markdown import fence

_CHART = '<img src="chart">'  # a notebook has no place for its alt text
# "Open in Colab" and its like are buttons, and no pictures of the story.
_BADGE = re.compile(
    r"\[!\[[^\[\]]*+\]\((?=[^()]*?(?:badge|shields\.io|open-in))[^()]*+\)\]\([^()]*+\)"
    r"|<a [^<>]*+>\s*+<img (?=[^<>]*?(?:badge|shields\.io|open-in))[^<>]*+>\s*+</a>"
)
_PICTURES = re.compile(r"(?:!\[[^\[\]]*+\]\([^()]*+\)|<(?!h[12])[^<>]*+>|\s++)*+")


def read_notebook(text: str, name: str) -> Manuscript:
    notebook: Any = parse_json(text)
    with reading("a notebook"):
        texts = list(filter(None, map(_to_markdown, notebook["cells"])))
    # Imports, a licence and a cover often stand above the title. A raw cell holds front matter.
    for place, cell in enumerate(texts):
        if not cell.startswith(("```", "####")) and (words := _PICTURES.sub("", cell, count=1)):
            if re.match(r"#|\*\*[^*\n]++\*\*$|---|<h|.*\n===", words):
                texts.insert(0, texts.pop(place))
            break
    return read_markdown("\n\n".join(texts), name)


def _to_markdown(cell: dict[str, Any]) -> str:
    source = "".join(cell.get("source") or "").replace("\r\n", "\n").strip("\n")
    if not source or re.search("remove.cell", str(cell.get("metadata"))):
        return ""
    if cell["cell_type"] != "code":
        return _BADGE.sub("", source).strip()
    kinds = (" ".join(output.get("data", ())) for output in cell.get("outputs") or ())
    charts = [_CHART for each in kinds if "image/" in each]
    return "\n\n".join([f"{fence(source, 3)}\n{source}\n{fence(source, 3)}", *charts])
