"""Which format a file is in, by its name or, where that says nothing, by how it starts."""

import re
from pathlib import PurePath
from typing import Literal

from viral_or_nah.core.errors import InputError

Format = Literal["markdown", "text", "html", "word", "notebook", "json", "xml", "table", "zip"]

_READ: dict[Format, str] = {
    "markdown": ".md .markdown .mdown .mkd .mdx .qmd .rmd",
    "text": ".txt .text",
    "html": ".html .htm .xhtml",
    "word": ".docx .docm",
    "notebook": ".ipynb",
    "json": ".json .jsonl .ndjson",
    "xml": ".xml .wxr .rss",
    "table": ".csv .tsv .xlsx .parquet .xls .ods .numbers",
    "zip": ".zip",
}
# A draft may well be one of these, so a folder or a zip reports them.
_UNREAD_DOCUMENTS = {
    "a PDF": ".pdf",
    "an old Word file": ".doc",
    "an OpenDocument file": ".odt .fodt",
    "a Pages file": ".pages",
    "a Rich Text (RTF) file": ".rtf",
    "a LaTeX file": ".tex .latex",
    "a Typst file": ".typ",
    "a reStructuredText file": ".rst",
    "an AsciiDoc file": ".adoc .asciidoc",
    "an Org file": ".org",
    "a Textile file": ".textile",
    "an EPUB book": ".epub",
    "an Evernote export": ".enex",
    "a shortcut to a Google Doc": ".gdoc",
    "a web archive": ".mhtml .mht .webarchive",
    "an email": ".eml",
    "an archive other than a zip": ".7z .rar .tar .gz .tgz",
}
_ASSETS = {
    "a picture": ".png .jpg .jpeg .gif .webp .avif .svg .heic .tif .tiff .bmp .ico",
    "a recording": ".mp3 .m4a .wav .mp4 .mov .webm",
    "a font": ".woff .woff2 .ttf .otf",
    "a style sheet": ".css .scss .sass .less",
    "a program's source code": ".js .mjs .jsx .ts .tsx .py .rb .go .rs .java .c .php .sh .sql",
    "a file of settings": ".yml .yaml .toml .ini .lock",
}
_FORMATS = {suffix: name for name, suffixes in _READ.items() for suffix in suffixes.split()}
_UNREAD = {
    suffix: name
    for name, suffixes in (_UNREAD_DOCUMENTS | _ASSETS).items()
    for suffix in suffixes.split()
}
_SUFFIX = re.compile(r"\.(?!v\d)[a-z][a-z\d]{0,9}")  # not the end of "Dr. Who" or "essay.v2"
_UNREAD_STARTS = {
    ".pdf": re.compile(rb"%PDF-"),
    ".rtf": re.compile(rb"\{\\rtf"),
    ".doc": re.compile(rb"\xd0\xcf\x11\xe0"),
    ".tex": re.compile(rb"(?:\s++|%[^\n]*+)*+\\documentclass"),
}
_STARTS: dict[Format, re.Pattern[str]] = {
    "json": re.compile(r'\s*+(?:\[\s*+)?\{\s*+["}](?![\s\S]*\n\}\s*+[^\s{\],])'),
    "html": re.compile(
        r"\s*+(?:<\?xml[^<>]*+>\s*+)?<(?:!doctype|html|head|meta|body|article|section|h1|p>)", re.I
    ),
    "xml": re.compile(r"\s*+<(?:\?xml|rss)"),
}


def format_of(name: str) -> Format | None:
    return _FORMATS.get(_suffix(name))


def format_by_start(text: str) -> Format:
    return next((name for name, start in _STARTS.items() if start.match(text)), "text")


def could_be_draft(name: str) -> bool:
    return bool(format_of(name)) or _UNREAD.get(_suffix(name)) in _UNREAD_DOCUMENTS


def is_asset(name: str) -> bool:
    """Something that is kept beside drafts, and is never one."""
    return _UNREAD.get(_suffix(name)) in _ASSETS


def refuse_unread_format(name: str, data: bytes) -> None:
    suffix = _suffix(name)
    if format_of(name) in (None, "text", "markdown", "html"):
        suffix = next((each for each, start in _UNREAD_STARTS.items() if start.match(data)), suffix)
    if suffix not in _FORMATS and _SUFFIX.fullmatch(suffix):
        kind = _UNREAD.get(suffix, f"a {suffix} file")
        raise InputError(
            f"This is {kind}, which is not read. Save the story as .docx, HTML, Markdown or text."
        )


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()
