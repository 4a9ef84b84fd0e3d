"""A title that is about something else than the story."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.encoder.subject import Subject
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency


def find(document: Document) -> Iterator[Finding]:
    if document.is_verse:
        return
    if Subject(document.measurements.blocks).fits(document.title) is False:
        yield Finding(
            "The title seems to be about something else than the story. Name the story's subject "
            "in it, or bring the title's subject into the story.",
            document.whole_title,
        )


def passed(document: Document) -> str | None:
    is_judged = document.title and not document.is_verse
    is_known = is_judged and Subject(document.measurements.blocks).is_known
    return "Title fits the story" if is_known else None


RULE = Rule(
    "title",
    find,
    convention="Medium's guidelines ask that the title convey the story, and are reported to "
    "rule out a Boost where it does not.",
    urgency=Urgency.BEFORE_PUBLISHING,
    passed=passed,
)
