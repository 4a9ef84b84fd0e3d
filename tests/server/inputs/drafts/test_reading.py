import pytest

from tests.sample_files import make_zip
from viral_or_nah.inputs.drafts.outcomes import Failure, Note, SourcedDraft
from viral_or_nah.inputs.drafts.reading import read_bytes, read_path


def test_every_file_of_a_zip_that_could_be_a_draft_is_accounted_for():
    files = {
        "a.md": "# Tea",
        "b.json": '[{"title": "Toast"}]',
        "c.pdf": "%PDF-1.7",
        "package.json": '{"version": 1}',
        "posts/d.html": "<h1>Jam</h1>",
        "profile/me.html": "<h1>Me</h1>",
        "scraps": "Honey",
        "theme/a.css": "",
        "z.png": "",
    }
    found = list(read_bytes("a.zip", make_zip(files)))
    kinds = [SourcedDraft, SourcedDraft, Failure, Note, SourcedDraft, SourcedDraft, Note]
    assert list(map(type, found)) == kinds
    assert "scraps" in found[-1].message


def test_a_file_is_not_opened_before_its_turn_nor_when_it_is_to_be_skipped(tmp_path):
    for name in "abc":
        (tmp_path / f"{name}.md").write_text("# Tea", encoding="utf-8")
    found = read_path(tmp_path, skip=lambda file: file.name == "b.md")
    next(found)
    (tmp_path / "c.md").write_text("# Toast", encoding="utf-8")
    assert [each.draft.title for each in found] == ["Toast"]


def test_zips_inside_a_zip_share_its_limits():
    inner = make_zip({f"{number}.pdf": "" for number in range(3000)})
    *_, last = read_bytes("a.zip", make_zip({"b.zip": inner, "c.zip": inner}))
    assert (last.source, "5,000" in last.message) == ("a.zip/c.zip", True)


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("a.rst", "Tea\n===", "reStructuredText"),
        ("a.PY", "print(1)", "source code"),
        ("a.xyz", "Tea", "a .xyz file"),
        ("a.txt", r"{\rtf1 Tea}", "RTF"),
        ("-", "% notes\n\\documentclass{article}", "LaTeX"),
        ("-", "%PDF-1.7", "PDF"),
    ],
)
def test_a_format_that_is_not_read_is_named(name, content, kind):
    (failure,) = read_bytes(name, content.encode())
    assert kind in failure.message


@pytest.mark.parametrize("name", ["Dr. Who and me", "essay.v2", "notes"])
def test_a_name_with_no_real_suffix_is_text(name):
    (document,) = read_bytes(name, b"Tea")
    assert document.draft.title == "Tea"
