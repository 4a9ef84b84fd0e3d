import http.client
import json
import re
from contextlib import closing

import pytest

from tests.essay import BODY, DIARY, DRAFT
from tests.server_fixtures import running_server
from tests.stand_in import WRITTEN, says, stand_in, stays_silent, streams
from viral_or_nah.jobs.titles.language_model.local import LanguageModel
from viral_or_nah.web.app import create_app


def suggest(client, **draft):
    return client.post("/v1/suggestions", json=draft).json


def titles_of(answer):
    return [each["title"] for each in answer["titles"]]


@pytest.fixture(scope="module")
def answer(client):
    return suggest(client, **DRAFT)


@pytest.fixture
def llama(model):
    with stand_in() as server:
        server.client = create_app(model, LanguageModel.at("tiny", server.url)).test_client()
        yield server


def test_a_finished_draft_gets_titles_subtitles_and_topics_from_its_own_words(answer):
    assert len(set(titles_of(answer))) == len(answer["titles"]) <= 3
    assert "Why a Beekeeper Should Leave Her Bees Alone" in titles_of(answer)
    story = " ".join([DRAFT["title"], *BODY.split()])
    for title in answer["titles"]:
        assert title["origin"]
        assert title["passage"] in story
        assert (title["fits"], title["clickbait"], title["written_by"]) == (True, False, None)
    assert answer["key_sentences"] == []
    assert len(set(answer["topics"])) == 5
    assert {"Bees", "Nature", "Animals"} & set(answer["topics"])
    assert (answer["language_model"], answer["disclosure"]) == (None, None)


def test_they_are_scored_as_a_writers_own_would_be(client, answer):
    titles = [*titles_of(answer), DRAFT["title"]]
    compared = client.post("/v1/titles", json={"titles": titles, "draft": DRAFT}).json
    for suggested, own in zip(
        [*answer["titles"], answer["present"]], compared["titles"], strict=True
    ):
        assert suggested["draft_probability"] == own["draft_probability"]


def test_a_story_with_no_title_in_it_gets_its_key_sentences_instead(client):
    answer = suggest(client, body=DIARY)
    assert (answer["titles"], answer["recommended"]) == ([], None)
    assert "No line of this draft" in answer["verdict"]
    places = [DIARY.index(sentence) for sentence in answer["key_sentences"]]
    assert len(places) in (2, 3)
    assert places == sorted(places)


def test_key_sentences_carry_no_slip(client):
    slipped = DIARY.replace("harbour", "harbuor").replace("the anchor", "the the anchor")
    shown = " ".join(suggest(client, body=slipped)["key_sentences"])
    assert shown
    assert not re.search("harbuor|the the", shown)


def test_an_adopted_title_is_not_suggested_again_or_said_to_lose_to_a_worse_one(client, answer):
    best = answer["titles"][0]["title"]
    again = suggest(client, title=best.replace(" ", "\u00a0").lower(), body=BODY)
    assert best.lower() not in [title.lower() for title in titles_of(again)]
    if again["recommended"] is not None:
        assert again["titles"][0]["probability"] > again["present"]["probability"] - 0.02


@pytest.mark.parametrize(
    "line",
    ["You Won't Believe What Bees Do to a Beekeeper", "How I Kept TK Colonies of Bees Alive"],
)
def test_a_line_that_would_not_be_ready_is_never_offered(client, line):
    answer = suggest(client, subtitle=line, body=f"## {line}\n\n{BODY}")
    offered = [*titles_of(answer), *(each["subtitle"] for each in answer["subtitles"])]
    offered += answer["key_sentences"]
    assert offered
    assert not re.search("believe|TK", " ".join(offered), re.IGNORECASE)


def test_a_title_alone_gets_topics(client):
    answer = suggest(client, title="What My Divorce Taught Me About Being a Father")
    assert {"Divorce", "Parenting"} <= set(answer["topics"])


@pytest.mark.parametrize(
    "body", ["", "Warum mein Brot nicht aufgeht und was ich dagegen tue. " * 9]
)
def test_a_declined_draft_gets_the_reason_and_nothing_else(client, body):
    answer = suggest(client, body=body)
    assert (answer["titles"], answer["subtitles"], answer["topics"]) == ([], [], [])
    assert answer["verdict"] == client.post("/v1/score", json={"body": body}).json["message"]


@pytest.mark.parametrize("sent", [[], {"minutes": -1}, {"written": {"titles": ["A"] * 99}}])
def test_a_bad_request_is_refused(client, sent):
    assert client.post("/v1/suggestions", json=sent).json["error"]["code"] == "invalid_draft"


def test_what_a_language_model_wrote_is_checked_and_marked(llama):
    unsound = [
        "9 Lessons from My Grandmother's Beehives",
        "What Beekeepers in France Know About Hives",
        "The Proven Way to Double Your Honey",
        "You Won't Believe What My Bees Did",
        "A Beginner's Guide to Filing Your Tax Return",
    ]
    llama.chat = streams(json.dumps(WRITTEN | {"titles": unsound + WRITTEN["titles"]}))
    answer = suggest(llama.client, **DRAFT)
    written = {each["title"]: each["origin"] for each in answer["titles"] if each["written_by"]}
    assert written == dict.fromkeys(WRITTEN["titles"], "Written by tiny")
    assert answer["subtitles"][0]["written_by"] == "tiny"
    assert "first two paragraphs" in answer["disclosure"]

    llama.requests.clear()
    again = suggest(llama.client, **DRAFT, written=answer["language_model"]["written"])
    assert (again["titles"], llama.requests) == (answer["titles"], [])


def test_a_small_models_vague_titles_take_no_place_from_the_drafts_own(llama, answer):
    llama.chat = streams(json.dumps({"titles": ["The Hives", "The Summer", "A Thing to Remember"]}))
    assert suggest(llama.client, **DRAFT)["titles"] == answer["titles"]


def test_the_drafts_own_suggestions_outlast_a_failure(llama, answer):
    llama.chat = says(404, {"error": {"message": "model 'tiny' not found"}})
    failed = suggest(llama.client, **DRAFT)
    assert failed["titles"] == answer["titles"]
    assert "ollama pull tiny" in failed["language_model"]["message"]


def test_scoring_goes_on_while_the_model_thinks_and_hanging_up_stops_it():
    with stand_in() as llama:
        llama.chat = stays_silent
        with running_server(
            "--language-model", "tiny", "--language-model-url", llama.url
        ) as server:
            with closing(http.client.HTTPConnection("127.0.0.1", server.port)) as asking:
                headers = {"Content-Type": "application/json"}
                asking.request("POST", "/v1/suggestions", json.dumps(DRAFT), headers)
                assert llama.waiting.wait(60)
                assert server.ask("/v1/score", DRAFT)[1]["status"] == "scored"
                assert not llama.hung_up.is_set()
            assert llama.hung_up.wait(30)
