"""Ask through the OpenAI-compatible route, and put what goes wrong into a writer's words."""

import json
import re
import time
from collections.abc import Generator, Mapping
from contextlib import closing
from dataclasses import dataclass
from typing import Any

from viral_or_nah.core.display import printable
from viral_or_nah.jobs.titles.language_model import connection
from viral_or_nah.jobs.titles.language_model.connection import NoAnswerError, RefusedError
from viral_or_nah.jobs.titles.language_model.local import LanguageModel, runs_in_the_cloud

_NO_SUCH_ROUTE = (404, 405, 501)
_LONGEST_ERROR = 200
_MOST_TOKENS = 400


class CutShortError(NoAnswerError):
    """The reply broke off. What came before may still be of use."""


@dataclass
class _Ending:
    """How the reply ended, as far as it has been read."""

    reason: str | None = None
    thought: bool = False


def chat(model: LanguageModel, prompt: str, schema: Mapping[str, object]) -> Generator[str]:
    """The reply, piece by piece. A piece is empty while the model is silent."""
    deadline = time.monotonic() + connection.PATIENCE_SECONDS
    request = {
        "model": model.name,
        "messages": [{"role": "user", "content": prompt}],
        "response_format": {
            "type": "json_schema",
            "json_schema": {"name": "titles", "schema": schema},
        },
        "stream": True,
        "temperature": 0.7,
        "max_tokens": _MOST_TOKENS,
        # A model that thinks first would spend them all on that. Each server has its own switch.
        "reasoning_effort": "none",
        "chat_template_kwargs": {"enable_thinking": False},
    }
    try:
        yield from _make_sure_it_runs_here(model, deadline)
        unstreamed, ending, streamed = b"", _Ending(), False
        with closing(connection.post(model, "/v1/chat/completions", request, deadline)) as lines:
            for line in lines:
                is_event = line.startswith(b"data:")
                unstreamed += b"" if is_event else line
                streamed |= is_event
                yield _text_of(line.removeprefix(b"data:"), ending) if is_event else ""
        yield _text_of(unstreamed, ending)
    except RefusedError as refusal:
        raise NoAnswerError(_explain(model, refusal)) from None
    if ending.reason == "length":
        raise CutShortError(_why_too_long(model, ending))
    if streamed and not ending.reason:  # all that Ollama shows of an error in mid-stream
        raise CutShortError(
            f"{model.name} stopped before it had finished. The server's log may say why: "
            "a lack of memory is the usual cause."
        )


def _make_sure_it_runs_here(model: LanguageModel, deadline: float) -> Generator[str]:
    """A cloud model that was copied to another name is still forwarded. Only Ollama can tell."""
    description = b""
    try:
        with closing(connection.post(model, "/api/show", {"model": model.name}, deadline)) as lines:
            for line in lines:
                description += line
                yield ""
    except RefusedError as refusal:
        if refusal.status not in _NO_SUCH_ROUTE:
            raise
    # Searched, not parsed: a description too long to be read whole must not pass for a local one.
    if re.search(rb'"remote_(?:host|model)"\s*:\s*"[^"]', description):
        raise NoAnswerError(runs_in_the_cloud(model.name))


def _text_of(event: bytes, ending: _Ending) -> str:
    match _parsed(event):
        case {"error": _}:
            raise RefusedError(200, event)
        case {"choices": [dict(choice), *_]}:
            ending.reason = choice.get("finish_reason") or ending.reason
            match choice.get("delta") or choice.get("message"):
                case dict(said):
                    text = content if isinstance(content := said.get("content"), str) else ""
                    aside = said.get("reasoning") or said.get("reasoning_content")
                    ending.thought |= bool(aside) or "<think>" in text
                    return text
    return ""


def _why_too_long(model: LanguageModel, ending: _Ending) -> str:
    if ending.thought:
        return (
            f"{model.name} thinks aloud, and used up its {_MOST_TOKENS} tokens on that. "
            "Choose a model that answers at once, such as qwen3:4b-instruct."
        )
    return f"{model.name} ran past its {_MOST_TOKENS} tokens without finishing a title. Try again."


def _explain(model: LanguageModel, refusal: RefusedError) -> str:
    match _parsed(refusal.body):
        case {"error": {"message": str(said)}} | {"error": str(said)}:
            said = printable(said)[:_LONGEST_ERROR]
        case _:
            said = ""
    if 300 <= refusal.status < 400:
        return f"The server at {model.url} redirects elsewhere, and a draft is never sent on."
    if re.search(r"context (?:size|length|window)", said, re.IGNORECASE):
        return (
            f"The draft is longer than the context of {model.name}. Give it 4,096 tokens or more: "
            "`-c 4096` for llama.cpp, or OLLAMA_CONTEXT_LENGTH=4096 for Ollama."
        )
    if re.search(r"model .*not found", said, re.IGNORECASE):
        return f"There is no model called {model.name}. For Ollama, run: ollama pull {model.name}"
    if refusal.status in _NO_SUCH_ROUTE:
        return f"The server at {model.url} does not answer as Ollama or llama.cpp would."
    return f"{model.name} could not answer: {said or f'status {refusal.status}'}"


def _parsed(text: bytes) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None
