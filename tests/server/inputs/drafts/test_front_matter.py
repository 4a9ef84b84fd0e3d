import pytest

from tests.sample_files import OPENING
from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.drafts.markdown import read_markdown


def read(front_matter):
    fenced = front_matter if front_matter[0] in "+{;-" else f"---\n{front_matter}\n---"
    return read_markdown(f"{fenced}\n{OPENING}")


@pytest.mark.parametrize(
    ("front_matter", "title"),
    [
        ("title: Tea: my #1 habit", "Tea: my #1 habit"),
        ("title: My #1 habit  # or not", "My #1 habit"),
        ("Title: 'It''s tea'", "It's tea"),
        ('title: "A \\"caf\\xE9\\" # 2" # note', 'A "café" # 2'),
        ("title: >-\n  Two\n  lines\nseo:\n  title: Other", "Two lines"),
        ("title: Two\n  lines", "Two lines"),
        ("title: No", "No"),
        ("title: 12:30", "12:30"),
        ("title: [Draft] Tea", "[Draft] Tea"),
        ('title: "Tea" and sympathy', '"Tea" and sympathy'),
        ("title: Tea &amp; *more*<br>tea", "Tea & more tea"),
        ("title: What __init__ does to a List<T>", "What __init__ does to a List<T>"),
        ("date: 2024-13-45\ntags: [a, b\nkey: !ruby/object {}\ntitle: Tea", "Tea"),
        ("# a comment\nog:title: Other\ntitle: Tea", "Tea"),
        ("+++\ntitle = 1984\n+++", "1984"),
        ("+++\ntitle = '''\nTea'''\n[[menu]]\ntitle = 'Other'\n+++", "Tea"),
        ('---json\n{"title": "Tea"}\n---', "Tea"),
        (';;;\n"title": "Tea"\n;;;', "Tea"),
        ('{"title": "Tea", "params": {"title": "Other"}}', "Tea"),
        ("---\n---", ""),
    ],
)
def test_the_title_is_read_as_its_writer_meant_it(front_matter, title):
    story = read(front_matter)
    assert (story.title, story.body) == (title, OPENING)


def test_a_title_that_the_body_repeats_is_counted_once():
    assert read_markdown(f"---\ntitle: Tea\n---\n# Tea\n\n{OPENING}").body == OPENING


@pytest.mark.parametrize(
    ("front_matter", "alts"),
    [
        ("featuredImage: ./a.png", [None]),
        ("thumbnail: https://example.org/a", [None]),
        ("images: [a.png, b.png]", [None]),
        ("header:\n  overlay_image: a.png", [None]),
        ('banner: "![[a.png]]"', [None]),
        ("image:\n  path: /a.png\n  alt: A pot", ["A pot"]),
        ("heroImage: a.png\nheroImageAlt: A pot", ["A pot"]),
        ('+++\n[extra]\ncover = "a.png"\n+++', [None]),
        ('image: ""\ncover: false\nimages: []\nfeature: true\nbanner: Sale', []),
        ("author:\n  image: me.png", []),
    ],
)
def test_a_cover_is_one_image(front_matter, alts):
    blocks = parse_blocks(read(front_matter).body)
    assert [block.alt for block in blocks if block.type == "image"] == alts


def test_a_cover_that_the_body_shows_is_counted_once():
    assert read_markdown("---\nimage: a.png\n---\n![](a.png)").body == "![](a.png)"


@pytest.mark.parametrize(
    ("front_matter", "settings"),
    [
        (
            "publication: Field Notes\nusual_claps: 1.2K\nminutes: 7",
            {"in_publication": True, "usual_claps": 1200, "minutes": 7},
        ),
        ("+++\npublication = false\nreadingTime = 4\n+++", {"in_publication": False, "minutes": 4}),
        ("read_time: true\nreading_time: -1\npub: [a]\npublication: ~", {}),
    ],
)
def test_settings_are_read_and_a_themes_switches_ignored(front_matter, settings):
    assert read(front_matter).settings == settings


@pytest.mark.parametrize(
    ("front_matter", "message"),
    [
        ("usual_claps: many", "many"),
        ("+++\ntitle = Tea\n+++", "front matter.*line 1"),
        ('{\n"title": "Tea",\n}', "front matter.*line 3"),
    ],
)
def test_a_slip_that_would_change_the_score_is_named(front_matter, message):
    with pytest.raises(InputError, match=message):
        read(front_matter)


def test_aliases_and_deep_nesting_cannot_pile_up():
    aliases = "".join(f"\n  k{n + 1}: &k{n + 1} [*k{n}, *k{n}, *k{n}]" for n in range(60))
    assert read(f"title: Tea\ncover:\n  k0: &k0 a{aliases}\nimages: {'[' * 900}").title == "Tea"


@pytest.mark.parametrize("opening", ["---\n\nNote: it is long.\n\n---", '{"ok": true} it said.'])
def test_what_only_looks_like_front_matter_is_kept(opening):
    text = f"{opening}\n\n{OPENING}"
    assert read_markdown(text).body == text
