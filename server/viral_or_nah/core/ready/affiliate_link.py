"""A link that pays the writer, in a story that does not say so."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.roles import ADDRESS
from viral_or_nah.core.limits import MAX_ATTRIBUTE_CHARACTERS
from viral_or_nah.core.ready.check import Alarm, Check, Objection, listed_patterns

_PAYS, _MAY_PAY = listed_patterns("affiliate-addresses"), listed_patterns("referral-addresses")
_DISCLOSURE = listed_patterns("disclosures")
_SHOWN = 30  # characters


def find(document: Document) -> Iterator[Objection]:
    """One finding, since one sentence mends them all."""
    links = [link for passage in document.passages for link in _paying_links(passage)]
    if not links or any(map(_discloses, document.passages)):
        return
    alarm, link, excerpt = max(links, key=lambda each: each[0])
    shown = link if len(link) <= 2 * _SHOWN else f"{link[:_SHOWN]}…{_telltale(link)}"
    others = len({link for _, link, _ in links}) - 1
    named = f"{shown} and {others} more" if others else shown
    kind = "look like affiliate links" if others else "looks like an affiliate link"
    stop = f"{named} {kind}, and the story does not say so. Add"
    message = (
        f"{stop if alarm is Alarm.STOP else f'Do you earn from {named}? If so, add'} a line such "
        "as “I earn a commission from links in this story”, or link to the plain page."
    )
    yield Objection(message, excerpt, subject=link, alarm=alarm)


def _telltale(link: str) -> str:
    """The part of a long address that pays, unless its start shows that already."""
    sign = _PAYS.search(link) or _MAY_PAY.search(link)
    return link[max(sign.end() - 8, _SHOWN) :][:_SHOWN] if sign and sign.end() > _SHOWN else ""


@per_passage
def _paying_links(passage: Passage) -> list[tuple[Alarm, str, Excerpt]]:
    found = []
    for link in (each[:MAX_ATTRIBUTE_CHARACTERS] for each in passage.addresses):
        if passage.role != "code" and ((pays := _PAYS.search(link)) or _MAY_PAY.search(link)):
            start = passage.text.find(link)
            excerpt = passage.whole if start < 0 else Excerpt(passage, start, start + len(link))
            found.append((Alarm.STOP if pays else Alarm.QUESTION, link, excerpt))
    return found


@per_passage
def _discloses(passage: Passage) -> bool:
    return bool(_DISCLOSURE.search(ADDRESS.sub("", passage.text)))


RULE = Check(
    find,
    applies=lambda document: any(each.addresses for each in document.body if each.role != "code"),
    passed="No hidden affiliate links",
    guideline="Readers are owed word of a link that pays you. As we recall them, Medium's rules "
    "require it too.",
)
