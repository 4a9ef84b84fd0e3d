"""A story in HTML: a saved page, a post from an export, a rich paste or a Word document."""

from dataclasses import replace

from selectolax.lexbor import LexborHTMLParser, LexborNode

from viral_or_nah.core.document.html import check_length, parse_html
from viral_or_nah.inputs.drafts.headline.split import split_headline
from viral_or_nah.inputs.drafts.story import Story
from viral_or_nah.inputs.drafts.web_page.furniture import FURNITURE, take_site_name
from viral_or_nah.inputs.drafts.web_page.nodes import one_line, remove, text_of
from viral_or_nah.inputs.rich_text import word_processors
from viral_or_nah.inputs.rich_text.looks import interpret_looks
from viral_or_nah.inputs.rich_text.passages import RichBlock, find_passages
from viral_or_nah.inputs.rich_text.to_markdown import to_markdown

_TITLE = ".entry-title, .post-title, .article-title, h1.page-title, [itemprop=headline], .p-name"
_SUBTITLE = ".subtitle, .post-subtitle, .page-description, .standfirst, .dek"


def parse_page(html: str) -> LexborHTMLParser:
    return parse_html(word_processors.prepare(html))


def read_page(page: LexborHTMLParser, name: str = "") -> Story:
    tab_title = take_site_name(page)
    remove(page, FURNITURE)
    articles = page.css("article") or page.css("main")
    root = max(articles, key=lambda article: len(article.text()), default=page.body)
    passages = _passages(root)
    headings = [one_line(each.text) for each in passages[:5] if each.kind == "heading"]
    title = (
        _styled(passages, "title")
        or text_of(root and root.css_first(_TITLE))
        or (tab_title if tab_title in headings else "")
    )
    subtitle = _styled(passages, "subtitle") or text_of(root and root.css_first(_SUBTITLE))
    markdown = check_length(to_markdown(passages))
    story = split_headline(markdown, title, subtitle, name)
    if story.title and not story.title_guessed:
        return story
    if root and not root.css_first("h1") and (above := text_of(page.css_first("h1"))):
        return split_headline(markdown, above, subtitle)
    if (
        len(tab_title.split()) >= len(story.title.split())
        and story.title not in headings
        and tab_title
    ):
        return replace(split_headline(markdown, tab_title, subtitle), title_guessed=True)
    return story


def to_body(root: LexborNode | None) -> str:
    """All of it as Markdown, with no title taken out."""
    if root:
        remove(root, FURNITURE)
    return check_length(to_markdown(_passages(root)))


def _passages(root: LexborNode | None) -> list[RichBlock]:
    passages = find_passages(root) if root else []
    interpret_looks(passages)
    return passages


def _styled(passages: list[RichBlock], style: str) -> str:
    return next((one_line(each.text) for each in passages[:12] if each.tag == style), "")
