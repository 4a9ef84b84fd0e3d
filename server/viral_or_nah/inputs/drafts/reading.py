"""Read files, folders and zips. Those that come together are read together, as an export needs.

A file is opened only when its drafts are asked for. One that fails is reported, and stops no other.
"""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from click import format_filename

from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_FILES, MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES, MAX_ZIP_DEPTH
from viral_or_nah.inputs.drafts import formats, markdown
from viral_or_nah.inputs.drafts.exports import ghost, medium, notion, substack, wordpress
from viral_or_nah.inputs.drafts.formats import could_be_draft, format_of, is_asset
from viral_or_nah.inputs.drafts.notebook import read_notebook
from viral_or_nah.inputs.drafts.outcomes import Failure, Note, Reading
from viral_or_nah.inputs.drafts.rows import read_draft_table, read_json_drafts
from viral_or_nah.inputs.drafts.web_page import read_page
from viral_or_nah.inputs.files import (
    check_members,
    check_size,
    decode,
    read_file,
    read_member,
    reading,
)
from viral_or_nah.inputs.rich_text.page import parse_page
from viral_or_nah.inputs.rich_text.to_markdown import escape_dialects
from viral_or_nah.inputs.tables.table import read_table

_HIDDEN = (".", "~$", "__MACOSX", "node_modules", "Thumbs.db", "desktop.ini")  # ~$ is Word's lock
_MOST_NAMED = 5


def read_path(path: Path, skip: Callable[[Path], bool] = lambda file: False) -> Iterator[Reading]:
    """`skip` is asked about each file that is found in a folder."""
    source = format_filename(path)
    if path.is_dir():
        return _or_failure(source, lambda: _not_empty(_read_folder(path, skip)))
    return _or_failure(source, lambda: _read_any(source, read_file(path, MAX_UPLOAD_BYTES)))


def read_bytes(source: str, data: bytes) -> Iterator[Reading]:
    """`source` is the file's name, which tells its format."""
    return _or_failure(source, lambda: _read_any(source, data))


def read_together(files: Mapping[str, bytes]) -> Iterator[Reading]:
    """The files of a folder, under their paths in it."""
    return _read_all("The folder", writers_files(files), str, files.__getitem__, _read_any)


def writers_files(names: Iterable[str]) -> list[str]:
    """All but hidden files, pictures and the like, and what is private in an export.

    The names are paths with forward slashes. They come back in reading order.
    """
    names = set(names)
    shown = {name for name in names if not (is_asset(name) or _is_clutter(name, names))}
    unwanted = (
        medium.private_among(shown) | substack.private_among(shown) | notion.indexes_among(shown)
    )
    return sorted(shown - unwanted)


def _is_clutter(name: str, names: set[str]) -> bool:
    """Hidden, or in the folder that a browser saves beside a page."""
    page, is_inside, _ = name.partition("_files/")
    is_saved_part = bool(is_inside) and not names.isdisjoint({f"{page}.html", f"{page}.htm"})
    return is_saved_part or any(
        part.startswith(_HIDDEN) and part != "." for part in name.split("/")
    )


def _read_folder(folder: Path, skip: Callable[[Path], bool]) -> Iterator[Reading]:
    unreadable: list[OSError] = []
    names, drafts = [], 0
    for parent, folders, files in os.walk(folder, onerror=unreadable.append):
        folders[:] = [name for name in folders if not name.startswith(_HIDDEN)]
        names += [Path(parent, name).relative_to(folder).as_posix() for name in files]
        if (drafts := drafts + sum(map(could_be_draft, files))) > MAX_FILES:
            raise TooLargeError(f"It holds more than {MAX_FILES:,} drafts, which is the limit.")
    yield from _read_all(
        format_filename(folder),
        [name for name in writers_files(names) if not skip(folder / name)],
        lambda name: format_filename(folder / name),
        lambda name: read_file(folder / name, MAX_UPLOAD_BYTES),
        _read_any,
    )
    yield from (Failure(source=each.filename, message=f"{each.strerror}.") for each in unreadable)


