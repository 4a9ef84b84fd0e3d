"""Rewrite what Obsidian, Jekyll, Hugo, MDX and WordPress add to Markdown, outside its code.

Their pictures become images, and their comments and directives go, since no reader sees them.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from html import escape
from urllib.parse import quote

from viral_or_nah.core.document.html import LEVEL_SIGNS, RAISED_SIGNS
from viral_or_nah.core.document.line_breaks import FENCED_CODE, meant_breaks, unindented_prose
from viral_or_nah.core.document.roles import CREDIT, FORMULA
from viral_or_nah.core.document.source import Edit, Source

INLINE_START = "<wbr>"
"""A tag that shows nothing. Markdown is read after it, as it is not after `<figure>`."""

_CODE = rf"{FENCED_CODE}|(?<![`\\])(?P<ticks>`{{1,3}}+)[^\n]{{1,300}}?(?P=ticks)"
_PICTURE_FILE = re.compile(r"[^\s\"'={}]*+(?<=\.png|\.jpg|jpeg|\.gif|webp|\.svg|avif|heic)", re.I)
_PICTURE_TAG = re.compile(r"img|image|fig(?:ure)?\b|picture|photo|gallery", re.IGNORECASE)
_EMBED_TAG = re.compile(r"youtube|vimeo|video|audio|gist|tweet|twitter|instagram|embed", re.I)
_CODE_TAG = re.compile(r"/?(?:end)?(?:highlight|codeblock|sourcecode)")
_ATTRIBUTE = re.compile(r"""\b(\w++)[=:] ?\{?(?:"([^"]*+)"|'([^']*+)'|([^\s}]++))""")
_BREAK = re.compile(r"\s++|\((?=\w++=)")
_RAISED = str.maketrans(LEVEL_SIGNS, RAISED_SIGNS)
_MOST_IN_GALLERY = 50


@dataclass(frozen=True)
class _Dialect:
    sign: str
    """Text without which the pattern cannot match, and which is far quicker to look for."""
    pattern: str
    rewrite: str | Callable[[re.Match[str]], str | list[Edit]]

    def edits(self, text: str) -> Iterator[Edit]:
        if self.sign not in text or not self._alone.search(f"\n{text}"):
            return
        for found in self._beside_code.finditer(text):
            if not (found["fence"] or found["ticks"]):
                rewrite = self.rewrite
                new = found.expand(rewrite) if isinstance(rewrite, str) else rewrite(found)
                yield from [(*found.span(), new)] if isinstance(new, str) else new

    @cached_property
    def _alone(self) -> re.Pattern[str]:
        """A search can leap to a line end, but would try "^" at every letter."""
        return re.compile(re.sub(r"^\^", r"\\n", self.pattern), re.MULTILINE)

    @cached_property
    def _beside_code(self) -> re.Pattern[str]:
        return re.compile(f"{_CODE}|{self.pattern}", re.MULTILINE)


def to_common_markdown(source: Source) -> None:
    source.text = source.text.replace("\u00a0", " ")  # it would spoil a "# " or "- "
    steps = (_line_ends, *(each.edits for each in _DIALECTS), unindented_prose, meant_breaks)
    for find_edits in (*steps, _CAPTIONS.edits):
        if edits := list(find_edits(source.text)):
            source.edit(edits)


def _line_ends(text: str) -> Iterator[Edit]:
    if text.startswith("\ufeff"):
        yield 0, 1, ""
    if "\r" in text:
        yield from ((*end.span(), "\n") for end in re.finditer(r"\r\n?", text))


def _formula(found: re.Match[str]) -> str:
    """TeX keeps the marks that Markdown would take for its own."""
    return re.sub(r"[\\*_\[\]<`]|^[-+=#>]", r"\\\g<0>", found[0], flags=re.MULTILINE)


def _captioned(found: re.Match[str]) -> list[Edit]:
    start, end = next(found.span(name) for name in ("beside", "below", "credit") if found[name])
    return [
        (found.start(), found.start(), f"{INLINE_START}<figure>"),
        (found.end("image"), start, "<figcaption>"),
        (end, found.end(), "</figcaption></figure>"),
    ]


