import pytest

from viral_or_nah_training.corpus.addresses import Address, parse_address

ID = "0a1b2c3d4e5f"


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        (f"https://medium.com/@Ada/tin-{ID}?source=x--1", Address(ID, "tin", "ada", None, False)),
        (f"https://ada.medium.com/tin-{ID}#.x", Address(ID, "tin", "ada", None, False)),
        (f"https://medium.com/attic/a-tin-{ID}", Address(ID, "a-tin", None, "attic", True)),
        (f"https://attic.example/tin-{ID}", Address(ID, "tin", None, "attic.example", True)),
        ("https://attic.example/@ada?source=x", Address(handle="ada", in_publication=False)),
        (f"https://medium.com/p/{ID}", Address(ID)),
        (f"https://medium.com/articles/{ID}", Address(ID)),
        ("https://attic.example/2020/tin", Address()),
        ("", Address()),
    ],
)
def test_an_address_tells_only_what_it_shows(url, expected):
    assert parse_address(url) == expected
