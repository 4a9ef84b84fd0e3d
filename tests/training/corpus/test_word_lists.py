import pandas as pd

from viral_or_nah_training.corpus.word_lists import derive_word_lists


def test_a_word_is_listed_once_three_writers_use_it_and_loanwords_stay_english():
    rows = [(f"en{number}", "What the biscuit data told them") for number in range(3)]
    rows += [(f"es{number}", "Las galletas y los data de la casa") for number in range(3)]
    rows += [("en0", "The zibblet that they made")] * 5
    stories = pd.DataFrame(rows, columns=["writer", "title"]).assign(id="", subtitle="", body="")
    assert derive_word_lists(stories) == {
        "english": ["biscuit", "data", "the", "them", "told", "what"],
        "foreign": ["casa", "galletas"],
    }
