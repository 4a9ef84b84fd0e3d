"""A story in Markdown or plain text, with or without front matter in YAML, TOML or JSON."""

import html
import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import replace

import yaml

from viral_or_nah.core.document.html import check_length
from viral_or_nah.core.errors import InputError
from viral_or_nah.core.limits import MAX_TITLE_CHARACTERS
from viral_or_nah.inputs.drafts.headline.split import split_headline
from viral_or_nah.inputs.drafts.outcomes import Manuscript, Settings
from viral_or_nah.inputs.drafts.rows import parse_settings
from viral_or_nah.inputs.rich_text.to_markdown import image
from viral_or_nah.inputs.tables.columns import simplify

Fields = Mapping[str, object]

_FENCED = re.compile(
    r"\s*+(?P<fence>---|\+\+\+|;;;)(?P<language>yaml|toml|json|) *+\n"
    r"(?P<fields>(?:(?:#.*+| *+)\n)*+(?:(?:[\[{]|\"?[\w-]++[\w .\"]*+[:=]).*+\n(?:.*+\n)*?)?)"
    r"(?:(?P=fence)|\.\.\.) *+$",
    re.MULTILINE,
)
_BARE_JSON = re.compile(r'\s*+(?=\{\s*+(?="))(?=[\s\S]{0,5000}?"title"\s*+:)', re.IGNORECASE)
_YAML_ENTRY = re.compile(r"""^["']?(\w[\w -]*+)["']?:(.*+(?:\n(?![\w"']).*+)*+)""", re.MULTILINE)
_YAML_COMMENT = re.compile(r"(?:^|\s)#(?:\s.*+|$)", re.MULTILINE)
_NULLS = ("", "~", "null", "Null", "NULL")
_MOST_CHARACTERS = 20_000  # PyYAML takes a few seconds a megabyte

# Google Docs saves a picture inside its Markdown, as megabytes of letters.
_EMBEDDED_IMAGE = re.compile(r"data:image/[\w+]++;base64,[\w+/=]++")
_MARKS = re.compile(
    r"\A\s*+(?:---\n\w++:|\+\+\+\n|\{\s*+\"|#[A-Z][a-z]*+ )|^#{1,6} \S|^```"
    r"|!\[[^\[\]\n]*+\][(\[]|!\[\[|\]\(https?://",
    re.MULTILINE,
)
_EMPHASIS = re.compile(r"</?(?:b|i|em|strong|code|span|small|sup|sub|mark|u)\b[^<>]*+>|`")
_STARS = re.compile(r"(?<![\w*])(\*\*?)(\w[^*]*+)(?<! )\1(?![\w*])")
_COVER = re.compile(
    r"(?:cover|featured?|hero|header|banner|main|lead|post|og|social|overlay|preview|)"
    r"(?:images?|img|photos?|picture)(?:url|path|src)?|cover|banner|hero|thumbnail|teaser|feature"
)
_COVER_FILE = ("src", "url", "path", "file", "filename")
_HOLDERS = ("header", "extra", "params")  # where themes keep their own fields
_SUBTITLES = ("subtitle", "subheading", "subhead", "dek", "standfirst", "description")
_OUR_SETTINGS = ("publication", "inpublication", "usualclaps", "minutes")


def read_markdown(text: str, name: str = "") -> Manuscript:
    try:
        fields, end = _front_matter(text := shorten_images(text))
    except (ValueError, RecursionError) as error:
        raise InputError(f"The front matter cannot be read: {error}") from None
    return with_fields(_simplified(fields), text[end:], name)


def read_text(text: str, name: str = "") -> Manuscript:
    """Unless it is plainly Markdown, it may have lost its pictures, links and headings."""
    return replace(read_markdown(text, name), complete=looks_like_markdown(text))


def shorten_images(markdown: str) -> str:
    return check_length(_EMBEDDED_IMAGE.sub("image", markdown))


def looks_like_markdown(text: str) -> bool:
    return bool(_MARKS.search(text))


