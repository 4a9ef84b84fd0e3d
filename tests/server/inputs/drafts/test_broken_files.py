import io
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.sample_files import STORY_FILES, make_docx, make_parquet, make_xlsx, make_zip
from viral_or_nah.core import limits
from viral_or_nah.inputs.drafts.outcomes import Failure, SourcedDraft
from viral_or_nah.inputs.drafts.reading import read_bytes, read_path

WHOLE = STORY_FILES | {
    "a.txt": b"Tea\nHot or cold\n\nPour it.\n",
    "a.csv": b'title,minutes,publication\n"Tea, hot",7,Notes\n',
    "a.jsonl": b'{"title": "Tea", "minutes": 7, "blocks": [{"type": "image"}]}\n',
    "a.json": b'[{"title": "Tea", "minutes": 7}]',
    **{
        name: (Path(__file__).parents[3] / "cases" / "files" / name).read_bytes()
        for name in (
            "blog-export.xml",
            "blog.ghost.2024-10-02.json",
            "tomatoes.ipynb",
            "front-toml-cover-title.md",
        )
    },
    "a.xlsx": make_xlsx(Drafts=[["title", "minutes"], ["Tea", 7], ["=A2", 8]]),
    "a.parquet": make_parquet(title=["Tea"], minutes=[7]),
}
SPLINTERS = [
    b"<",
    b"</",
    b'"',
    b"\n",
    b"\0",
    b"\xff",
    b"---\n",
    b"\\ud800",
    b"NaN",
    b"[",
    b"{",
    b",",
]


def damage(data, content):
    start = data.draw(st.integers(0, len(content)))
    end = data.draw(st.integers(start, len(content)) | st.just(start))
    splinter = data.draw(st.sampled_from(SPLINTERS) | st.binary(max_size=8))
    return content[:start] + splinter + content[end:]


def assert_read_or_refused(name, content):
    found = list(read_bytes(name, content))
    assert found
    for each in found:
        assert each.source.startswith(name)
        assert (
            each.draft.model_dump_json() if isinstance(each, SourcedDraft) else each.message
        ).encode()


@pytest.mark.parametrize("name", WHOLE)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused(name, data):
    assert_read_or_refused(name, damage(data, WHOLE[name]))


@pytest.mark.parametrize("name", ["story.docx", "a.xlsx"])
@given(data=st.data())
def test_damage_inside_an_office_file_is_read_or_refused(name, data):
    archive = zipfile.ZipFile(io.BytesIO(WHOLE[name]))
    parts = {part: archive.read(part) for part in archive.namelist()}
    part = data.draw(st.sampled_from(sorted(parts)))
    assert_read_or_refused(name, make_zip(parts | {part: damage(data, parts[part])}))


@given(st.sampled_from(sorted(WHOLE)), st.sampled_from(sorted(WHOLE)))
def test_a_file_under_the_wrong_name_is_read_or_refused(name, other):
    assert_read_or_refused(name, WHOLE[other])


def declaring(size, packed):
    """The zip, with its last member claiming to unpack to another size."""
    at = packed.rindex(b"PK\x01\x02") + 24
    return packed[:at] + size.to_bytes(4, "little") + packed[at + 4 :]


TOO_MUCH = {
    "upload.txt": (lambda: bytes(limits.MAX_UPLOAD_BYTES + 1), "50 MB"),
    "words.txt": (lambda: b"word " * (limits.MAX_WORDS + 1), "100,000"),
    "word.md": (lambda: b"a" * (limits.MAX_CHARACTERS + 1), "1,000,000"),
    "lines.md": (lambda: b"a\n" * 5_000_000, "1,000,000"),
    "objects.jsonl": (lambda: b"[" + b"{}," * 2_000_000, "1,000,000"),
    "deep.html": (lambda: b"<div>" * 100_000, "nested"),
    "items.html": (lambda: b"<li><dd>" * 90_000, "nested"),
    "deep.jsonl": (lambda: b"[" * 100_000, "nested"),
    "bomb.zip": (lambda: declaring(10**9, make_zip({"a.md": "a"})), "200 MB"),
    "liar.zip": (lambda: declaring(10, make_zip({"a.md": "a" * 10**6})), "damaged"),
    "many.zip": (lambda: make_zip({f"{n}.md": "" for n in range(5001)}), "5,000"),
    "nested.zip": (
        lambda: make_zip({"a.zip": make_zip({"b.zip": STORY_FILES["export.zip"]})}),
        "2 deep",
    ),
    "bomb.docx": (lambda: declaring(10**8, make_docx()), "8 MB"),
    "bomb.xlsx": (lambda: declaring(10**9, WHOLE["a.xlsx"]), "MB"),
    "story.pdf": (lambda: b"%PDF", "a PDF"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_what_is_past_a_limit_is_refused_with_the_reason(name):
    make, reason = TOO_MUCH[name]
    (failure,) = read_bytes(name, make())
    assert reason in failure.message


def test_one_bad_member_of_a_zip_spoils_no_other():
    bad, good = read_bytes("a.zip", make_zip({"a.docx": "not Word", "b.md": "# Tea"}))
    assert (bad.source, good.draft.title) == ("a.zip/a.docx", "Tea")


def test_a_missing_file_and_an_empty_folder_are_failures(tmp_path):
    for path in (tmp_path / "gone.md", tmp_path):
        (failure,) = read_path(path)
        assert isinstance(failure, Failure)
        assert failure.source == str(path)
