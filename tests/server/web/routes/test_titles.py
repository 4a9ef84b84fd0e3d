import pytest

from tests.essay import BODY

TITLES = ["Sourdough", "How I Saved My Mother’s Starter", "You Won't Believe This Loaf"]
DRAFT = {"title": "Ignored", "subtitle": "A jar", "minutes": 7, "in_publication": True}


def compare(client, titles, **more):
    return client.post("/v1/titles", json={"titles": titles, **more})


def test_each_title_gets_the_drafts_own_score_and_the_hints_on_its_title(client):
    answer = compare(client, TITLES, draft=DRAFT).json
    assert [candidate["title"] for candidate in answer["titles"]] == TITLES
    for candidate in answer["titles"]:
        report = client.post("/v1/score", json=DRAFT | {"title": candidate["title"]}).json
        assert candidate["probability"] == pytest.approx(report["probability"], abs=1e-4)
    hints = [[hint["id"] for hint in candidate["hints"]] for candidate in answer["titles"]]
    assert hints == [[], [], ["clickbait"]]


def test_clickbait_is_flagged_and_the_source_of_clicks_is_named(client):
    answer = compare(client, TITLES).json
    assert [candidate["clickbait"] for candidate in answer["titles"]] == [False, False, True]
    assert answer["recommended"] != 2
    assert "Upworthy, 2013 to 2015" in answer["click_source"]


def test_a_stop_that_the_writer_overruled_in_the_report_is_overruled_here(client):
    (stop,) = client.post("/v1/score", json={"title": TITLES[2]}).json["hints"]
    answer = compare(client, TITLES, overruled=[f"{stop['id']}:{stop['fingerprint']}"]).json
    bait = answer["titles"][2]
    assert (bait["blocked"], bait["clickbait"], bait["hints"]) == (False, False, [])
    assert "left out" not in answer["verdict"]


def test_an_audience_never_decides_between_titles(client):
    unknown, known = (compare(client, TITLES, draft={"usual_claps": n}).json for n in (None, 0))
    for field in ("recommended", "verdict", "best_for_claps"):
        assert known[field] == unknown[field]


def test_a_declined_title_still_has_a_click_appeal(client):
    foreign, english = compare(
        client, ["Warum mein Brot nicht aufgeht und was ich dagegen tue", TITLES[1]]
    ).json["titles"]
    assert (foreign["status"], foreign["probability"]) == ("not_english", None)
    assert foreign["click_appeal"] + english["click_appeal"] == pytest.approx(2, abs=1e-3)


def test_a_title_is_never_compared_with_itself(client):
    twin = TITLES[1].replace(" ", "\u00a0").replace("’", "'")
    answer = compare(client, [TITLES[1], twin]).json
    assert [candidate["same_as"] for candidate in answer["titles"]] == [None, 0]
    assert not answer["too_close_to_call"]
    assert "the same title" in answer["verdict"]
    with_twin = compare(client, [TITLES[1], twin, TITLES[0]]).json
    assert with_twin["verdict"] == compare(client, [TITLES[1], TITLES[0]]).json["verdict"]


@pytest.mark.parametrize(
    ("other", "fits", "reason"),
    [
        ("How I Paid Off My Student Loans in Three Years", False, "not about the story"),
        ("How I Kept TK Colonies of Bees Alive", True, "not ready"),
    ],
)
def test_a_title_with_a_blocking_finding_loses_to_a_dull_one(client, other, fits, reason):
    answer = compare(client, [other, "Notes on Beekeeping"], draft={"body": BODY}).json
    assert [(each["fits"], each["blocked"]) for each in answer["titles"]] == [
        (fits, True),
        (True, False),
    ]
    assert answer["recommended"] == 1
    assert reason in answer["verdict"]


def test_a_title_with_no_plain_tie_to_the_story_is_not_recommended_over_one_with_it(client):
    answer = compare(
        client, ["I'm Gonna Miss You", "Notes on Beekeeping"], draft={"body": BODY}
    ).json
    assert [(each["blocked"], each["remote"]) for each in answer["titles"]] == [
        (False, True),
        (False, False),
    ]
    assert answer["recommended"] == 1


def test_fit_is_unknown_without_a_story(client):
    assert {candidate["fits"] for candidate in compare(client, TITLES).json["titles"]} == {None}


@pytest.mark.parametrize(
    ("titles", "draft", "code"),
    [
        (["One"], None, "invalid_titles"),
        (["One"] * 11, None, "invalid_titles"),
        (["One", " \u200b"], None, "invalid_titles"),
        (["One", 2], None, "invalid_titles"),
        ("One", None, "invalid_titles"),
        (["One", "x" * 1001], None, "too_large"),
        (TITLES, {"minutes": -1}, "invalid_draft"),
    ],
)
def test_a_bad_request_is_refused_with_its_cause(client, titles, draft, code):
    answer = compare(client, titles, draft=draft)
    assert (answer.status_code // 100, answer.json["error"]["code"]) == (4, code)