def _read_any(
    source: str, data: bytes, opened: list[ZipInfo] | None = None, depth: int = 1
) -> Iterator[Reading]:
    """`opened` grows with the members of every zip inside the first: they share its limits."""
    check_size(len(data), MAX_UPLOAD_BYTES)
    if format_of(source) != "zip":
        return _not_empty(_read_one(source, data))
    if depth > MAX_ZIP_DEPTH:
        raise TooLargeError(f"Zips inside zips are opened only {MAX_ZIP_DEPTH} deep.")
    with reading("a zip"):
        archive, opened = ZipFile(io.BytesIO(data)), opened or []
    members = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    names = writers_files(name for name in members if not name.endswith("/"))
    opened += (members[name] for name in names if could_be_draft(name))
    check_members(opened, MAX_UNPACKED_BYTES)

    def load(name: str) -> bytes:
        check_size(members[name].file_size, MAX_UPLOAD_BYTES)
        return read_member(archive, members[name])

    inside = partial(_read_any, opened=opened, depth=depth + 1)
    return _not_empty(_read_all(source, names, lambda name: f"{source}/{name}", load, inside))


def _read_one(source: str, data: bytes) -> Iterator[Reading]:
    formats.refuse_unread_format(source, data)
    name, file_format = formats.title_in_name(source), format_of(source)
    text = "" if file_format in ("table", "word") else decode(data)
    match file_format or formats.format_by_start(text):
        case "table":
            yield from read_draft_table(read_table(source, data))
        case "word":
            from viral_or_nah.inputs.drafts.word import read_word  # slow to import

            yield read_word(data, name).found_in(source)
        case "json":
            read_json = ghost.read_export if ghost.is_export(text) else read_json_drafts
            yield from read_json(source, text)
        case "xml":
            yield from wordpress.read_export(source, text)
        case "notebook":
            yield read_notebook(text, name).found_in(source)
        case "html":
            page = parse_page(text)
            yield medium.read_medium(source, page) or read_page(page, name).found_in(source)
        case "markdown":
            read = notion.read_page if notion.is_page(source) else markdown.read_markdown
            yield read(text, name).found_in(source)
        case _:
            is_plain = file_format == "text" and not markdown.looks_like_markdown(text)
            yield markdown.read_text(escape_dialects(text) if is_plain else text, name).found_in(
                source
            )


def _read_all(
    source: str,
    names: list[str],
    source_of: Callable[[str], str],
    load: Callable[[str], bytes],
    reader: Callable[[str, bytes], Iterable[Reading]],
) -> Iterator[Reading]:
    def read(name: str) -> Iterable[Reading]:
        index = indexes.get(substack.index_of(name))
        return (index.read_post if index else reader)(source_of(name), load(name))

    indexes = {}
    for name in sorted({*names} & {*map(substack.index_of, names)}):
        with suppress(InputError):  # it is then read as any other table, and its fault is named
            indexes[name] = substack.Index(source_of(name), load(name))
    for name in (name for name in names if could_be_draft(name) and name not in indexes):
        found = _or_failure(source_of(name), partial(read, name))
        is_data = name.lower().endswith((".json", ".xml"))
        yield from _unless_no_draft(source_of(name), found) if is_data else found
    for index in indexes.values():
        yield from index.read_rest()
    if others := [name for name in names if not could_be_draft(name)]:
        more = f" and {len(others) - _MOST_NAMED:,} more" if others[_MOST_NAMED:] else ""
        listed = ", ".join(others[:_MOST_NAMED])
        yield Note(source, f"Left out, as of no known format: {listed}{more}.")


def _unless_no_draft(source: str, found: Iterator[Reading]) -> Iterable[Reading]:
    """Among other files, JSON or XML that holds no draft is some program's, and no failure."""
    failures: list[Failure] = []
    for each in found:
        if not isinstance(each, Failure):
            return chain(failures, [each], found)
        failures.append(each)
    return [Note(source, f"Left out. {failures[0].message}")]


def _not_empty(found: Iterable[Reading]) -> Iterator[Reading]:
    is_empty = True
    for each in found:
        is_empty = is_empty and isinstance(each, Note)
        yield each
    if is_empty:
        raise InputError("No drafts were found in it.")


def _or_failure(source: str, read: Callable[[], Iterable[Reading]]) -> Iterator[Reading]:
    try:
        yield from read()
    except InputError as error:
        yield Failure(source=source, message=str(error).removeprefix(f"{source}: "))
