"""A post as blog platforms keep it: a few fields, and its body in HTML."""

from viral_or_nah.core.errors import InputError
from viral_or_nah.inputs.drafts.front_matter import Fields
from viral_or_nah.inputs.drafts.markdown import story_with
from viral_or_nah.inputs.drafts.outcomes import Failure, SourcedDraft
from viral_or_nah.inputs.drafts.web_page.reader import parse_page, to_body


def read_post(source: str, fields: Fields, html: str, is_published: bool) -> SourcedDraft | Failure:
    """`fields` have the names that front matter would give them."""
    try:
        story = story_with(fields, to_body(parse_page(html).body))
        return SourcedDraft(source, story.to_draft(), "story" if is_published else "draft")
    except InputError as error:
        return Failure(source=source, message=str(error))
