"""An address pasted into the prose."""

import re
from collections.abc import Iterator
from itertools import chain

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.roles import ADDRESS
from viral_or_nah.core.notes.rule import Finding, Rule

# Addresses to be typed or looked at, and not followed. A site's own name is one.
_TO_BE_READ = re.compile(r"//(?:\d+\.\d+\.|api\.|your|[^./]+/)|[{$]|xxx|^(?:\w+://)?[^/]+/?$")
# Medium makes a card or a player of these, when one stands alone.
_EMBEDDED = re.compile(r"youtu\.?be|vimeo|gist\.github|twitter\.com|//x\.com|codepen|spotify")
_IMPORT_FOOTER = "Originally published at "  # Medium writes it


def _is_to_follow(address: Excerpt) -> bool:
    is_embed = address.text == address.passage.text.strip() and _EMBEDDED.search(address.text)
    is_footer = address.before().endswith(_IMPORT_FOOTER)
    return address.is_own and not (is_embed or is_footer or _TO_BE_READ.search(address.text))


@per_passage
def _raw_links(passage: Passage) -> list[Excerpt]:
    return list(filter(_is_to_follow, passage.matches(ADDRESS))) if passage.addresses else []


def find(document: Document) -> Iterator[Finding]:
    for address in chain.from_iterable(map(_raw_links, document.prose)):
        yield Finding(
            "This address is pasted raw. Link a few words that say where it leads.", address
        )


RULE = Rule(find, convention="Medium's curators count raw addresses against a Boost.", most=3)
