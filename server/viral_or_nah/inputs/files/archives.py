"""Open a zip in memory, within the limits. Word and Excel files are zips too."""

import io
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_FILES, MEGABYTE


@contextmanager
def reading(format_name: str) -> Iterator[None]:
    """Around a library that parses a binary format: damage can make it raise anything."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(
            f"This is not {format_name} that can be read. It may be damaged or have a password."
        ) from error


def open_zip(data: bytes) -> ZipFile:
    with reading("a zip"):
        return ZipFile(io.BytesIO(data))


def check_members(members: list[ZipInfo], limit: int) -> None:
    """Refuse before unpacking. No member is ever read past the size that it declares."""
    if len(members) > MAX_FILES:
        raise TooLargeError(f"It holds {len(members):,} files; the limit is {MAX_FILES:,}.")
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise InputError("It is packed by an unusual method. Make it again as an ordinary zip.")
    check_size(sum(member.file_size for member in members), limit, "Unpacked, it")


def check_size(size: int, limit: int, subject: str = "It") -> None:
    if size > limit:
        raise TooLargeError(f"{subject} is over the limit of {limit // MEGABYTE} MB.")


def read_member(archive: ZipFile, member: ZipInfo) -> bytes:
    with reading("a packed file"), archive.open(member) as packed:
        # Without a size, zipfile unpacks everything first and cuts it to length afterwards.
        return packed.read(member.file_size)


def office_xml(
    data: bytes, limit: int, edit: Callable[[dict[str, bytes]], None] = lambda parts: None
) -> io.BytesIO:
    """A Word or Excel file cut down to its XML, of a size that its library can safely parse."""
    archive = ZipFile(io.BytesIO(data))
    members = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
    check_members(members, limit)
    edit(parts := {each.filename: read_member(archive, each) for each in members})
    packed = io.BytesIO()
    with ZipFile(packed, "w") as copy:
        for name, part in parts.items():
            copy.writestr(name, part)
    return packed
