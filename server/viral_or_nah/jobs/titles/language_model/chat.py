"""Ask through the OpenAI-compatible route, and put what goes wrong into a writer's words."""

import json
import re
import time
from collections.abc import Generator, Mapping
from contextlib import closing
from typing import Any

from viral_or_nah.core.display import printable
from viral_or_nah.jobs.titles.language_model import connection
from viral_or_nah.jobs.titles.language_model.connection import NoAnswerError, RefusedError
from viral_or_nah.jobs.titles.language_model.local import LanguageModel, runs_in_the_cloud

_NO_SUCH_ROUTE = (404, 405, 501)
_LONGEST_ERROR = 200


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
        "max_tokens": 400,
        # A model that thinks first would spend them all on that. Each server has its own switch.
        "reasoning_effort": "none",
        "chat_template_kwargs": {"enable_thinking": False},
    }
    try:
        yield from _make_sure_it_runs_here(model, deadline)
        unstreamed = b""
        with closing(connection.post(model, "/v1/chat/completions", request, deadline)) as lines:
            for line in lines:
                is_event = line.startswith(b"data:")
                unstreamed += b"" if is_event else line
                yield _text_of(line.removeprefix(b"data:"), "delta") if is_event else ""
        yield _text_of(unstreamed, "message")
    except RefusedError as refusal:
        raise NoAnswerError(_explain(model, refusal)) from None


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


def _text_of(event: bytes, field: str) -> str:
    match _parsed(event):
        case {"error": _}:
            raise RefusedError(200, event)
        case {"choices": [dict(choice), *_]}:
            match choice.get(field):
                case {"content": str(text)}:
                    return text
    return ""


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
