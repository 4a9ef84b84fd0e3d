"""A Draft: what a writer has so far, as the API and every reader deliver it."""

import re
from typing import Annotated, Literal, Self, TypeVar
from urllib.parse import unquote

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    ValidationError,
    field_validator,
    model_validator,
)

from viral_or_nah.core import limits
from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.record import Record

BlockType = Literal[
    "paragraph", "heading", "quote", "list_item", "code", "table_row", "image", "embed"
]

_SURROGATE = re.compile("[\ud800-\udfff]")
# Medium and Google Docs send a link by way of their own sites.
_REDIRECT = re.compile(
    r"(?:(?:https?://medium\.com)?/r/?\?url|https://www\.google\.com/url\?q)=([^&#]++)"
)


def _drop_surrogates(value: object) -> object:
    """Half an emoji can arrive in JSON, but could not be written back as UTF-8."""
    return _SURROGATE.sub("", value) if isinstance(value, str) and not value.isascii() else value


def unwrap_address(address: str) -> str:
    redirect = _REDIRECT.match(address)
    return unquote(redirect[1]) if redirect else address


def _shorten(text: str) -> str:
    return text[: limits.MAX_ATTRIBUTE_CHARACTERS]


Text = Annotated[str, BeforeValidator(_drop_surrogates)]
_Address = Annotated[Text, AfterValidator(unwrap_address), AfterValidator(_shorten)]
_Attribute = Annotated[Text, AfterValidator(_shorten)]


class UserRecord(Record):
    """A record written by a user's program, for which null means the same as absent."""

    @model_validator(mode="before")
    @classmethod
    def _drop_nulls(cls, fields: object) -> object:
        if isinstance(fields, dict):
            return {name: value for name, value in fields.items() if value is not None}
        return fields


Payload = TypeVar("Payload", bound=UserRecord)


class Block(UserRecord):
    type: BlockType
    text: Text = ""
    """For an image or an embed, its caption."""
    links: int | None = Field(default=None, ge=0, le=limits.MAX_CHARACTERS)
    """How many links the block holds, where the sender counted them."""
    addresses: tuple[_Address, ...] | None = None
    """Where those links lead, if the sender knows."""
    alt: _Attribute | None = None
    """An image's alt text: empty if it has none, and None if its format cannot say."""
    code: tuple[tuple[int, int], ...] | None = None
    """Where each piece of inline code starts and ends in `text`, in UTF-16 code units."""

    @field_validator("code", mode="before")
    @classmethod
    def _read_pairs(cls, code: object) -> object:
        if not isinstance(code, list):
            return code
        _refuse_past(limits.MAX_WORDS, len(code), "draft", "pieces of code")
        return tuple(tuple(pair) if isinstance(pair, list) else pair for pair in code)

    @field_validator("addresses", mode="before")
    @classmethod
    def _count_addresses_before_reading_them(cls, addresses: object) -> object:
        return _as_tuple(addresses, limits.MAX_LINKS, "links")


class Draft(UserRecord):
    """Making one that is past a limit raises TooLargeError."""

    title: Text = ""
    subtitle: Text = ""
    body: Text | None = None
    """Markdown or plain text. Pasting loses images, links and headings, so they may be unknown."""
    complete: bool = False
    """`body` is the whole story, so an image, link or heading that it lacks is really missing."""
    blocks: tuple[Block, ...] | None = None
    """In place of `body`, from a source that knows the story's whole structure."""
    in_publication: bool = False
    usual_claps: float | None = Field(default=None, ge=0, le=limits.MAX_USUAL_CLAPS)
    taste: str | None = None
    """What this writer's readers have favoured, as their statistics' review gave it."""
    minutes: float | None = Field(default=None, gt=0, le=limits.MAX_MINUTES)
    """The planned reading time, used while the text is shorter."""
    own_words: tuple[_Attribute, ...] = ()
    """The writer's own dictionary. Whatever their capitals, these are never called misspelt."""

    @field_validator("own_words", mode="before")
    @classmethod
    def _count_own_words_before_reading_them(cls, words: object) -> object:
        return _as_tuple(words, limits.MAX_OWN_WORDS, "own words")

    @field_validator("blocks", mode="before")
    @classmethod
    def _count_blocks_before_reading_them(cls, blocks: object) -> object:
        return _as_tuple(blocks, limits.MAX_BLOCKS, "blocks")

    @model_validator(mode="after")
    def _check_whole(self) -> Self:
        if self.body and self.blocks:
            raise InputError("Send either body or blocks, not both.", code="invalid_draft")
        _refuse_past(limits.MAX_TITLE_CHARACTERS, len(self.title), "title", "characters")
        _refuse_past(limits.MAX_TITLE_CHARACTERS, len(self.subtitle), "subtitle", "characters")
        texts = [block.text for block in self.blocks] if self.blocks else [self.body or ""]
        _refuse_past(limits.MAX_CHARACTERS, sum(map(len, texts)), "draft", "characters")
        _refuse_past(limits.MAX_WORDS, sum(len(text.split()) for text in texts), "draft", "words")
        addresses = sum(len(block.addresses or ()) for block in self.blocks or ())
        _refuse_past(limits.MAX_LINKS, addresses, "draft", "links")
        return self


def _as_tuple(items: object, limit: int, unit: str) -> object:
    if not isinstance(items, list | tuple):
        return items
    _refuse_past(limit, len(items), "draft", unit)
    return tuple(items)


def _refuse_past(limit: int, count: int, part: str, unit: str) -> None:
    if count > limit:
        raise TooLargeError(f"The {part} has {count:,} {unit}; the limit is {limit:,}.")


# Pydantic's own wording for these speaks of Python's types.
_JSON_WORDING = {
    "model_type": "Input should be a JSON object",
    "tuple_type": "Input should be a list",
}


def parse_draft(fields: object) -> Draft:
    return parse_record(Draft, fields, "draft")


def parse_record(record: type[Payload], fields: object, name: str) -> Payload:
    """Check decoded JSON, naming the first field that is wrong."""
    try:
        return record.model_validate(fields, strict=True)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or name
        problem = _JSON_WORDING.get(first["type"], first["msg"])
        raise InputError(f"{place}: {problem}", code=f"invalid_{name}") from None
