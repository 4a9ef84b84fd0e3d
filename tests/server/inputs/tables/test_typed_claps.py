import pytest


def ask(client, text):
    return client.post("/v1/claps", json={"text": text})


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("About 10, 20 and 1,200 claps", [10, 20, 1200]),
        ("40 125 1.2K", [40, 125, 1200]),
        ("40, 2,350; 1,5 k,", [40, 2350, 1500]),
        ("1,250", [1250]),
        ("45,000 claps", [45_000]),
        ("1.200", [1200]),
        (" ", []),
    ],
)
def test_claps_are_read_as_people_type_them(client, text, counts):
    assert ask(client, text).json == {"counts": counts}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("45,120", "one number or several"),
        ("5,120", "one number or several"),
        ("120,450,300", "one number or several"),
        ("999m", "too many claps"),
        ("40 lots", "“lots” is not a number"),
        ("1 000", "“000” is not a number"),
        ("-3", "not a number"),
        ("7 " * 6000, "limit"),
        (45, "as text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_claps_that_are_unclear_or_impossible_are_refused(client, text, problem):
    assert problem in ask(client, text).json["error"]["message"]
