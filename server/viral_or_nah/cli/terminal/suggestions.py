"""Suggested titles, subtitles and topics for one draft."""

from viral_or_nah.cli.terminal.console import Lines, bold, dim, hanging, plain
from viral_or_nah.cli.terminal.titles import small_print, titles_table
from viral_or_nah.jobs.titles.suggestions.records import Suggestions


def suggestion_lines(heading: str, suggestions: Suggestions) -> Lines:
    yield bold(heading)
    if suggestions.present and (chance := suggestions.present.draft_probability) is not None:
        yield dim(f"{chance:.1%} chance of going viral under this title")
    if suggestions.titles:
        yield ""
        yield titles_table(
            suggestions, "Suggested title", [[each.origin] for each in suggestions.titles]
        )
    yield ""
    yield plain(suggestions.verdict)
    if suggestions.key_sentences:
        yield ""
        yield bold("To write one from, these sentences come nearest to the story's point")
        for sentence in suggestions.key_sentences:
            yield hanging("- ", plain(sentence))
    if suggestions.subtitles:
        yield ""
        yield bold("Subtitles")
        for each in suggestions.subtitles:
            yield hanging("- ", plain(each.subtitle), dim(each.origin))
    if suggestions.topics:
        yield ""
        yield bold("Topics")
        yield plain(", ".join(suggestions.topics))
    notes = [*small_print(suggestions), *map(dim, filter(None, [suggestions.disclosure]))]
    if notes:
        yield ""
        yield from notes
