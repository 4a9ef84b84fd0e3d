"""Which of a writer's files holds the statistics. The others are Medium's export."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from viral_or_nah.core.errors import InputError

# From the likeliest kind to the least. A story of the export has its date or "draft_" in front.
_TABLE_NAMES = (
    r".*\.(?:csv|tsv|xlsx?|ods|numbers|parquet|jsonl|ndjson)",
    r".*\.(?:txt|text|json|tab|psv)",
    r"(?!\d{4}-\d\d-\d\d_|draft_).*\.html?",
)


def the_table(names: Sequence[str]) -> int:
    for pattern in _TABLE_NAMES:
        match [
            at for at, name in enumerate(names) if re.fullmatch(pattern, PurePath(name).name, re.I)
        ]:
            case [index]:
                return index
            case [_, *_]:
                raise InputError("Give one table of statistics at a time.")
    raise InputError(
        "Give a table of your stories with their claps, views or reads, or the text of your stats "
        "page. Medium's export has none of these."
    )
