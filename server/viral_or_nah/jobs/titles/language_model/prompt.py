"""What the model is asked to write, and how its reply is read."""

import re
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated

from pydantic import Field
from pydantic_core import from_json

from viral_or_nah.core.display import printable
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Block, Text, UserRecord
from viral_or_nah.core.record import Record
from viral_or_nah.jobs.progress import Track
from viral_or_nah.jobs.titles.language_model.chat import CutShortError, chat
from viral_or_nah.jobs.titles.language_model.connection import NoAnswerError
from viral_or_nah.jobs.titles.language_model.local import LanguageModel

# About 1,500 tokens. Ollama cuts a prompt that is past its context, and does not say so.
MOST_CHARACTERS = 6000

# The request comes last, where it survives such a cut.
_PROMPT = """Here is the draft of a story for Medium.

<draft>
{draft}
</draft>

Write 8 different titles for it, each of 4 to 12 words, and 4 different subtitles, each one \
sentence of at most 20 words. Be specific, and write in the author's own voice. Say only what the \
draft says: add no number, name or promise. No clickbait.
Answer in JSON: {{"titles": ["..."], "subtitles": ["..."]}}"""
_SCHEMA = {
    "type": "object",
    "properties": {
        name: {"type": "array", "items": {"type": "string"}, "minItems": 1, "maxItems": most}
        for name, most in (("titles", 8), ("subtitles", 4))
    },
    "required": ["titles", "subtitles"],
}
_SHORTENED = (
    "The draft is longer than a small model's context, so {} read its opening, "
    "its headings and its ending."
)
_THINKING = re.compile(r"<think>.*?(?:</think>|$)", re.DOTALL)
_LISTED = re.compile(r"^\s*(?:\d+[.)]|[-*•]) +(.+)", re.MULTILINE)
_SUBTITLES = re.compile(r"^\W*subtitles\W*$", re.MULTILINE | re.IGNORECASE)
_WRAPPED = re.compile(r'^[*#\s]*(?:["“]([^"“”]*)["”]|(.*?))[*\s]*$')
_MOST_LINES, _LONGEST_LINE = 12, 300


_Lines = Annotated[
    list[Annotated[Text, Field(max_length=_LONGEST_LINE)]], Field(max_length=_MOST_LINES)
]


class Proposals(UserRecord):
    by: Text = Field(default="a language model", max_length=_LONGEST_LINE)
    titles: _Lines = Field(default_factory=list)
    subtitles: _Lines = Field(default_factory=list)


class LanguageModelResult(Record):
    name: str
    written: Proposals | None = None
    """All that it wrote, unchecked. None if it was not asked, or failed."""
    message: str | None = None
    """What went wrong, or what the writer should know of how it went."""


class _Reply(Record):
    titles: list[str]
    subtitles: list[str] = Field(default_factory=list)


def ask(model: LanguageModel, document: Document, track: Track) -> LanguageModelResult:
    name, blocks = model.name, document.measurements.blocks
    if not document.prose:
        return LanguageModelResult(name=name, message=f"There is no story yet for {name} to read.")
    try:
        written = ask_for_titles(model, blocks, track)
    except NoAnswerError as error:
        return LanguageModelResult(name=name, message=str(error))
    message = _SHORTENED.format(name) if len(_prose(blocks)) > MOST_CHARACTERS else None
    return LanguageModelResult(name=name, written=written, message=message)


def ask_for_titles(model: LanguageModel, blocks: Sequence[Block], track: Track) -> Proposals:
    """Raises NoAnswerError, with the reason."""
    reply = ""
    failure = f"The reply from {model.name} was not a list of titles. Try again, or a larger model."
    try:
        with closing(chat(model, _PROMPT.format(draft=excerpt(blocks)), _SCHEMA)) as pieces:
            reply = next(filter(None, track(pieces, f"{model.name} is reading the draft")), "")
            for piece in track(pieces, f"{model.name} is writing"):
                reply += piece
    except CutShortError as error:
        failure = str(error)
        reply = reply if "{" in reply else reply.rpartition("\n")[0]  # less a list's last line
    written = _read(_THINKING.sub("", reply))
    if not written.titles:
        raise NoAnswerError(failure)
    return Proposals(
        by=model.name[:_LONGEST_LINE],
        titles=_tidy(written.titles),
        subtitles=_tidy(written.subtitles),
    )


def excerpt(blocks: Sequence[Block]) -> str:
    """The whole story or, if it is too long, its opening, its headings and its ending."""
    whole = _prose(blocks)
    if len(whole) <= MOST_CHARACTERS:
        return whole
    share = MOST_CHARACTERS // 6
    opening, middle, ending = whole[: 4 * share], whole[4 * share : -share], whole[-share:]
    headings = "\n".join(re.findall("^## .*", middle, re.MULTILINE))[:share]
    return f"{opening.rpartition(' ')[0]} …\n\n{headings}\n\n… {ending.partition(' ')[2]}"


def _prose(blocks: Sequence[Block]) -> str:
    marks = {"heading": "## ", "list_item": "- ", "quote": "> ", "paragraph": ""}
    return "\n\n".join(marks[block.type] + block.text for block in blocks if block.type in marks)


def _read(reply: str) -> _Reply:
    """A server that cannot hold a model to JSON lets it chat around it, or write a list."""
    try:
        fields = reply[reply.index("{") : reply.rfind("}") + 1 or None]
        return _Reply.model_validate(from_json(fields, allow_partial=True))
    except ValueError:
        titles, *subtitles = _SUBTITLES.split(reply)
        return _Reply(titles=_LISTED.findall(titles), subtitles=_LISTED.findall("".join(subtitles)))


def _tidy(lines: Sequence[str]) -> list[str]:
    short = (printable(line) for line in lines[:_MOST_LINES] if len(line) <= _LONGEST_LINE)
    return [_WRAPPED.sub(r"\1\2", line) for line in short]
