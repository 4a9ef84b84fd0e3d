import json

import pytest
from click.testing import CliRunner

from tests.essay import BODY, DIARY, DRAFT
from tests.stand_in import WRITTEN, stand_in
from viral_or_nah.cli import main


def run(*arguments, **options):
    return CliRunner().invoke(main, list(map(str, arguments)), **options)


def test_json_is_a_line_for_each_draft_as_the_server_answers_it(client, tmp_path):
    drafts = [DRAFT, {"title": "Why I Stopped Running Marathons"}]
    path = tmp_path / "drafts.jsonl"
    path.write_text("\n".join(map(json.dumps, drafts)))
    lines = map(json.loads, run("suggest", path, "--json").stdout.splitlines())
    for line, draft in zip(lines, drafts, strict=True):
        assert "drafts.jsonl" in line.pop("source")
        assert line == client.post("/v1/suggestions", json=draft).json


def test_the_terminal_says_where_each_came_from_and_who_wrote_it():
    with stand_in() as llama:
        options = "--language-model", "tiny", "--language-model-url", llama.url
        shown = run("suggest", "-", *options, input=f"# Some Notes on Bees\n\n{BODY}").stdout
    for expected in (
        WRITTEN["titles"][0],
        "Written by tiny",
        "Something that you explain",
        "Topics",
    ):
        assert expected in shown


def test_the_terminal_shows_key_sentences_when_no_title_is_good_enough():
    shown = run("suggest", "-", input=DIARY).stdout
    assert "To write one from" in shown
    assert "Suggested title" not in shown


def test_an_unreadable_file_is_named(tmp_path):
    result = run("suggest", tmp_path / "missing.md")
    assert result.exit_code == 1
    assert "missing.md" in result.stderr


@pytest.mark.parametrize("command", [["suggest", "-"], ["serve", "--port", "0"]])
@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--language-model", "big:cloud"], "cloud models"),
        (["--language-model-url", "http://127.0.0.1:1"], "needs --language-model"),
    ],
)
def test_a_model_that_cannot_be_used_is_refused_at_the_start(command, options, message):
    result = run(*command, *options)
    assert result.exit_code != 0
    assert message in result.stderr
