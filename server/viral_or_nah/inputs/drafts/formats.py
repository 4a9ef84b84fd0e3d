"""What a file's name, or else its start, says of it: its format, and perhaps its title."""

import re
import unicodedata
from pathlib import PurePath

from viral_or_nah.core.errors import InputError

_READ = {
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
# These are not read. A draft may well be one, so a folder or a zip reports them.
_DOCUMENTS = {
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
_UNREAD = {end: name for name, ends in (_DOCUMENTS | _ASSETS).items() for end in ends.split()}
_SUFFIX = re.compile(r"\.(?!v\d)[a-z][a-z\d]{0,9}")  # not the end of "Dr. Who" or "essay.v2"
_UNREAD_STARTS = {
    ".pdf": re.compile(rb"%PDF-"),
    ".rtf": re.compile(rb"\{\\rtf"),
    ".doc": re.compile(rb"\xd0\xcf\x11\xe0"),
    ".tex": re.compile(rb"(?:\s++|%[^\n]*+)*+\\documentclass"),
}
_STARTS = {
    "json": re.compile(r'\s*+(?:\[\s*+)?\{\s*+["}](?![\s\S]*\n\}\s*+[^\s{\],])'),
    "html": re.compile(
        r"\s*+(?:<\?xml[^<>]*+>\s*+)?<(?:!doctype|html|head|meta|body|article|section|h1|p>)", re.I
    ),
    "xml": re.compile(r"\s*+<(?:\?xml|rss)"),
}
_DATE = re.compile(r"\d{4}-?\d\d-?\d\d(?:\d{4})?[ _–-]++")
# Notion's id, or what a second download or a revision adds.
_TRAILER = re.compile(
    r"(?: [0-9a-f]{32}| ?\(\d++\)|(?: - | \(|_)(?:copy|draft|final|v\d++)\)?| v\d++)++$",
    re.IGNORECASE,
)
_WORKING_NAME = re.compile(
    r"^(?:untitled|new (?:text |microsoft word )?(?:document|note|file))\b"
    r"|\b(?:draft|final|copy|wip|notes?"
    r"|essay|article|post|story|chapter|part|version|doc(?:ument)?)(?: \d++)?$",
    re.IGNORECASE,
)


def format_of(name: str) -> str | None:
    return _FORMATS.get(_suffix(name))


def format_by_start(text: str) -> str:
    return next((name for name, start in _STARTS.items() if start.match(text)), "text")


def could_be_draft(name: str) -> bool:
    return bool(format_of(name)) or _UNREAD.get(_suffix(name)) in _DOCUMENTS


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


def title_in_name(source: str) -> str:
    """Empty for a name such as "essay final.docx" or "my-notes.md", which is only a label."""
    stem = unicodedata.normalize("NFC", PurePath(source).stem)[:300]
    dated = _DATE.match(stem)
    title = _TRAILER.sub("", stem[dated.end() :] if dated else stem)
    if " " not in title:
        if not (dated or title[:1].isupper()):
            return ""
        title = re.sub("[-_]+", " ", title)  # as Jekyll does for a post with no title
        title = re.sub(r"^\w|\bi\b", lambda letter: letter[0].upper(), title)
    words = title.split()
    is_label = not words[1:] or (len(words) < 5 and _WORKING_NAME.search(title))
    return "" if is_label else " ".join(words)


def _suffix(name: str) -> str:
    return PurePath(name).suffix.lower()
