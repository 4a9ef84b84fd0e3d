"""A story in HTML: a saved page, a post from an export, a rich paste or a Word document."""

import re
from itertools import groupby

from selectolax.lexbor import LexborHTMLParser, LexborNode

from viral_or_nah.core.document.html import check_length
from viral_or_nah.inputs.drafts.headline.split import split_headline
from viral_or_nah.inputs.drafts.outcomes import Manuscript
from viral_or_nah.inputs.rich_text.looks import interpret_looks
from viral_or_nah.inputs.rich_text.page import keep_what_is_seen, remove, text_of
from viral_or_nah.inputs.rich_text.rich_blocks import RichBlock, find_rich_blocks
from viral_or_nah.inputs.rich_text.to_markdown import to_markdown

_TITLE = ".entry-title, .post-title, .article-title, h1.page-title, [itemprop=headline], .p-name"
_SUBTITLE = ".subtitle, .post-subtitle, .page-description, .standfirst, .dek"
# What a site puts around a story: its own name, menus, comments and buttons.
_FURNITURE = (
    "body :is(aside, [role=navigation], [role=banner], h1:has(> a:is([href='/'], [rel=home])), "
    ".entry-meta, .post-meta, .byline, .sharedaddy, #sidebar, .sidebar, "
    ".site-title, .site-description, .site-header, .site-branding, "
    ".page-header-icon, table.properties, "  # Notion
    "[class^=subscription-widget], .captioned-button-wrap, .button-wrapper, "  # Substack
    ".kg-signup-card, .kg-bookmark-thumbnail, .kg-bookmark-metadata, .kg-bookmark-description"
    "):not(:has(article, main)), #comments, :is(.comments, .comments-area):not(code), aside article"
)
_SEPARATOR = re.compile(r" (?:[|·•»–—-]|::) ")
_UNNAMED = re.compile(r"untitled.*|document\d*|home|index|\S*\.\w{2,4}", re.IGNORECASE)
_LONGEST_SITE_NAME = 4  # words
_LONGEST_TEASER = 400  # characters


def read_page(page: LexborHTMLParser, name: str = "") -> Manuscript:
    tab_title = _take_site_name(page)
    blocks = _story_among(_blocks(page, page.body), tab_title)
    root = (blocks[0].region if blocks else None) or page.body
    interpret_looks(blocks)
    headings = [" ".join(each.text.split()) for each in blocks[:5] if each.kind == "heading"]
    title = (
        _styled(blocks, "title")
        or text_of(root and root.css_first(f":is({_TITLE}):not({root.tag} article *)"))
        or (tab_title if tab_title in headings else "")
    )
    subtitle = _styled(blocks, "subtitle") or text_of(root and root.css_first(_SUBTITLE))
    markdown = check_length(to_markdown(blocks))
    story = split_headline(markdown, title, subtitle, name, doubtful=_styled(blocks, "enlarged"))
    if story.title and not story.title_guessed:
        return story
    if root and not root.css_first("h1") and (above := text_of(page.css_first("h1"))):
        return split_headline(markdown, above, subtitle)
    is_fuller = tab_title and len(tab_title.split()) >= len(story.title.split())
    if is_fuller and story.title not in headings:
        return split_headline(markdown, tab_title, subtitle, doubtful=tab_title)
    return story


def to_body(page: LexborHTMLParser, root: LexborNode | None = None) -> str:
    """All of it as Markdown, with no title taken out."""
    interpret_looks(blocks := _blocks(page, root or page.body))
    return check_length(to_markdown(blocks))


def _blocks(page: LexborHTMLParser, root: LexborNode | None) -> list[RichBlock]:
    if root is None:
        return []
    keep_what_is_seen(page)
    remove(root, _FURNITURE)
    return find_rich_blocks(root)


def _story_among(blocks: list[RichBlock], tab_title: str) -> list[RichBlock]:
    """A teaser or a reply may be an <article> too. The story is the first text under the title."""
    tops = [at for at, each in enumerate(blocks) if each.tag == "h1"]
    named = [at for at, each in enumerate(blocks) if each.tag and each.text.strip() == tab_title]
    texts = (each for each in blocks[[*named, *tops, 0][0] :] if each.kind != "heading")
    groups = groupby(texts, lambda block: block.region and block.region.mem_id)
    stretches = [(region, sum(len(each.text) for each in group)) for region, group in groups]
    enough = min(_LONGEST_TEASER, max((length for _, length in stretches), default=0) / 3)
    chosen = next((region for region, length in stretches if length >= enough), None)
    story = [
        each for each in blocks if not stretches or chosen == (each.region and each.region.mem_id)
    ]
    while story[1:] and story[-1].kind == "heading" and story[-1] is not blocks[-1]:
        story.pop()  # "Read next"
    return story


def _take_site_name(page: LexborHTMLParser) -> str:
    """Remove a top heading that names the site. Gives the tab's title, without that name."""
    tab_title = text_of(page.css_first("head > title"))
    parts = _SEPARATOR.split(tab_title)
    site = _site_name(page, parts)
    if site:
        remove(page, "header:has(h1):not(:has(h2)):not(:is(article, main) *)")
        if text_of(heading := page.css_first("h1")) == site and heading:
            heading.decompose()
    if shared := page.css_first("meta[property='og:title'][content]"):
        return " ".join((shared.attributes["content"] or "").split())
    if site in parts or " | " in tab_title:
        tab_title = next((part for part in parts if part != site), "")
    return "" if _UNNAMED.fullmatch(tab_title) else tab_title


def _site_name(page: LexborHTMLParser, tab_parts: list[str]) -> str:
    headings = page.css("h1, h2, h3")
    top = page.css_first("h1:not(:is(article, main) *)")
    if not top or top != headings[0]:
        return ""
    name, following = text_of(top), text_of(headings[1]) if headings[1:] else ""
    if name in tab_parts:
        return name if tab_parts[1:] and (name == tab_parts[-1] or following in tab_parts) else ""
    opens_story = page.css_first("header:has(h1) + * > :is(h1, h2, h3):first-child")
    is_shorter = len(name.split()) <= _LONGEST_SITE_NAME < len(following.split())
    is_in_tab = following and following == tab_parts[0]
    return name if is_in_tab or (opens_story and is_shorter) else ""


def _styled(blocks: list[RichBlock], style: str) -> str:
    return next((" ".join(each.text.split()) for each in blocks[:24] if each.tag == style), "")
