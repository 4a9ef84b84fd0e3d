"""A link that pays the writer, in a story that does not say so."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage
from viral_or_nah.core.document.roles import ADDRESS
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

# Not "ref=" or "tag=" alone: sites use those to count their own visitors.
_AFFILIATE = re.compile(
    r"[/.](?:amzn\.to|geni\.us|shrsl\.com|tidd\.ly|rstyle\.me|liketk\.it|shopstyle\.it|tp\.media"
    r"|hop\.clickbank\.net|click\.linksynergy\.com|go\.(?:skimresources|redirectingat)\.com"
    r"|(?:anrdoezrs|dpbolvw)\.net|(?:jdoqocy|tkqlhce|kqzyfj)\.com|(?:sjv|pxf|grsm)\.io|prf\.hn"
    r"|imp\.i\d+\.net|partnerlinks\.io|s\.click\.aliexpress\.com|go\.fiverr\.com)(?:[/?]|$)"
    r"|shareasale\.com/\w+\.cfm|(?:awin1|avantlink)\.com/c|digistore24\.com/redir|bookshop\.org/a/"
    r"|gumroad\.com/a/|bluehost\.com/track/|coinbase\.com/join/\w|wise\.com/invite/"
    r"|[/.](?:amazon\.[a-z.]{2,6}|a\.co)/\S*[?&]tag=|/(?:aff|aff_c|refer|referral)[/?]\w"
    r"|booking\.com/\S*[?&]aid=|ebay\.[a-z.]{2,6}/\S*[?&]campid=|/(?:register|signup)\?ref=\w*\d"
    r"|//[^/]+/?\?via=\w|[?&]partner_?id=\w"
    r"|[?&](?:aff(?:iliate)?[_-]?(?:id|code)?|a_aid|fpr|irclickid|tap_a|referral_?(?:code|id)?)=\w"
    r"|(?:utm_medium|utm_source|ref)=affiliate",
    re.IGNORECASE,
)
_DISCLOSURE = re.compile(
    r"\b(?:affiliat\w+|referral|partner|paid|sponsored|commissioned)[ -](?:links?|codes?)\b"
    r"|\blinks?\b[^.!?]{0,50}\b(?:affiliat|referral|sponsored|pays? me|supports? (?:me|my))"
    r"|[(\[#*](?:affiliate|aff|ad|sponsored)\b|\bam an? (?:\w+ )?affiliate"
    r"|['’]m an? (?:\w+ )?affiliate"
    r"|\baffiliate (?:disclosure|disclaimer|notice)|\bamazon (?:services llc )?(?:associate"
    r"|affiliate)"
    r"|\b(?:i|we|me|us)\b[^.!?]{0,60}\b(?:commissions?|kickback|referral (?:fee|bonus)|compensated"
    r"|(?:small|tiny) (?:cut|fee|percentage|share)|few (?:cents|pennies))\b"
    r"|\bno (?:extra|additional) (?:cost|charge)",
    re.IGNORECASE,
)
_LONGEST_SHOWN = 60


def find(document: Document) -> Iterator[Finding]:
    """One finding, since one sentence mends them all."""
    paying = [(passage, link) for passage, link in _links(document) if _AFFILIATE.search(link)]
    if not paying or _discloses(document):
        return
    passage, link = paying[0]
    start = passage.text.find(link)
    shown = link if len(link) <= _LONGEST_SHOWN else f"{link[:_LONGEST_SHOWN]}…"
    others = len({link for _, link in paying}) - 1
    subject = f"{shown} and {others} more look like affiliate links"
    yield Finding(
        f"{subject if others else f'{shown} looks like an affiliate link'}, and the story does "
        "not say so. Add a line such as “I earn a commission from links in this story”, "
        "or link to the plain page.",
        passage.whole if start < 0 else Excerpt(passage, start, start + len(link)),
    )


def _links(document: Document) -> Iterator[tuple[Passage, str]]:
    for passage in document.passages:
        if passage.role != "code":
            yield from ((passage, link) for link in passage.addresses)


def _discloses(document: Document) -> bool:
    return any(_DISCLOSURE.search(ADDRESS.sub("", each.text)) for each in document.passages)


RULE = Rule(
    "body",
    find,
    convention="Readers are owed word of a link that pays you, and Medium's rules are understood "
    "to require it.",
    urgency=Urgency.BEFORE_PUBLISHING,
    passed=lambda document: "No hidden affiliate links" if any(_links(document)) else None,
)
