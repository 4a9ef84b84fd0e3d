import pytest

from tests.server.core.drafts import STORY, findings

RULE = "chatbot-leftover"


@pytest.mark.parametrize("place", [0, 2])
@pytest.mark.parametrize(
    "line",
    [
        "Thanks for sharing your notes! I've turned them into a story that you can publish.",
        "You're right, and I've corrected the date in your draft.",
    ],
)
def test_finds_a_message_wherever_it_stands(line, place):
    story = [*STORY, *STORY]
    assert findings(RULE, *story[: 2 * place], line, *story[2 * place :])


@pytest.mark.parametrize(
    "line",
    [
        "Update: a reader says the part came from Bremen. Good catch, and sorry for the confusion.",
        "Oven: I'm sorry, but I can't assist with that.",
    ],
)
def test_a_writer_s_correction_or_a_speaker_s_line_stops_nothing(line):
    assert not any(finding.blocking for finding in findings(RULE, *STORY, line))