def _tag(found: re.Match[str]) -> str:
    """A Liquid tag, a Hugo or WordPress shortcode, or a component."""
    name, _, arguments = _BREAK.sub(" ", found["tag"].strip("-/ \n")).partition(" ")
    if name in ("include", "include_cached"):
        name, _, arguments = arguments.partition(" ")
    named = {key: "".join(values) for key, *values in _ATTRIBUTE.findall(arguments)}
    if _CODE_TAG.fullmatch(name):
        return "\n```\n"
    if _PICTURE_TAG.search(name) and not (name.startswith("end") or "/" in found[0][:6]):
        return _figure(named, arguments) * min(
            named.get("ids", "").count(",") + 1, _MOST_IN_GALLERY
        )
    if _EMBED_TAG.search(name) and arguments:
        return f'\n\n<iframe src="{escape(named.get("src", arguments))}"></iframe>\n\n'
    return ""


def _figure(named: dict[str, str], arguments: str) -> str:
    files = filter(_PICTURE_FILE.fullmatch, re.split(r"[\s\"'=]", arguments))
    source = escape(named.get("src") or next(files, "image"))
    alt = f' alt="{escape(named["alt"])}"' if "alt" in named else ""
    caption = escape(named.get("caption") or named.get("title") or "")
    return f'\n\n<figure><img src="{source}"{alt}><figcaption>{caption}</figcaption></figure>\n\n'


def _component(found: re.Match[str]) -> str:
    """Anything else in angle brackets is the writer's text, such as "<Insert name>"."""
    is_component = found[0].startswith("</") or found[0].endswith("/>") or "=" in found[0]
    name = found["tag"].split()[0]
    is_closed = found.string.find(f"</{name}>", found.end(), found.end() + 5000) >= 0
    return _tag(found) if is_component or is_closed else found[0]


def _obsidian_embed(found: re.Match[str]) -> str:
    name, *labels = found["target"].split("|")
    address = quote(name.partition("#")[0].strip())
    if not _PICTURE_FILE.fullmatch(address):
        return f'<iframe src="{address}"></iframe>'
    alt = " ".join(label for label in labels if not label.replace("x", "").strip().isdigit())
    return f"![{alt}]({address})"


def _wordpress_caption(found: re.Match[str]) -> str:
    caption = found["caption"].strip().replace("*", "")
    return f"\n\n{found['image']}\n*{caption}*\n\n" if caption else found["image"]


def _between(opening: str, closing: str) -> str:
    """It gives up at the next opening, so that many unclosed ones still take linear time."""
    return rf"{opening}(?:(?!{opening}|{closing})[\s\S])*+{closing}"


def _without_spaces(found: re.Match[str]) -> str:
    return f"]({quote(found['address'], safe='/:%?=&#')})"


