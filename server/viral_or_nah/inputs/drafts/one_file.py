"""Send one file to the reader of its format."""

from collections.abc import Iterator

from viral_or_nah.inputs.drafts.exports import ghost, notion, wordpress
from viral_or_nah.inputs.drafts.exports.medium import read_medium
from viral_or_nah.inputs.drafts.formats import format_by_start, format_of, refuse_unread_format
from viral_or_nah.inputs.drafts.headline.file_names import title_in_name
from viral_or_nah.inputs.drafts.markdown import read_markdown, read_text
from viral_or_nah.inputs.drafts.notebook import read_notebook
from viral_or_nah.inputs.drafts.outcomes import Reading, SourcedDraft
from viral_or_nah.inputs.drafts.rows import read_draft_table, read_json_drafts
from viral_or_nah.inputs.drafts.web_page.reader import parse_page, read_page
from viral_or_nah.inputs.files.decoding import decode
from viral_or_nah.inputs.tables import read_table


def read_one_file(source: str, data: bytes) -> Iterator[Reading]:
    refuse_unread_format(source, data)
    match format_of(source):
        case "table":
            yield from read_draft_table(read_table(source, data))
        case "word":
            from viral_or_nah.inputs.drafts.word import read_word

            yield SourcedDraft(source, read_word(data, title_in_name(source)).to_draft())
        case _:
            yield from _read_decoded(source, decode(data))


def _read_decoded(source: str, text: str) -> Iterator[Reading]:
    name = title_in_name(source)
    match format_of(source) or format_by_start(text):
        case "json" if ghost.is_export(text):
            yield from ghost.read_export(source, text)
        case "json":
            yield from read_json_drafts(source, text)
        case "xml":
            yield from wordpress.read_export(source, text)
        case "notebook":
            yield SourcedDraft(source, read_notebook(text, name).to_draft())
        case "html":
            page = parse_page(text)
            yield read_medium(source, page) or SourcedDraft(
                source, read_page(page, name).to_draft()
            )
        case "markdown" if notion.is_page(source):
            yield SourcedDraft(source, notion.read_page(text, name).to_draft())
        case "markdown":
            yield SourcedDraft(source, read_markdown(text, name).to_draft())
        case _:
            yield SourcedDraft(source, read_text(text, name).to_draft())
