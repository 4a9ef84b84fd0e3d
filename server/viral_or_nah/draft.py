"""A Draft: what a writer has so far, as the API and every reader deliver it."""

from typing import Literal

from pydantic import Field, ValidationError

from viral_or_nah.errors import InputError
from viral_or_nah.record import Record

BlockType = Literal["paragraph", "heading", "quote", "list_item", "code", "image", "embed"]


class Block(Record):
    type: BlockType
    text: str = ""
    """For an image or an embed, its caption."""
    links: int | None = Field(default=None, ge=0)
    """How many links the block holds, where the sender counted them."""


class Draft(Record):
    title: str = ""
    subtitle: str = ""
    body: str | None = None
    """Markdown or plain text. Pasting loses images, links and headings, so they may be unknown."""
    blocks: tuple[Block, ...] | None = None
    """In place of `body`, from a source that knows the story's whole structure."""
    in_publication: bool = False
    usual_claps: float | None = Field(default=None, ge=0)
    minutes: float | None = Field(default=None, gt=0)
    """The planned reading time, used while the text is shorter."""


def parse_draft(fields: object) -> Draft:
    """Check decoded JSON, naming the first field that is wrong."""
    try:
        return Draft.model_validate(fields)
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"])) or "draft"
        raise InputError(f"{place}: {first['msg']}", code="invalid_draft") from None
