"""A list of links, with next to nothing of the writer's own."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Passage
from viral_or_nah.core.ready.check import Alarm, Check, Objection, followers_only

_FEWEST_ENTRIES, _MOST_WORDS_AN_ENTRY = 5, 20


def find(document: Document) -> Iterator[Objection]:
    entries = list(filter(_is_entry, document.body))
    words = sum(len(each.words) for each in document.body if each.role != "heading")
    if len(entries) >= _FEWEST_ENTRIES and words <= _MOST_WORDS_AN_ENTRY * len(entries):
        message = (
            f"Is this a bare round-up? It has {len(entries)} linked items in {words} words. If so, "
            "say what you made of each one, and why it is worth a reader's time."
        )
        yield Objection(message, entries[0].first_words, subject="", alarm=Alarm.QUESTION)


def _is_entry(passage: Passage) -> bool:
    is_linked = passage.addresses or passage.block.links or passage.block.type == "embed"
    return bool(is_linked) and passage.block.type not in ("code", "image")


RULE = Check(
    find,
    applies=lambda document: any(map(_is_entry, document.body)),
    passed="Not a bare round-up of links",
    guideline=followers_only("round-ups of links"),
)