_TARGET = r"(?:\((?:[^()]|\([^()]*+\))*+\)|\[[^\[\]]*+\])"
_IMAGE = rf"\[?!\[[^\[\]]*+\]{_TARGET}(?:\]{_TARGET})?|(?:<a [^<>]*+>)?<img [^<>]*+>(?:</a>)?"
_PROPERTIES = r"""(?:[^<>{"]|"[^"<]*+"|\{(?:[^{}]|\{[^{}]*+\})*+\})*+"""
_DIALECTS = (
    # Comments. A "%%" that is joined to a word is a notebook's magic, or a percent sign.
    _Dialect("%%", r"(?<![\d%])" + _between("%%", "%%") + r"(?![a-z])", ""),
    _Dialect("endcomment", _between(r"\{%-? ?comment ?-?%\}", r"\{%-? ?endcomment ?-?%\}"), ""),
    _Dialect("{/*", _between(r"\{\{?/\*", r"\*/\}\}?"), ""),
    _Dialect("$", FORMULA, _formula),
    _Dialect(
        "<sup>", r"<sup>(?P<power>[-−]?\d++)</sup>", lambda up: up["power"].translate(_RAISED)
    ),
    # Obsidian
    _Dialect("![[", r"!\[\[(?P<target>[^\[\]\n]++)\]\]", _obsidian_embed),
    _Dialect("[[", r"(?<!\w)\[\[[^\[\]|\n]++\|(?P<label>[^\[\]\n]++)\]\]", r"\g<label>"),
    _Dialect("[!", r"^> ?\[!\w++\][+-]?", ">"),
    # Jekyll and Hugo. A tag in the middle of a sentence is being written about.
    _Dialect("]({", r"\]\((?P<address>\{[{%][^()\n]*+)\)", _without_spaces),
    _Dialect("raw %}", r"\{% (?:end)?raw %\}", ""),
    _Dialect("{%", r"^ {0,3}\{%(?P<tag>(?:[^%{]|%(?!\})|\{(?!%))++)%\}", _tag),
    _Dialect("{{", r"\{\{[<%](?P<tag>(?:[^>%{]|[>%](?!\}\}))++)[>%]\}\}", _tag),
    _Dialect("{{ ", r"^\{\{ (?P<tag>\w++\(\w++=[^{}]*+)\}\}$", _tag),  # Zola
    _Dialect(" {#", r" \{#[\w-]++\}$", ""),
    _Dialect("{:", r"\{:[^{}\n]*+\}", ""),
    _Dialect("){", r"(?<=\))\{ ?(?:[.#]|[\w-]++=)[^{}\n]*+\}", ""),
    _Dialect(":::", r"^:::[^\n]*+", ""),
    # MDX
    _Dialect("import ", r"""^import (?:[\w*, ]{0,99}?(?:\{[^{}]*+\})? from )?["'][^\n]*+""", ""),
    _Dialect("export const ", r"^export const \w++ = [^\n]*+(?:\n[ \t}\])][^\n]*+)*+", ""),
    _Dialect("<", rf"^ {{0,3}}<(?P<tag>/?[A-Z][a-z][\w.]*+{_PROPERTIES})>", _component),
    _Dialect("src={", rf"<(?P<tag>img(?=\s[^<>]*?src=\{{){_PROPERTIES})>", _tag),
    _Dialect("</", r"</[A-Z][a-z][\w.]*+>$", ""),
    # WordPress
    _Dialect(
        "[/caption]",
        rf"\[caption\b[^\[\]]*+\]\s*+(?P<image>{_IMAGE})"
        r"(?P<caption>(?:(?!\[/?caption)[\s\S])*+)\[/caption\]",
        _wordpress_caption,
    ),
    _Dialect(
        "[/embed]",
        r"\[embed[^\[\]]*+\](?P<url>[^\s\[\"<>]*+)\[/embed\]",
        r'\n\n<iframe src="\g<url>"></iframe>\n\n',
    ),
    _Dialect("[gallery]", r"^\[(?P<tag>gallery)\]$", _tag),
    _Dialect(
        "=", r"^\[(?P<tag>(?:gallery|video|audio|youtube) \w++=[^\[\]]*+)\](?:\[/\w++\])?", _tag
    ),
    # Bullets that were typed, or pasted from a word processor as text.
    *(_Dialect(bullet, rf"^ ?{bullet}[ \t]++", "- ") for bullet in "•·"),
    # Slips that other editors forgive: a space in a picture's name, and none after a heading's #.
    _Dialect(
        "![",
        r"""\]\((?P<address>[^\s()<"]++ [^\n()"]*?\.(?:png|jpe?g|gif|webp))\)""",
        _without_spaces,
    ),
    _Dialect(
        "#", r"^(?P<marks>#{2,6}+(?=\w)|#(?=[A-Z][a-z’']*+[ ,:][^#\n]*+(?<!\.)$))", r"\g<marks> "
    ),
)

# Markdown has no captions. Writers put a credit, or a line in italics, under the picture.
_ITALIC = r"(?:[^*_\n]|\n(?!\n)|(?<=\\)[*_]|(?<=[^\W_])_(?=[^\W_]))"
_CAPTIONS = _Dialect(
    "",
    rf"^(?P<image>{_IMAGE}) *+(?:"
    rf"\n?[*_](?P<beside>{_ITALIC}++)[*_]"
    rf"|\n\n++[*_](?P<below>{_ITALIC}{{1,160}}+)(?<![.!?])[*_]"
    rf"|\n*+(?P<mark>[*_]?)(?P<credit>{CREDIT}.{{1,600}}?)(?P=mark)"
    r") *+(?=\n\n|\n?\Z)",
    _captioned,
)
