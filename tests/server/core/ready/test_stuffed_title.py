import pytest

from tests.server.core.drafts import findings


@pytest.mark.parametrize(
    "title",
    [
        "Why Most Small Business Websites Fail Basic Speed Tests",
        "Reduce Docker Image Build Time Using Layer Cache",
        "Install Postgres & Change Default Data Directory Location",
        "The Surprising Power of Data Pipeline Smoke Tests | Engineering Blog",
    ],
)
def test_a_technical_title_may_pile_up_nouns(title):
    assert not findings("stuffed-title", title=title)


@pytest.mark.parametrize("way", ["{} How I Keep a Starter Alive", "How I Keep a Starter Alive {}"])
@pytest.mark.parametrize("keywords", ["Kafka Pandas Bitcoin", "Python Women Money Trump"])
def test_a_few_tempting_words_are_stopped_with_no_story_to_go_by(way, keywords):
    assert findings("stuffed-title", title=way.format(keywords))
