"""A Word document, by way of HTML."""

from typing import Any

import mammoth
import mammoth.transforms

from viral_or_nah.core.limits import MAX_WORD_XML_BYTES
from viral_or_nah.inputs.drafts.story import Story
from viral_or_nah.inputs.drafts.web_page.reader import parse_page, read_page
from viral_or_nah.inputs.files.archives import office_xml, reading
from viral_or_nah.inputs.rich_text.styles import MONOSPACE

_STYLES = """
p[style-name='Title'] => h1.title:fresh
p[style-name='Subtitle'] => p.subtitle:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name='Intense Quote'] => blockquote > p:fresh
p[style-name='Block Text'] => blockquote > p:fresh
p[style-name='Caption'] => figcaption:fresh
p[style-name='Image Caption'] => figcaption:fresh
p[style-name^='List Bullet'] => ul > li:fresh
p[style-name^='List Number'] => ol > li:fresh
p[style-name^='Code'] => pre:separator('\\n')
p[style-name='Source Code'] => pre:separator('\\n')
p[style-name='HTML Preformatted'] => pre:separator('\\n')
p[style-name^='toc '] => !
r[style-name='Emphasis'] => em
r[style-name='Verbatim Char'] => code
r[style-name='HTML Code'] => code
r[style-name='monospace'] => span[style='font-family:monospace']
"""
_LARGEST_POINTS = 28
_SIZES = "\n".join(
    f"r[style-name='{points}pt'] => span[style='font-size:{points}pt']"
    for points in range(12, _LARGEST_POINTS + 1)
)


def read_word(data: bytes, name: str) -> Story:
    with reading("a Word document"):
        html = mammoth.convert_to_html(
            office_xml(data, MAX_WORD_XML_BYTES),
            style_map=_STYLES + _SIZES,
            include_embedded_style_map=False,
            transform_document=mammoth.transforms.run(_with_looks_as_style),
            convert_image=mammoth.images.img_element(lambda image: {}),
        ).value
    return read_page(parse_page(html), name)


def _with_looks_as_style(run: Any) -> Any:
    """Mammoth passes on a style's name, but neither a font nor its size."""
    if MONOSPACE.search(run.font or ""):
        return run.copy(style_name="monospace")
    if run.font_size and run.style_name not in ("Strong", "Emphasis"):
        return run.copy(style_name=f"{min(round(run.font_size), _LARGEST_POINTS)}pt")
    return run
