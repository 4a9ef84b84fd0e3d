import pytest

from tests.sample_files import HTML, MARKDOWN, OPENING, STORY_FILES, SUBTITLE, TITLE
from viral_or_nah.core.scoring import score
from viral_or_nah.inputs.drafts.reading import read_bytes


@pytest.mark.parametrize("paste", [{"text": MARKDOWN}, {"html": HTML, "text": "ignored"}])
def test_a_paste_gives_its_title_subtitle_and_markdown(client, paste):
    story = client.post("/v1/read", json=paste).json
    assert story.pop("body").startswith(OPENING)
    assert story == {"title": TITLE, "subtitle": SUBTITLE, "title_guessed": False, "complete": True}


def test_a_markdown_file_and_its_text_as_a_complete_body_get_one_report(client, model):
    (document,) = read_bytes("story.md", STORY_FILES["story.md"])
    body = MARKDOWN[MARKDOWN.index(OPENING) :]
    draft = {"title": TITLE, "subtitle": SUBTITLE, "body": body, "complete": True}
    report = score(document.draft, model).model_dump(mode="json")
    assert client.post("/v1/score", json=draft).json == report


def test_no_title_is_taken_from_a_fragment(client):
    story = client.post("/v1/read", json={"text": MARKDOWN, "fragment": True}).json
    assert (story["title"], story["body"]) == ("", MARKDOWN)


def test_a_story_comes_back_as_rich_text(client):
    story = {"title": "Tea & <toast>", "body": "Very **hot**.\n\n![A pot](pot.png)"}
    assert client.post("/v1/render", json=story).json == {
        "html": "<h1>Tea &amp; &lt;toast&gt;</h1>\n<p>Very <strong>hot</strong>.</p>\n"
        "<p>[Image: A pot]</p>\n",
        "missing_images": 1,
        "tables": 0,
        "left_out": [],
    }


@pytest.mark.parametrize(
    ("path", "sent", "status", "message"),
    [
        ("/v1/read", {}, 400, "Send text, html or both"),
        ("/v1/read", {"text": 5}, 400, "text: "),
        ("/v1/read", [], 400, "JSON object"),
        ("/v1/read", {"text": "word " * 100_001}, 413, "100,000"),
        ("/v1/read", {"html": "<div>" * 600}, 413, "nested"),
        ("/v1/render", {"body": ["a"]}, 400, "body: "),
        ("/v1/render", {"body": "a" * 1_000_001}, 413, "1,000,000"),
    ],
    ids=range(7),
)
def test_bad_input_is_named(client, path, sent, status, message):
    answer = client.post(path, json=sent)
    assert answer.status_code == status
    assert message in answer.json["error"]["message"]
