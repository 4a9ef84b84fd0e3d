"""A Word document, by way of HTML."""

import re
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

import mammoth
import mammoth.transforms

from viral_or_nah.core.limits import MAX_WORD_XML_BYTES
from viral_or_nah.inputs.drafts.outcomes import Manuscript
from viral_or_nah.inputs.drafts.web_page import read_page
from viral_or_nah.inputs.files import office_xml, reading
from viral_or_nah.inputs.rich_text.formulas import tex_of_word
from viral_or_nah.inputs.rich_text.page import parse_page
from viral_or_nah.inputs.rich_text.rich_blocks import MONOSPACE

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
r.OurEquation => tex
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
_TEXT_PART = re.compile(r"word/(?:document\d*|footnotes|endnotes)\.xml")
_PLAIN_WRAPPERS = ("fldSimple", "dir", "bdo", "ruby", "rubyBase", "oMathPara")
_LINK_OPTIONS = re.compile(r'(?<=") +\\[lot] .*')  # Mammoth would take them for the address


def read_word(data: bytes, name: str) -> Manuscript:
    with reading("a Word document"):
        html = mammoth.convert_to_html(
            office_xml(data, MAX_WORD_XML_BYTES, _restate),
            style_map=_STYLES + _SIZES,
            include_embedded_style_map=False,
            transform_document=mammoth.transforms.run(_with_looks_as_style),
            convert_image=mammoth.images.img_element(lambda image: {}),
        ).value
    return read_page(parse_page(html), name)


def _restate(parts: dict[str, bytes]) -> None:
    """Mammoth drops some of Word's elements and shows hidden ones, so put them in its terms."""
    styles = fromstring(parts.get("word/styles.xml", b"<none/>"))
    for name in filter(_TEXT_PART.fullmatch, parts):
        root = fromstring(parts[name])
        w = root.tag[: root.tag.index("}") + 1]  # Word's namespace, of which there are two
        hidden = {style.get(f"{w}styleId") for style in styles if _is_hidden(style, w)}
        for element in list(root.iter()):
            _restate_element(element, w, hidden)
        parts[name] = tostring(root)


def _restate_element(element: Element, w: str, hidden_styles: set[str | None]) -> None:
    name = element.tag.rpartition("}")[2]
    if name in ("p", "r"):
        style = element.find(f"{w}{name}Pr/{w}{name}Style")
        is_styled_away = style is not None and style.get(f"{w}val") in hidden_styles
        if is_styled_away or _is_hidden(element, w):
            element[:] = element.findall(f"{w}fldChar")  # or a field would lose an end
        elif frame := element.findall(f"{w}pPr/{w}framePr[@{w}dropCap][@{w}dropCap!='none']/.."):
            # A drop cap is a paragraph. With its end marked as deleted, it joins the next.
            frame[0].clear()
            SubElement(SubElement(frame[0], f"{w}rPr"), f"{w}del")
    elif name == "oMath":
        tex = tex_of_word(element)
        element.tag, element[:] = f"{w}r", []
        SubElement(SubElement(element, f"{w}rPr"), f"{w}rStyle", {f"{w}val": "OurEquation"})
        SubElement(element, f"{w}t").text = tex
    elif name == "instrText":
        element.text = _LINK_OPTIONS.sub("", element.text or "")
    elif name in _PLAIN_WRAPPERS:
        element.tag = f"{w}smartTag"
        if instruction := element.get(f"{w}instr"):  # as a field of several runs
            begin, separate, end = (
                Element(f"{w}fldChar", {f"{w}fldCharType": each})
                for each in ("begin", "separate", "end")
            )
            code = Element(f"{w}instrText")
            code.text = _LINK_OPTIONS.sub("", instruction)
            element[:] = [begin, code, separate, *element, end]


def _is_hidden(run_or_style: Element, w: str) -> bool:
    vanish = run_or_style.find(f"{w}rPr/{w}vanish")
    return vanish is not None and vanish.get(f"{w}val") not in ("0", "false", "off")


def _with_looks_as_style(run: Any) -> Any:
    """Mammoth passes on a style's name, but neither a font nor its size."""
    if MONOSPACE.search(run.font or ""):
        return run.copy(style_name="monospace")
    if run.font_size and run.style_name not in ("Strong", "Emphasis"):
        return run.copy(style_name=f"{min(round(run.font_size), _LARGEST_POINTS)}pt")
    return run
