"""Send one file to the reader of its format."""

from collections.abc import Iterator

from viral_or_nah.inputs.drafts.exports import ghost, notion, wordpress
from viral_or_nah.inputs.drafts.exports.medium import read_medium
from viral_or_nah.inputs.drafts.formats import format_by_start, format_of, refuse_unread_format
from viral_or_nah.inputs.drafts.headline.title import title_in_name
from viral_or_nah.inputs.drafts.markdown import looks_like_markdown, read_markdown, read_text
from viral_or_nah.inputs.drafts.notebook import read_notebook
from viral_or_nah.inputs.drafts.outcomes import Reading
from viral_or_nah.inputs.drafts.rows import read_draft_table, read_json_drafts
from viral_or_nah.inputs.drafts.web_page import read_page
from viral_or_nah.inputs.files.decoding import decode
from viral_or_nah.inputs.rich_text.page import parse_page
from viral_or_nah.inputs.rich_text.to_markdown import escape_dialects
from viral_or_nah.inputs.tables import read_table


def read_one_file(source: str, data: bytes) -> Iterator[Reading]:
    refuse_unread_format(source, data)
    name, file_format = title_in_name(source), format_of(source)
    text = "" if file_format in ("table", "word") else decode(data)
    match file_format or format_by_start(text):
        case "table":
            yield from read_draft_table(read_table(source, data))
        case "word":
            from viral_or_nah.inputs.drafts.word import read_word

            yield read_word(data, name).found_in(source)
        case "json":
            yield from (ghost.read_export if ghost.is_export(text) else read_json_drafts)(
                source, text
            )
        case "xml":
            yield from wordpress.read_export(source, text)
        case "notebook":
            yield read_notebook(text, name).found_in(source)
        case "html":
            page = parse_page(text)
            yield read_medium(source, page) or read_page(page, name).found_in(source)
        case "markdown":
            read = notion.read_page if notion.is_page(source) else read_markdown
            yield read(text, name).found_in(source)
        case _:
            is_plain = file_format == "text" and not looks_like_markdown(text)
            yield read_text(escape_dialects(text) if is_plain else text, name).found_in(source)
