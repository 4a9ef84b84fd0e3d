"""Read files, folders and zips. Those that come together are read together, as an export needs.

A file is opened only when its drafts are asked for. One that fails is reported, and stops no other.
"""

import io
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import chain
from pathlib import Path, PurePosixPath
from zipfile import ZipFile, ZipInfo

from click import format_filename

from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_FILES, MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES, MAX_ZIP_DEPTH
from viral_or_nah.inputs import files
from viral_or_nah.inputs.drafts import formats, markdown
from viral_or_nah.inputs.drafts.exports import blogs, medium, notion
from viral_or_nah.inputs.drafts.formats import could_be_draft, format_of, is_asset
from viral_or_nah.inputs.drafts.notebook import read_notebook
from viral_or_nah.inputs.drafts.outcomes import Failure, Note, Reading
from viral_or_nah.inputs.drafts.rows import read_draft_table, read_json_drafts
from viral_or_nah.inputs.drafts.web_page import read_page
from viral_or_nah.inputs.rich_text.page import parse_page
from viral_or_nah.inputs.rich_text.to_markdown import escape_dialects
from viral_or_nah.inputs.tables.table import read_table

_HIDDEN = (".", "~$", "__MACOSX", "node_modules", "Thumbs.db", "desktop.ini")  # ~$ is Word's lock
_MOST_NAMED = 5


def read_path(path: Path, skip: Callable[[Path], bool] = lambda file: False) -> Iterator[Reading]:
    """`skip` is asked about each file that is found in a folder."""
    source = format_filename(path)
    if path.is_dir():
        return _or_failure(source, lambda: _not_empty(_read_folder(source, path, skip)))
    return _or_failure(source, lambda: _read_any(source, files.read_file(path, MAX_UPLOAD_BYTES)))


def read_bytes(source: str, data: bytes) -> Iterator[Reading]:
    """`source` is the file's name, which tells its format."""
    return _or_failure(source, lambda: _read_any(source, data))


def read_together(folder: Mapping[str, bytes]) -> Iterator[Reading]:
    """The files of a folder, under their paths in it."""
    loaders = {name: partial(bytes, folder[name]) for name in writers_files(folder)}
    return _read_all("The folder", loaders, str)


def writers_files(names: Iterable[str]) -> list[str]:
    """All but hidden files, pictures and the like, and what is private in an export.

    The names are paths with forward slashes. They come back in reading order.
    """
    names = set(names)
    shown = {name for name in names if not (is_asset(name) or _is_clutter(name, names))}
    private = medium.private_among(shown) | set(filter(blogs.SUBSCRIBERS.search, shown))
    return sorted(shown - private - notion.indexes_among(shown))


def _is_clutter(name: str, names: set[str]) -> bool:
    """Hidden, or in the folder that a browser saves beside a page."""
    page, is_inside, _ = name.partition("_files/")
    is_saved_part = bool(is_inside) and not names.isdisjoint({f"{page}.html", f"{page}.htm"})
    return is_saved_part or any(part.startswith(_HIDDEN) for part in PurePosixPath(name).parts)


def _read_folder(source: str, folder: Path, skip: Callable[[Path], bool]) -> Iterator[Reading]:
    unreadable: list[OSError] = []
    names, drafts = [], 0
    for parent, folders, found in os.walk(folder, onerror=unreadable.append):
        folders[:] = [name for name in folders if not name.startswith(_HIDDEN)]
        names += [Path(parent, name).relative_to(folder).as_posix() for name in found]
        if (drafts := drafts + sum(map(could_be_draft, found))) > MAX_FILES:
            raise TooLargeError(f"It holds more than {MAX_FILES:,} drafts, which is the limit.")
    wanted = (name for name in writers_files(names) if not skip(folder / name))
    loaders = {name: partial(files.read_file, folder / name, MAX_UPLOAD_BYTES) for name in wanted}
    yield from _read_all(source, loaders, lambda name: format_filename(folder / name))
    yield from (Failure(source=each.filename, message=f"{each.strerror}.") for each in unreadable)


def _read_any(
    source: str, data: bytes, opened: list[ZipInfo] | None = None, depth: int = 1
) -> Iterator[Reading]:
    """`opened` grows with the members of every zip inside the first: they share its limits."""
    files.check_size(len(data), MAX_UPLOAD_BYTES)
    if format_of(source) != "zip":
        return _not_empty(_read_one(source, data))
    if depth > MAX_ZIP_DEPTH:
        raise TooLargeError(f"Zips inside zips are opened only {MAX_ZIP_DEPTH} deep.")
    with files.reading("a zip"):
        archive, opened = ZipFile(io.BytesIO(data)), opened or []
    members = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    names = writers_files(name for name in members if not name.endswith("/"))
    opened += (members[name] for name in names if could_be_draft(name))
    files.check_members(opened, MAX_UNPACKED_BYTES)
    load = partial(files.read_member, archive, limit=MAX_UPLOAD_BYTES)
    loaders = {name: partial(load, members[name]) for name in names}
    inside = partial(_read_any, opened=opened, depth=depth + 1)
    return _not_empty(_read_all(source, loaders, lambda name: f"{source}/{name}", inside))


def _read_one(source: str, data: bytes) -> Iterator[Reading]:
    formats.refuse_unread_format(source, data)
    name, file_format = formats.title_in_name(source), format_of(source)
    text = "" if file_format in ("table", "word") else files.decode(data)
    match file_format or formats.format_by_start(text):
        case "table":
            yield from read_draft_table(read_table(source, data))
        case "word":
            from viral_or_nah.inputs.drafts.word import read_word  # slow to import

            yield read_word(data, name).found_in(source)
        case "json":
            read_json = blogs.read_ghost if blogs.GHOST_START.match(text) else read_json_drafts
            yield from read_json(source, text)
        case "xml":
            yield from blogs.read_wordpress(source, text)
        case "notebook":
            yield read_notebook(text, name).found_in(source)
        case "html":
            page = parse_page(text)
            yield medium.read_medium(source, page) or read_page(page, name).found_in(source)
        case "markdown":
            read = notion.read_page if notion.PAGE_NAME.search(source) else markdown.read_markdown
            yield read(text, name).found_in(source)
        case _:
            if file_format == "text" and not markdown.looks_like_markdown(text):
                text = escape_dialects(text)
            yield markdown.read_text(text, name).found_in(source)


def _read_all(
    source: str,
    loaders: Mapping[str, Callable[[], bytes]],
    source_of: Callable[[str], str],
    reader: Callable[[str, bytes], Iterable[Reading]] = _read_any,
) -> Iterator[Reading]:
    def read(name: str) -> Iterable[Reading]:
        index = indexes.get(blogs.index_of(name))
        return (index.read_post if index else reader)(source_of(name), loaders[name]())

    indexes = {}
    for name in sorted({*loaders} & {*map(blogs.index_of, loaders)}):
        with suppress(InputError):  # it is then read as any other table, and its fault is named
            indexes[name] = blogs.SubstackIndex(source_of(name), loaders[name]())
    for name in (name for name in loaders if could_be_draft(name) and name not in indexes):
        found = _or_failure(source_of(name), partial(read, name))
        is_data = name.lower().endswith((".json", ".xml"))
        yield from _unless_no_draft(source_of(name), found) if is_data else found
    for index in indexes.values():
        yield from index.read_rest()
    if others := [name for name in loaders if not could_be_draft(name)]:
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
