"""Files, folders and zips. Those that come together are read together, as an export needs."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from zipfile import ZipInfo

from click import format_filename

from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_UNPACKED_BYTES, MAX_UPLOAD_BYTES, MAX_ZIP_DEPTH
from viral_or_nah.inputs.drafts.exports import substack
from viral_or_nah.inputs.drafts.formats import format_of
from viral_or_nah.inputs.drafts.listing import could_be_draft, names_in_folder, writers_files
from viral_or_nah.inputs.drafts.one_file import read_one_file
from viral_or_nah.inputs.drafts.outcomes import Failure, Note, Reading
from viral_or_nah.inputs.files.archives import check_members, check_size, open_zip, read_member
from viral_or_nah.inputs.files.disk import read_file
from viral_or_nah.inputs.tables.table import TableError

_Reader = Callable[[str, bytes], Iterator[Reading]]

_MOST_NAMED = 5


@dataclass(frozen=True)
class _File:
    source: str
    load: Callable[[], bytes]


def read_path(path: Path, skip: Callable[[Path], bool] = lambda file: False) -> Iterator[Reading]:
    """`skip` is asked about each file that is found in a folder."""
    if path.is_dir():
        return _or_failure(format_filename(path), _read_folder(path, skip))
    return _read(_on_disk(path), _read_any)


def read_bytes(source: str, data: bytes) -> Iterator[Reading]:
    """`source` is the file's name, which tells its format."""
    return _read(_File(source, lambda: data), _read_any)


def read_together(files: Mapping[str, bytes]) -> Iterator[Reading]:
    """The files of a folder, under their paths in it."""
    named = {name: _File(name, partial(files.__getitem__, name)) for name in writers_files(files)}
    return _read_all("The folder", named, _read_any)


def _read_folder(folder: Path, skip: Callable[[Path], bool]) -> Iterator[Reading]:
    unreadable: list[OSError] = []
    names = writers_files(names_in_folder(folder, unreadable))
    files = {name: _on_disk(folder / name) for name in names if not skip(folder / name)}
    yield from _read_all(format_filename(folder), files, _read_any)
    for error in unreadable:
        yield Failure(source=error.filename, message=f"{error.strerror}.")


def _read_any(source: str, data: bytes) -> Iterator[Reading]:
    check_size(len(data), MAX_UPLOAD_BYTES)
    if format_of(source) == "zip":
        return _read_zip(source, data, opened=[], depth=1)
    return read_one_file(source, data)


def _read_zip(source: str, data: bytes, opened: list[ZipInfo], depth: int) -> Iterator[Reading]:
    """`opened` grows with the members of every zip inside this one: they share its limits."""
    if depth > MAX_ZIP_DEPTH:
        raise TooLargeError(f"Zips inside zips are opened only {MAX_ZIP_DEPTH} deep.")
    archive = open_zip(data)
    members = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
    names = writers_files(name for name in members if not name.endswith("/"))
    opened += (members[name] for name in names if could_be_draft(name))
    check_members(opened, MAX_UNPACKED_BYTES)

    def load(name: str) -> bytes:
        check_size(members[name].file_size, MAX_UPLOAD_BYTES)
        return read_member(archive, members[name])

    def read(source: str, data: bytes) -> Iterator[Reading]:
        is_zip = format_of(source) == "zip"
        return _read_zip(source, data, opened, depth + 1) if is_zip else read_one_file(source, data)

    files = {name: _File(f"{source}/{name}", partial(load, name)) for name in names}
    return _read_all(source, files, read)


def _read_all(source: str, files: Mapping[str, _File], reader: _Reader) -> Iterator[Reading]:
    indexes = _substack_indexes(files)
    for name, file in files.items():
        if index := indexes.get(substack.index_of(name) or ""):
            yield from _read(file, index.read_post)
        elif name.lower().endswith((".json", ".xml")):
            yield from _unless_no_draft(file.source, _read(file, reader))
        elif could_be_draft(name) and name not in indexes:
            yield from _read(file, reader)
    for index in indexes.values():
        yield from index.read_rest()
    if others := [name for name in files if not could_be_draft(name)]:
        more = f" and {len(others) - _MOST_NAMED:,} more" if others[_MOST_NAMED:] else ""
        yield Note(
            source, f"Left out, as of no known format: {', '.join(others[:_MOST_NAMED])}{more}."
        )


def _substack_indexes(files: Mapping[str, _File]) -> dict[str, substack.Index]:
    indexes = {}
    for name in sorted(files.keys() & set(map(substack.index_of, files))):
        with suppress(InputError):  # it is then read as any other table, and its fault is named
            indexes[name] = substack.Index(files[name].source, files[name].load())
    return indexes


def _unless_no_draft(source: str, found: Iterator[Reading]) -> Iterator[Reading]:
    """Among other files, JSON or XML that holds no draft is some program's, and no failure."""
    failures: list[Failure] = []
    for each in found:
        if not isinstance(each, Failure):
            yield from chain(failures, [each], found)
            return
        failures.append(each)
    yield Note(source, f"Left out. {failures[0].message}")


def _on_disk(path: Path) -> _File:
    return _File(format_filename(path), partial(read_file, path, MAX_UPLOAD_BYTES))


def _read(file: _File, reader: _Reader) -> Iterator[Reading]:
    def found() -> Iterator[Reading]:
        yield from reader(file.source, file.load())

    return _or_failure(file.source, found())


def _or_failure(source: str, found: Iterator[Reading]) -> Iterator[Reading]:
    is_empty = True
    try:
        for each in found:
            is_empty = is_empty and isinstance(each, Note)
            yield each
        if is_empty:
            raise InputError("No drafts were found in it.")
    except InputError as error:
        message = error.problem if isinstance(error, TableError) else str(error)
        yield Failure(source=source, message=message)
