"""All that is known of Medium's markup: its export, its editor and a published story."""

import html
import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date

from selectolax.lexbor import LexborHTMLParser, LexborNode

from viral_or_nah.core.document.blocks import find_blocks
from viral_or_nah.core.draft import Draft, parse_draft, unwrap_address
from viral_or_nah.inputs.drafts.headline.split import split_headline
from viral_or_nah.inputs.drafts.outcomes import Manuscript, SourcedDraft
from viral_or_nah.inputs.drafts.web_page import to_body
from viral_or_nah.inputs.rich_text.page import remove, text_of

_EXPORTED_BODY = "section[data-field=body]"
_EDITOR = ".postArticle-content"
_BLOCK = ".section-inner > .graf"
_PUBLISHED = "article:not([data-testid=post-preview]):has([data-selectable-paragraph])"
_COPIED = ".graf, [data-selectable-paragraph]"

_TITLE = ".graf--title, h1[data-testid=storyTitle], .pw-post-title"
_SUBTITLE = ".graf--subtitle, .pw-subtitle-paragraph"
_EMBED = ".graf--iframe, .graf--mixtapeEmbed, a:has(h2)"
_NOT_STORY = (
    ".defaultValue, .u-ignoreBlock, .graf--kicker, .speechify-ignore, figure [role=button] > span"
)

_EXPORT_SIGN = re.compile(
    r"(.*/|)(?:profile/profile|ips|(ips|sessions|claps|bookmarks)/\2-\d++"
    r"|posts/(?:draft|[\d-]{10})_[^/]*-[0-9a-f]{8,12})\.html"
)
_PRIVATE = re.compile(
    r"(.*/|)(?:README|ips|(?:blocks|bookmarks|claps|highlights|interests|ips|lists|partner-program"
    r"|profile|sessions|twitter|\w++-following)/[^/]+)\.html"
)

_LONGEST_REPLY = 300  # words; the export does not mark replies, but they have no title
_POST_ID = re.compile(r"(?:^|[-/])([0-9a-f]{8,12})(?:/edit|/|\.html)?(?:[?#]|$)")


def find_post_id(address: str) -> str | None:
    """The id that ends a story's address, or stands alone."""
    match = _POST_ID.search(address.lower())
    return match[1] if match else None


def private_among(names: Collection[str]) -> set[str]:
    """The export also holds the writer's sessions and addresses, which are never opened."""
    roots = {sign[1] for name in names if (sign := _EXPORT_SIGN.fullmatch(name))}
    return {name for name in names if (found := _PRIVATE.fullmatch(name)) and found[1] in roots}


def read_medium(source: str, page: LexborHTMLParser) -> SourcedDraft | None:
    """None for a page that is not Medium's."""
    if body := page.css_first(_EXPORTED_BODY):
        return _exported(source, page, body)
    if article := page.css_first(_PUBLISHED):
        return SourcedDraft(source, _published(page, article), "story")
    if page.css_first(_BLOCK) and (editor := page.css_first(_EDITOR) or page.body):
        return SourcedDraft(source, _read_story(editor))
    return None


def read_copied_from_medium(page: LexborHTMLParser, is_fragment: bool) -> Manuscript | None:
    """None for a paste that is not from Medium's editor or one of its stories."""
    if page.body is None or not page.css_first(_COPIED):
        return None
    root = page.css_first(_EXPORTED_BODY) or page.css_first(_PUBLISHED) or page.css_first(_EDITOR)
    root = root or page.body
    _tidy(root)
    if is_fragment:
        return Manuscript(body=to_body(page, root))
    title, subtitle = _take(root.css_first(_TITLE)), _take(root.css_first(_SUBTITLE))
    body = to_body(page, root)
    return Manuscript(title, subtitle, body) if title else split_headline(body, subtitle=subtitle)


def _tidy(root: LexborNode) -> None:
    remove(root, _NOT_STORY)
    texts = root.css("[data-selectable-paragraph]")
    if texts[1:] and texts[1] == root.css_first(_TITLE):
        texts[0].decompose()  # a published story's kicker has no class
    for image in root.css("img:not([alt])"):
        image.attrs["alt"] = ""  # Medium writes it whenever there is one
    for embed in reversed(root.css(_EMBED)):
        caption, target = embed.css_first("figcaption"), embed.css_first("iframe[src], a[href]")
        address = target and (target.attributes.get("src") or target.attributes.get("href"))
        source = html.escape(unwrap_address(address or ""))
        embed.inner_html = f'<embed src="{source}">{caption.html if caption else ""}'


def _read_story(root: LexborNode, unmarked_title: LexborNode | None = None) -> Draft:
    _tidy(root)
    title = _take(root.css_first(_TITLE) or unmarked_title)
    subtitle = _take(root.css_first(_SUBTITLE))
    return parse_draft({"title": title, "subtitle": subtitle, "blocks": find_blocks(root)})


def _take(node: LexborNode | None) -> str:
    text = text_of(node)
    if node:
        node.decompose()
    return text


def _published(page: LexborHTMLParser, article: LexborNode) -> Draft:
    known: dict[str, object] = {}
    if page.css_first("[data-testid=publicationName]"):
        known["in_publication"] = True
    stated = re.match(r"\d{1,3}\b", text_of(article.css_first("[data-testid=storyReadTime]")))
    if stated and int(stated[0]) > 1 and article.css_matches(".meteredContent"):
        # A member-only story may be cut short. Medium rounds up, so it is at least this long.
        known["minutes"] = int(stated[0]) - 1.0
    return _read_story(article).model_copy(update=known)


def _exported(source: str, page: LexborHTMLParser, body: LexborNode) -> SourcedDraft:
    # The export's own heading is the title or, for a story with none, its opening words.
    opening = body.css_first("h3.graf--leading")
    listed_title = text_of(page.css_first("h1.p-name"))
    is_title = text_of(opening) == listed_title
    draft = _read_story(body, opening if is_title else None)
    link, time = page.css_first("footer a[href*='/p/']"), page.css_first("time.dt-published")
    post_id = find_post_id(link.attributes.get("href") or "") if link else None
    found = SourcedDraft(source, draft, post_id=post_id, listed_title=listed_title)
    if time:
        words = sum(len(block.text.split()) for block in draft.blocks or ())
        found = replace(found, kind="story" if draft.title or words > _LONGEST_REPLY else "reply")
        with suppress(ValueError):
            found = replace(found, published=date.fromisoformat(time.attrs.sget("datetime")[:10]))
    return found
