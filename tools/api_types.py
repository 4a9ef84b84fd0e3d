"""Write the extension's `api.d.ts` from the server's records: `python -m tools.api_types`."""

import datetime
import importlib
import json
import pkgutil
from collections.abc import Iterator, Mapping
from pathlib import Path
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

import viral_or_nah
from viral_or_nah.core.chance.about import About
from viral_or_nah.core.draft import UserRecord
from viral_or_nah.core.record import Record

TARGET = Path(__file__).parents[1] / "extension" / "viral_or_nah_extension" / "api.d.ts"

_HEADER = "// The server's JSON. Do not edit: `python -m tools.api_types` writes this file.\n"
_ANSWERING = ("viral_or_nah.jobs.", "viral_or_nah.web.routes.")
_PLAIN = {
    bool: "boolean",
    datetime.date: "string",
    float: "number",
    int: "number",
    NoneType: "null",
    object: "unknown",
    str: "string",
}


def declarations() -> str:
    """Every record that a route or a job knows of, and all that those hold."""
    writer = _Writer()
    for record in (About, *_answering_records()):
        writer.type_of(record)
    return "\n".join([_HEADER, *(text for _, text in sorted(writer.declared.items()))])


def _answering_records() -> Iterator[type[Record]]:
    for module in pkgutil.walk_packages(viral_or_nah.__path__, "viral_or_nah."):
        if module.name.startswith(_ANSWERING):
            for name, value in vars(importlib.import_module(module.name)).items():
                if _is_record(value) and value.model_fields and not name.startswith("_"):
                    yield value


def _is_record(value: Any) -> bool:
    return isinstance(value, type) and not get_origin(value) and issubclass(value, Record)


class _Writer:
    def __init__(self) -> None:
        self.declared: dict[str, str] = {}
        self._records: dict[str, type[Record]] = {}

    def type_of(self, annotation: Any) -> str:
        origin, arguments = get_origin(annotation), get_args(annotation)
        if _is_record(annotation):
            return self._declare(annotation)
        if origin is None:
            return _PLAIN[annotation]
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        if origin is Annotated:
            return self.type_of(arguments[0])
        types = [self.type_of(argument) for argument in arguments if argument is not ...]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(types))
        if issubclass(origin, Mapping):
            return f"Partial<Record<{', '.join(types)}>>"
        return f"Array<{types[0]}>" if len(types) == 1 else f"[{', '.join(types)}]"

    def _declare(self, record: type[Record]) -> str:
        name = record.__name__
        if name not in self._records:
            self._records[name] = record
            self.declared[name] = f"export type {name} = {{\n{''.join(self._fields(record))}}};\n"
        elif self._records[name] is not record:
            raise TypeError(f"Two records of the API are called {name}.")
        return name

    def _fields(self, record: type[Record]) -> Iterator[str]:
        for name, field in record.model_fields.items():
            # An answer always has every field. A sender may leave out any but its text.
            is_optional = (
                issubclass(record, UserRecord) and field.default != "" and not field.is_required()
            )
            yield f"  {name}{'?' * is_optional}: {self.type_of(field.annotation)};\n"
        for name, computed in record.model_computed_fields.items():
            yield f"  {name}: {self.type_of(computed.return_type)};\n"


if __name__ == "__main__":
    TARGET.write_text(declarations(), encoding="utf-8", newline="\n")
