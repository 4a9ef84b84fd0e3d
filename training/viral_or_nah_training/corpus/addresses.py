"""What a story's address tells: its id, its writer, its publication and its title's words."""

import re
from dataclasses import dataclass
from urllib.parse import unquote

_ADDRESS = re.compile(r"(?:https?://)?(?:www\.)?([^/?#\s]+\.[^/?#\s]+)/?([^?#]*)")
_LAST_STEP = re.compile(r"(?:(.*)-)?([0-9a-f]{8,12})")
_SHORT_LINKS = ("p", "articles")


@dataclass(frozen=True)
class Address:
    post_id: str | None = None
    slug: str = ""
    handle: str | None = None
    publication: str | None = None
    in_publication: bool | None = None


def parse_address(url: str) -> Address:
    """Read the address of a story or of a writer's profile."""
    parts = _ADDRESS.match(url.strip().lower())
    if not parts:
        return Address()
    host, steps = parts[1], unquote(parts[2]).strip("/").split("/")
    story = _LAST_STEP.fullmatch(steps[-1])
    post_id, slug = (story[2], story[1] or "") if story else (None, "")
    if steps[0].startswith("@"):
        return Address(post_id, slug, handle=steps[0][1:], in_publication=False)
    if host == "link.medium.com" or steps[0] in _SHORT_LINKS or not (story or "medium" in host):
        return Address(post_id, slug)
    if host.endswith(".medium.com"):
        return Address(post_id, slug, host.removesuffix(".medium.com"), in_publication=False)
    publication = steps[0] if host == "medium.com" else host
    return Address(post_id, slug, publication=publication, in_publication=True)
