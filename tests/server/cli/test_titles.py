import json

from click.testing import CliRunner

from viral_or_nah.cli import main

TITLES = ["How I Saved My Starter", "You Won't Believe This Loaf"]


def run(*arguments):
    return CliRunner().invoke(main, ["titles", *arguments], color=True)


def test_json_is_what_the_server_answers(client):
    served = client.post("/v1/titles", json={"titles": TITLES}).json
    assert json.loads(run(*TITLES, "--json").stdout) == served


def test_the_table_marks_the_pick():
    (marked,) = [line for line in run(*TITLES).stdout.splitlines() if line.startswith("*")]
    assert TITLES[0] in marked


def test_clicks_and_their_source_are_shown_only_when_a_title_leads_on_them():
    level = run("How I Saved My Starter", "How I Saved Our Starter").stdout
    assert "Clicks" not in level
    assert "Upworthy" not in level
    apart = run("Notes on Bread", "Why My Mother Never Told Anyone Her Recipe").stdout
    assert "Clicks" in apart
    assert "Upworthy" in apart


def test_a_twin_with_a_no_break_space_is_explained():
    assert "no-break space" in run(*TITLES, TITLES[0].replace(" ", "\u00a0")).stdout
    assert "no-break space" not in run(*TITLES).stdout


def test_a_title_cannot_send_escape_codes_to_the_terminal():
    result = run("How I Saved \x1b[2J My Starter", TITLES[1])
    assert "My Starter" in result.stdout
    assert "\x1b[2J" not in result.stdout


def test_one_title_is_wrong_usage():
    result = run(TITLES[0])
    assert result.exit_code == 2
    assert "2 to 10 titles" in result.stderr
