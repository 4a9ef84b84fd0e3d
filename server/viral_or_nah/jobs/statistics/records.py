"""What `POST /v1/history` and `von history --json` answer with."""

import datetime
from typing import Literal

from viral_or_nah.core.record import Record
from viral_or_nah.core.report import Hint

Measure = Literal["claps", "views", "reads", "fans", "presentations"]
"""In order of preference. Medium has changed what counts as a read."""
Meaning = Literal[
    "title", Measure, "date", "minutes", "publication", "in_publication", "boosted", "topics",
    "url", "id", "subtitle", "text", "type", "is_reply", "reply_to",
]  # fmt: skip
Step = Literal["reach", "views", "read", "applause"]
TraitKind = Literal["length", "publication", "title", "topic"]
Verdict = Literal["too_few", "unclear", "better_than_chance", "worse_than_chance"]


class StepResult(Record):
    step: Step
    ratio: float
    """What the story got at this step, over what this writer's stories like it usually get."""


class PastStory(Record):
    title: str
    date: datetime.date | None
    count: float
    """Of the history's `measure`."""
    probability: float | None
    """None where the story could not be scored."""
    percentile: int | None
    # As the table gave them, so that a list of these stories is itself a table.
    post_id: str | None = None
    minutes: float | None = None
    in_publication: bool | None = None
    publication: str | None = None
    topics: tuple[str, ...] = ()
    boosted: bool = False
    presentations: float | None = None
    views: float | None = None
    reads: float | None = None
    fans: float | None = None
    claps: float | None = None
    steps: tuple[StepResult, ...] = ()
    """Each step that had the counts to be judged."""
    weak_step: Step | None = None
    """Where it lost readers, against this writer's other stories. None when none stands out."""
    diagnosis: str | None = None
    """The weak step in figures."""
    advice: str | None = None
    hints: tuple[Hint, ...] = ()
    """This story's own hints that bear on its weak step."""


class Agreement(Record):
    """Spearman's correlation between score and count, with its 95% interval."""

    spearman: float
    low: float
    high: float


class Pattern(Record):
    """Something about this writer's stories that goes with their counts, beyond luck."""

    kind: TraitKind
    message: str


class ColumnRead(Record):
    name: str
    meaning: Meaning | None
    """None for a column that was not used."""


class History(Record):
    measure: Measure
    usual_claps: float | None
    """None for a table with only views or reads."""
    usual_claps_message: str
    taste: str | None = None
    """What this writer's readers have favoured, to send with a Draft. None with too few stories."""
    agreement: Agreement | None
    """None where there are too few stories to tell."""
    verdict: Verdict
    verdict_message: str
    diagnosis_message: str
    """How many stories have a weak step, or why none could be looked for."""
    findings: tuple[Pattern, ...]
    findings_message: str
    stories: tuple[PastStory, ...]
    columns: tuple[ColumnRead, ...]
    notes: tuple[str, ...]
    """Rows that were left out, and why; how the export was joined."""
