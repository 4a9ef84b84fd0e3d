"""An opening that greets, apologises or announces before it says anything."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_WARM_UPS = (
    r"(?:hi|hello|hey|greetings),? (?:there|all|everyone|everybody|guys|folks|friends|readers)",
    r"welcome (?:back|to (?:my|another|this|our) (?:\w+ )?(?:blog|post|article|series))",
    r"in this (?:\w+ )?(?:article|post|blog|essay|piece),? (?:I|we)"
    r"(?: will|'ll|(?:'m| am|'re| are) going to| want to)",
    r"today,? (?:I|we)(?: want| would like| will|'ll|'d like"
    r"|'m going|'re going| am going| are going)"
    r"(?: to)? (?:talk|write|discuss|share)",
    r"in today's (?:[\w-]+,? ){0,2}(?:world|age|society|landscape)",
    r"since the (?:dawn|beginning) of (?:time|history|humanity)",
    r"as (?:we all|everyone) knows?|it goes without saying",
    r"(?:merriam-webster|webster's(?: dictionary)?|the dictionary) defines",
    r"it(?:'s| has) been (?:a while|a long time|ages) since "
    r"(?:I (?:last )?(?:wrote|posted)|my last post)",
    r"sorry (?:for not posting|I haven't (?:written|posted))",
    r"this is my (?:very )?first (?:medium |blog )?(?:post|article|story|blog)",
)
_WARM_UP = re.compile(r"\s*({})\b".format("|".join(_WARM_UPS).replace("'", "['’]")), re.IGNORECASE)


def find(document: Document) -> Iterator[Finding]:
    for first in document.prose[:1]:
        if (warm_up := _WARM_UP.match(first.text)) and not document.is_literary:
            yield Finding(
                f"The story opens with a warm-up, “{warm_up[1]}…”. "
                "Start with the problem, the scene or the finding.",
                Excerpt(first, *warm_up.span(1)),
            )


RULE = Rule(
    "opening",
    find,
    convention="Readers decide in the first lines whether to stay.",
    urgency=Urgency.WHOLE_PIECE,
)
