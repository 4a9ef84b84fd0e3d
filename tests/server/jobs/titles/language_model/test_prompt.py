import json

import pytest

from tests.essay import BODY
from tests.stand_in import WRITTEN, says, stand_in, stays_silent, streams
from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.core.draft import Block
from viral_or_nah.jobs.progress import untracked
from viral_or_nah.jobs.titles.language_model import connection
from viral_or_nah.jobs.titles.language_model.connection import NoAnswerError
from viral_or_nah.jobs.titles.language_model.local import LanguageModel
from viral_or_nah.jobs.titles.language_model.prompt import MOST_CHARACTERS, ask_for_titles, excerpt

TITLES = WRITTEN["titles"]
TOO_LONG = {
    "message": "request (2100 tokens) exceeds the available context size (512 tokens)",
    "type": "exceed_context_size_error",
}


@pytest.fixture
def llama():
    with stand_in() as server:
        yield server


def ask(server, track=untracked):
    return ask_for_titles(LanguageModel.at("tiny", server.url), parse_blocks(BODY), track)


@pytest.mark.parametrize(
    "answer",
    [
        streams(json.dumps(WRITTEN)),
        streams(f"<think>{{hm}}</think>Sure!\n```json\n{json.dumps(WRITTEN)}\n```"),
        streams(f'Titles:\n1. "{TITLES[0]}"\n2. **{TITLES[1]}**\n\nSubtitles:\n- One more'),
        says(200, {"choices": [{"message": {"content": json.dumps(WRITTEN)}}]}),
        streams(json.dumps({"titles": [*TITLES, "Cut off in the middle"]})[:-6], "length"),
        streams(f"1. {TITLES[0]}\n2. {TITLES[1]}\n3. Cut off in the mid", None),
    ],
)
def test_titles_are_read_however_they_are_wrapped(llama, answer):
    llama.chat = answer
    assert ask(llama).titles == TITLES
    path, request = llama.requests[-1]
    assert (path, request["model"]) == ("/v1/chat/completions", "tiny")
    assert "Good beekeeping is mostly patience." in request["messages"][0]["content"]


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (says(404, {"error": {"message": "model 'tiny' not found"}}), "ollama pull tiny"),
        (says(400, {"error": TOO_LONG}), "longer than the context"),
        (says(503, {"error": {"message": "Loading\x1b model"}}), "could not answer: Loading model"),
        (says(200, {"error": "out of memory"}), "could not answer: out of memory"),
        (says(404, "<html>"), "does not answer as Ollama"),
        (streams("I would love to help with your bees!"), "not a list of titles"),
        (streams('{"titles": [1, 2]}'), "not a list of titles"),
        (streams('{"titles": ["Cut off in the mid', "length"), "ran past its 400 tokens"),
        (streams("<think>Let me see. The bees", "length"), "thinks aloud"),
        (streams("Let me see. The bees", "length", "reasoning"), "thinks aloud"),
        (streams("Let me see. The bees", "length", "reasoning_content"), "thinks aloud"),
        (streams('{"titles": ["Cut off in the mid', None), "stopped before it had finished"),
        (says(200, {"choices": [None]}), "not a list of titles"),
        (lambda handler: None, "broke off"),
    ],
)
def test_each_failure_has_its_message(llama, answer, message):
    llama.chat = answer
    with pytest.raises(NoAnswerError, match=message):
        ask(llama)


def test_a_server_that_has_stopped_is_named():
    with stand_in() as stopped:
        pass
    with pytest.raises(NoAnswerError, match=f"Nothing answers at {stopped.url}"):
        ask(stopped)


def test_neither_a_redirect_nor_a_proxy_gets_the_draft(llama, monkeypatch):
    with stand_in() as elsewhere:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy"):
            monkeypatch.setenv(name, elsewhere.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        llama.chat = says(307, {}, Location=f"{elsewhere.url}/v1/chat/completions")
        with pytest.raises(NoAnswerError, match="redirects"):
            ask(llama)
        assert elsewhere.requests == []


@pytest.mark.parametrize(
    ("description", "message"),
    [
        (says(200, {"remote_host": "https://models.example", "remote_model": "big"}), "cloud"),
        (says(500, {"error": "cannot read the manifest"}), "cannot read the manifest"),
    ],
)
def test_the_draft_is_kept_back_from_a_model_that_may_be_forwarded(llama, description, message):
    llama.show = description
    with pytest.raises(NoAnswerError, match=message):
        ask(llama)
    assert llama.requests == [("/api/show", {"model": "tiny"})]


def test_a_slow_model_is_given_up_and_hung_up_on(llama, monkeypatch):
    monkeypatch.setattr(connection, "PATIENCE_SECONDS", 1)
    llama.chat = stays_silent
    with pytest.raises(NoAnswerError, match="did not finish"):
        ask(llama)
    assert llama.hung_up.wait(30)


def test_a_long_draft_is_sent_as_its_opening_headings_and_ending():
    filler = [Block(type="paragraph", text="More of the same. " * 40)] * 20
    first, last = (Block(type="paragraph", text=text) for text in ("It began.", "It ended."))
    sent = excerpt([first, *filler, Block(type="heading", text="The turn"), *filler, last])
    assert sent.startswith("It began.")
    assert "## The turn" in sent
    assert sent.endswith("It ended.")
    assert len(sent) < MOST_CHARACTERS
