from viral_or_nah.jobs.titles.suggestions.capitals import title_case


def test_title_case_keeps_the_capitals_that_words_have():
    line = "the iPhone and numpy.array: a step-by-step guide to what NASA is for"
    expected = "The iPhone and numpy.array: A Step-by-Step Guide to What NASA Is For"
    assert title_case(line) == expected
