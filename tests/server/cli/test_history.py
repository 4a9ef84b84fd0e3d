import json

from click.testing import CliRunner

from tests.sample_files import STORY_FILES, TITLE
from viral_or_nah.cli import main


def von_history(*arguments):
    return CliRunner().invoke(main, ["history", *map(str, arguments)], catch_exceptions=False)


def test_history_gives_usual_claps_and_a_verdict_in_words_or_json(tmp_path):
    rows = [f"What I saw on day {n} of my walk,{n + 1}00,{n + 1}" for n in range(20)]
    stats, export = tmp_path / "stats.csv", tmp_path / "export.zip"
    stats.write_text("\n".join(["Title,Claps,Read time", f"{TITLE},0", *rows]), encoding="utf-8")
    export.write_bytes(STORY_FILES["export.zip"])
    assert json.loads(von_history(stats, export, "--json").stdout)["usual_claps"] == 1000
    shown = von_history(export, stats).stdout
    for expected in ("--usual-claps 1000", "rank correlation", "Top third", "1 of 21 rows"):
        assert expected in " ".join(shown.split())


def test_statistics_give_other_commands_the_usual_claps_and_the_taste(tmp_path):
    rows = [f"What I saw on day {n} of my walk,{n + 1}00" for n in range(21)]
    stats = tmp_path / "stats.csv"
    stats.write_text("\n".join(["Title,Claps", *rows]), encoding="utf-8")

    def von(*arguments):
        arguments = [*arguments, "--statistics", str(stats)]
        return CliRunner().invoke(main, arguments, input=f"# {TITLE}").stdout

    report = json.loads(von("score", "-", "--json"))
    assert (report["usual_claps"], report["taste_used"]) == (1100, True)
    assert "under 1% chance" in von("score", "-", "--usual-claps", "0", "--publication")
    assert "your own readers" in von("titles", TITLE, "Notes on a Walk")


def test_a_table_without_counts_exits_with_1_and_says_what_is_missing(tmp_path):
    (tmp_path / "stats.csv").write_text("title,earnings\nTea,4", encoding="utf-8")
    result = von_history(tmp_path / "stats.csv")
    assert result.exit_code == 1
    assert "No column is named claps or views or reads" in result.stderr


def test_an_escape_code_in_a_cell_does_not_reach_the_terminal(tmp_path):
    (tmp_path / "stats.csv").write_text("title,claps\nTea,\x1b]0;gone\x07", encoding="utf-8")
    result = CliRunner().invoke(main, ["history", str(tmp_path / "stats.csv")], color=True)
    assert "]0;gone" in result.stderr
    assert "\x1b" not in result.output


def test_columns_are_accounted_for_and_can_be_corrected(tmp_path):
    stats = tmp_path / "stats.csv"
    stats.write_text("Story,Likes,Kudos\nTea,3,40", encoding="utf-8")
    assert "Not used: “Kudos”" in von_history(stats).stdout
    assert "--usual-claps 40" in von_history(stats, "--column", "Kudos=claps").stdout
    for slip in ("Kudos", "Kudos=joy", "Cheers=claps"):
        assert von_history(stats, "--column", slip).exit_code == 2
