import csv
import io
import json
import subprocess
import sys
from contextlib import redirect_stdout

import pytest
from click.testing import CliRunner

from tests.sample_files import CLOSING, MARKDOWN, OPENING, STORY_FILES, TITLE
from viral_or_nah.cli import main
from viral_or_nah.cli.terminal import status
from viral_or_nah.core.report import TIER_NAMES


@pytest.fixture
def von_score(tmp_path, monkeypatch, model):
    """Runs the command in a folder that holds the given files."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("viral_or_nah.core.chance.model.load_model", lambda folder: model)

    def run(*arguments, files=None, stdin=None):
        for name, content in (files or {}).items():
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return CliRunner().invoke(main, ["score", *arguments], stdin, catch_exceptions=False)

    return run


def reports(result):
    lines = [json.loads(line) for line in result.stdout.splitlines()]
    return {
        line.pop("source"): {
            name: line[name] for name in line.keys() - {"kind", "title", "title_guessed"}
        }
        for line in lines
    }


def test_a_story_gets_one_report_in_every_format_in_input_order(von_score):
    scored = reports(von_score("--json", *STORY_FILES, "-", files=STORY_FILES, stdin=MARKDOWN))
    assert [source.split("/")[0] for source in scored] == [*STORY_FILES, "-"]
    assert scored["story.md"]["status"] == "scored"
    for hint in (hint for report in scored.values() for hint in report["hints"]):
        del hint["span"]  # a place in each one's own Markdown
    assert all(report == scored["story.md"] for report in scored.values())


def test_the_report_is_the_servers(von_score, client):
    draft = {"title": TITLE, "body": f"{OPENING}\n\n{CLOSING}"}
    files = {"a.txt": f"{TITLE}\n\n{draft['body']}", "a.jsonl": json.dumps(draft)}
    options = ["--publication", "--usual-claps", "120", "--minutes", "7"]
    settings = {"in_publication": True, "usual_claps": 120, "minutes": 7}
    served = client.post("/v1/score", json=draft | settings).json
    assert reports(von_score("--json", *options, *files, files=files)) == {
        "a.txt": served,
        "a.jsonl line 1": served,
    }


def test_one_file_gets_a_readable_report(von_score):
    report = reports(von_score("--json", "a.md", files={"a.md": MARKDOWN}))["a.md"]
    shown = " ".join(von_score("a.md").stdout.split())
    assert f"{TIER_NAMES[report['tier']]}: {report['probability']:.0%} chance" in shown
    assert "An average story has 10%" in shown
    assert all(hint["message"] in shown and hint["evidence"] in shown for hint in report["hints"])


def test_several_files_get_a_ranked_table_and_a_bad_one_is_named(von_score):
    files = {"a.txt": "Notes on the meeting", "b.docx": "not Word", "c.md": MARKDOWN}
    result = von_score(".", files=files)
    assert result.exit_code == 1
    assert "b.docx: This is not a Word document" in result.stderr
    scored = reports(von_score("--json", "."))
    best, worst = sorted(scored, key=lambda source: -scored[source]["probability"])
    assert result.stdout.index(best) < result.stdout.index(worst)
    assert "chance gives 0.5" in result.stdout


def test_a_guessed_title_is_called_one_in_every_output(von_score):
    files = {"a.txt": f"{TITLE}\n\n{OPENING}", "b.md": MARKDOWN}
    ranking = von_score(*files, files=files).stdout
    assert ("a.txt · title guessed" in ranking, "b.md ·" in ranking) == (True, False)
    assert ["title is a guess" in von_score(name).stdout for name in files] == [True, False]
    assert json.loads(von_score("--json", "a.txt").stdout)["title_guessed"]
    assert von_score("--csv", "a.txt").stdout.rstrip().endswith(",yes")


def test_the_ranking_gives_claps_only_with_usual_claps(von_score):
    files = {"a.md": MARKDOWN, "b.md": MARKDOWN}
    assert "Claps" not in von_score(*files, files=files).stdout
    claps = reports(von_score("--json", "--usual-claps", "120", "a.md"))["a.md"]["claps"]
    assert f"{claps['low']:,}–{claps['high']:,}" in von_score("--usual-claps", "120", *files).stdout


def test_a_table_of_drafts_comes_back_as_a_spreadsheet(von_score):
    drafts = f"Title;Usual claps\n=1+1 is how I learned to count;\n{TITLE};2\n{TITLE};5K"
    result = von_score("--csv", "a.csv", files={"a.csv": drafts})
    rows = csv.DictReader(io.StringIO(result.stdout_bytes.decode("utf-8-sig")))
    formula, few, many = sorted(rows, key=lambda row: row["source"])
    assert formula["title"].startswith("'=1+1")
    assert float(few["probability"]) < 0.1 < 0.8 < float(many["probability"])
    assert int(few["claps_median"]) < int(many["claps_median"])


@pytest.mark.parametrize("paths", [["."], ["a.md", "report.txt"]], ids=["folder", "wildcard"])
def test_the_file_that_it_is_writing_is_not_read(von_score, tmp_path, paths):
    (tmp_path / "a.md").write_text(MARKDOWN, encoding="utf-8")
    with (tmp_path / "report.txt").open("w", encoding="utf-8") as report, redirect_stdout(report):
        main(["score", "--json", *paths], standalone_mode=False)
    lines = (tmp_path / "report.txt").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line)["source"] for line in lines] == ["a.md"]


def test_its_earlier_output_in_a_folder_is_not_read_but_a_table_of_drafts_is(von_score):
    files = {"a.md": MARKDOWN, "ideas.csv": f"rank,title\n1,{TITLE}"}
    first = von_score(".", "--csv", files=files).stdout_bytes
    text = first.decode("utf-8-sig")
    earlier = {
        "ranked.csv": first,
        "from-powershell.csv": text.encode("utf-16"),
        "from-excel.csv": text.replace(",", ";").encode("cp1252", "replace"),
        "from-tee.csv": b"",
        "reports.jsonl": von_score(".", "--json").stdout,
    }
    again = von_score(".", "--csv", files=earlier)
    assert (again.exit_code, again.stdout_bytes) == (0, first)
    assert "ideas.csv row 2" in text


def test_a_draft_that_is_not_ready_shows_why_below_the_ready_ones(von_score):
    long = {"title": TITLE, "body": f"{OPENING}\n\nIt cost TK pounds.", "minutes": 12}
    files = {"a.jsonl": json.dumps(long), "b.txt": f"{TITLE}\n\n{OPENING}"}
    scored = reports(von_score("--json", ".", files=files))
    assert scored["a.jsonl line 1"]["probability"] > scored["b.txt"]["probability"]
    shown = " ".join(von_score(".").stdout.split())
    assert shown.index("b.txt") < shown.index("Not ready") < shown.index("“TK”")


def test_a_declined_draft_counts_as_done(von_score):
    result = von_score("-", stdin="")
    assert result.exit_code == 0
    assert "Not scored" in result.stdout


@pytest.mark.parametrize("copies", [1, 2])
def test_a_title_cannot_drive_the_terminal(von_score, copies):
    line = json.dumps({"title": "My \x1b]0;gone\x07[bold] year of \x9b2J writing\u202e"})
    shown = von_score("a.jsonl", files={"a.jsonl": f"{line}\n" * copies}).stdout
    assert "My ]0;gone[bold] year of 2J writing" in shown


@pytest.mark.parametrize(
    "arguments",
    [[], ["-", "--json", "--csv"], ["-", "--minutes", "0"], ["-", "--usual-claps", "nan"]],
)
def test_wrong_usage_exits_with_2(von_score, arguments):
    assert von_score(*arguments).exit_code == 2


def test_only_a_long_run_shows_progress(von_score, monkeypatch):
    assert von_score("-", stdin=TITLE).stderr == ""
    monkeypatch.setattr(status, "_SECONDS_IN_LOG", 0)
    assert von_score("-", stdin=TITLE).stderr == "Drafts so far: 1\n"


def test_reading_text_imports_no_heavy_library():
    script = (
        "import sys; from viral_or_nah.inputs.drafts.reading import read_bytes;"
        "[*read_bytes('a.md', b'# Tea'), *read_bytes('a.csv', b'title\\nTea')];"
        "print(*sys.modules)"
    )
    # NLTK loads SciPy and scikit-learn, and so pandas, wherever they happen to be installed.
    plain = "import sys; sys.modules.update(scipy=None, sklearn=None);"
    loaded = subprocess.check_output([sys.executable, "-c", plain + script], encoding="utf-8")
    assert not {"mammoth", "openpyxl", "pandas", "pyarrow"} & set(loaded.split())


def test_a_file_of_own_words_silences_them(von_score):
    files = {
        "story.md": f"{MARKDOWN}\n\nWe recieved it enitrely.",
        "mine.txt": "\ufeffrecieved\r\n",
    }
    scored = reports(von_score("--json", "--own-words", "mine.txt", "story.md", files=files))
    hints = scored["story.md"]["hints"]
    assert [hint["quote"] for hint in hints if hint["id"] == "misspelling"] == ["enitrely"]
