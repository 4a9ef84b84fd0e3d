"""The bytes of users' files: from disk or from a zip, within the limits, and as text or JSON."""

import io
import json
import math
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from charset_normalizer import from_bytes

from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_FILES, MAX_TABLE_ROWS, MEGABYTE

# JSON can hold one, but it could not be written back as UTF-8.
_HALF_AN_EMOJI = re.compile(r"(\\\\|\\ud[89ab]..\\ud[c-f]..)|\\ud[89a-f]..", re.IGNORECASE)


def read_file(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)  # a pipe has no size to check beforehand
    except OSError as error:
        raise InputError(f"{error.strerror}.") from None
    check_size(len(data), limit)
    return data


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


def read_member(archive: ZipFile, member: ZipInfo, limit: int) -> bytes:
    check_size(member.file_size, limit)
    with reading("a packed file"), archive.open(member) as packed:
        # Without a size, zipfile unpacks everything first and cuts it to length afterwards.
        return packed.read(member.file_size)


def office_xml(data: bytes, limit: int, edit: Callable[[dict[str, bytes]], None]) -> io.BytesIO:
    """A Word or Excel file cut down to its XML, of a size that its library can safely parse."""
    archive = ZipFile(io.BytesIO(data))
    members = [each for each in archive.infolist() if each.filename.endswith((".xml", ".rels"))]
    check_members(members, limit)
    edit(parts := {each.filename: read_member(archive, each, limit) for each in members})
    packed = io.BytesIO()
    with ZipFile(packed, "w") as copy:
        for name, part in parts.items():
            copy.writestr(name, part)
    return packed


def decode(data: bytes) -> str:
    """The text, with every line ending in a plain line feed."""
    return data.decode(encoding_of(data)).replace("\r\n", "\n").replace("\r", "\n")


def encoding_of(data: bytes) -> str:
    fits = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "cp1252", "mac_roman"],
        chunk_size=4096,
        threshold=math.inf,  # code and tables look like a mess in any encoding
        language_threshold=math.inf,  # its guess at the language turns "Zoë’s" into "ZoÎís"
        preemptive_behaviour=False,  # a story may only mention a charset
    )
    # Its own favourite is now and then Mac Roman for valid UTF-8, which makes a longer text.
    fit = min(fits, key=lambda each: len(str(each)), default=None)
    if fit is None or "\0" in str(fit):
        raise InputError("This is not text that can be read. Save it as UTF-8.")
    return "utf_8_sig" if fit.encoding == "utf_8" else fit.encoding


def parse_json(text: str) -> object:
    if text.count("{") + text.count("[") > MAX_TABLE_ROWS:
        raise TooLargeError(f"The JSON is past the limit of {MAX_TABLE_ROWS:,} objects and lists.")
    try:
        return json.loads(_HALF_AN_EMOJI.sub(r"\1", text))
    except RecursionError:
        raise InputError("The JSON is nested too deeply.") from None
    except ValueError as error:
        raise InputError(f"This is not JSON: {error}") from None
