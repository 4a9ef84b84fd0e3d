import json

from click.testing import CliRunner

from viral_or_nah.cli import main

TITLES = ["How I Saved My Starter", "You Won't Believe This Loaf"]


def run(*arguments):
    return CliRunner().invoke(main, ["titles", *arguments], color=True)


def test_json_is_what_the_server_answers(client):
    served = client.post("/v1/titles", json={"titles": TITLES}).json
    assert json.loads(run(*TITLES, "--json").stdout) == served


def test_the_table_marks_the_pick_and_says_where_clicks_were_learned():
    output = run(*TITLES).stdout
    (marked,) = [line for line in output.splitlines() if line.startswith("*")]
    assert TITLES[0] in marked
    assert "Upworthy" in output


def test_a_title_cannot_send_escape_codes_to_the_terminal():
    result = run("How I Saved \x1b[2J My Starter", TITLES[1])
    assert "My Starter" in result.stdout
    assert "\x1b[2J" not in result.stdout


def test_one_title_is_wrong_usage():
    result = run(TITLES[0])
    assert result.exit_code == 2
    assert "2 to 10 titles" in result.stderr