def with_fields(fields: Fields, body: str, name: str = "") -> Manuscript:
    """`fields` are those of front matter, or of a post in an export."""
    for holder in _HOLDERS:
        fields = {**_simplified(fields.get(holder)), **fields}
    subtitles = (_plain(fields.get(key)) for key in _SUBTITLES)
    subtitle = next((text for text in subtitles if 0 < len(text) <= MAX_TITLE_CHARACTERS), "")
    body = "\n\n".join(filter(None, [_cover(fields, body), body.strip("\n")]))
    story = split_headline(body, _plain(fields.get("title")), subtitle, name)
    return replace(story, settings=_settings(fields))


def _front_matter(text: str) -> tuple[object, int]:
    """Its fields, and where it ends."""
    if found := _FENCED.match(text):
        source = found["fields"]
        if found["fence"] == "+++" or found["language"] == "toml":
            return tomllib.loads(source), found.end()
        if source.lstrip().startswith("{"):
            return json.loads(source), found.end()
        if found["fence"] == ";;;":
            return json.loads(f"{{{source}}}"), found.end()
        entries = dict(_YAML_ENTRY.findall(source[:_MOST_CHARACTERS]))
        # A story may open with a rule, and then a line such as "Note: this is long".
        is_rule = source.startswith("\n") and "title" not in map(simplify, entries)
        if (entries and not is_rule) or not source.strip():
            return {name: _yaml_value(name, value) for name, value in entries.items()}, found.end()
    elif start := _BARE_JSON.match(text):
        return json.JSONDecoder().raw_decode(text, start.end())
    return {}, 0


def _yaml_value(name: str, source: str) -> object:
    """Each entry is parsed alone, so that a broken one spoils no other and aliases cannot pile up.

    People leave a colon or a "#1" unquoted in a title, which is then taken as typed.
    """
    typed = " ".join(_YAML_COMMENT.sub("", source).split())
    try:
        # The base loader builds only strings, lists and dicts: "title: No" is not False.
        value = yaml.load(f"value: {source}", Loader=yaml.BaseLoader)["value"]
    except (yaml.YAMLError, ValueError, RecursionError):
        return typed
    if simplify(name).endswith("title") and not typed.startswith(('"', "'", ">", "|", "&")):
        value = typed
    return None if value in _NULLS else value


def _plain(value: object) -> str:
    if isinstance(value, bool | list | dict | None):
        return ""
    text = _EMPHASIS.sub("", re.sub("<br ?/?>", " ", str(value)))
    return " ".join(html.unescape(_STARS.sub(r"\2", text)).split())


def _cover(fields: Fields, body: str) -> str:
    """The cover picture as Markdown, unless the body shows it too."""
    for key in filter(_COVER.fullmatch, fields):
        value = fields[key]
        value = value[0] if isinstance(value, list) and value else value
        inner = _simplified(value)
        named = (inner[key] for key in inner if key in _COVER_FILE or _COVER.fullmatch(key))
        # "feature: true" is a switch, and "banner: Sale" a text.
        for file in (f for f in (value, *named) if isinstance(f, str) and re.search(r"\.\w|/", f)):
            if file in body:
                return ""
            alt = _plain(inner.get("alt") or fields.get(f"{key}alt"))
            # Themes name a cover's alt text in many ways, so without one it is left unknown.
            return image(alt, file) if alt else f'<img src="{html.escape(file)}">'
    return ""


def _settings(fields: Fields) -> Settings:
    """A slip in a key of ours is reported. "readingTime: true" is a theme's, and is ignored."""
    settings: dict[str, object] = {}
    for key in sorted(fields, key=lambda key: key in _OUR_SETTINGS):
        try:
            if not isinstance(fields[key], list | dict):
                settings |= parse_settings({key: fields[key]})
        except InputError:
            if key in _OUR_SETTINGS:
                raise
    return settings


def _simplified(value: object) -> Fields:
    return {simplify(key): each for key, each in value.items()} if isinstance(value, dict) else {}
