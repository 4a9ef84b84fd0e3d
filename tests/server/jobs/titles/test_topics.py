import pytest

from viral_or_nah.core.encoder.minilm import load_encoder
from viral_or_nah.jobs.titles.topics import load_topics


def topics_of(title, genre=None):
    return set(load_topics().choose(load_encoder().embed([title])[0], title, genre=genre))


@pytest.mark.parametrize(
    ("title", "twins"),
    [
        (
            "What AI Means, and Why Artificial Intelligence Matters",
            {"AI", "Artificial Intelligence"},
        ),
        ("Why My Startup Failed When Other Startups Grew", {"Startup", "Startups"}),
        ("UX Is More Than the User Experience of a Screen", {"UX", "User Experience"}),
    ],
)
def test_two_names_for_one_topic_take_one_place(title, twins):
    assert len(topics_of(title) & twins) == 1


def test_a_form_is_offered_only_to_a_story_of_that_form():
    title = "My Dad, Who Laughed at His Own Jokes"
    assert "Humor" in topics_of(title, "humour")
    assert "Humor" not in topics_of(title, "essay")
