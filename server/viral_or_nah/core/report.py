"""A Report: the answer to a Draft, the same from the server and the command line."""

from typing import Literal

from viral_or_nah.core.record import Record

BASE_RATE = 0.1
"""Viral means the top tenth by claps among comparable stories."""
NEAR_TIE = 0.01
"""Two probabilities nearer than this are too close to call."""

Refusal = Literal["too_short", "not_english", "not_prose"]
Tier = Literal["low", "medium", "high"]
Basis = Literal["measured", "convention"]
Part = Literal["title", "subtitle", "length", "images", "body"]
Place = Literal["title", "subtitle", "opening", "body", "ending"]
Group = Literal["ready", "proofreading", "editing", "publishing"]
Genre = Literal["essay", "how-to", "list", "poem", "fiction", "humour"]

TIER_NAMES: dict[Tier, str] = {"low": "Nah", "medium": "Maybe", "high": "Viral potential"}


class Claps(Record):
    """A median and the range that holds 80% of such stories."""

    low: int
    median: int
    high: int


class Hint(Record):
    id: str
    group: Group
    """In `ready`, one that is not `blocking` is a question: a doubt that leaves the draft ready."""
    message: str
    basis: Basis
    evidence: str
    gain: float | None = None
    """Always None: no edit that a rule can make for the writer held among one writer's stories."""
    blocking: bool = False
    """Publishing with this would cost the story its distribution, or embarrass its writer."""
    place: Place
    block: int | None = None
    quote: str | None = None
    """Exact text of that block or, with no block, of the title or subtitle that `place` names."""
    context: str | None = None
    """A short quote with a few words on either side, to know it by."""
    occurrence: int = 0
    """How many times the quote stands in that text before the one that is meant."""
    span: tuple[int, int] | None = None
    """Where the passage starts and ends in the draft's `body`, in UTF-16 code units."""
    replacement: str | None = None
    """What to write in place of the quote. Empty where it should simply be cut."""
    fingerprint: str = ""
    """Tells this finding from others of its kind, and outlasts edits around it."""
    legacy_fingerprint: str = ""
    """How it began in earlier releases, whose dismissals still hold. Empty where any will do."""


class Strength(Record):
    id: str
    message: str
    evidence: str


class PartLift(Record):
    part: Part
    lift: float | None
    """The change in `draft_probability` against an ordinary story's part; None if unknown."""


class WordLift(Record):
    word: str
    """As typed: the title's words, joined by spaces, give the title."""
    lift: float


class Explanation(Record):
    parts: tuple[PartLift, ...]
    title_words: tuple[WordLift, ...]


class Odds(Record):
    """The two factors that take the odds of `base_rate` to those of `probability`."""

    words: float
    length: float
    message: str


class Report(Record):
    status: Literal["scored", "reply"] | Refusal
    """A reply to someone else's story, as Medium's export holds them, is not scored."""
    message: str | None = None
    ready: bool | None = None
    """False when a hint is blocking."""
    checked: tuple[str, ...] = ()
    """What the ready check looked for in this draft, and did not find. Never what it skipped."""
    genre: Genre | None = None
    """What the notes took the story for. None while there is too little to tell."""
    probability: float | None = None
    """The chance of going viral: for this writer, if the draft gave their usual claps."""
    base_rate: float | None = None
    """The chance of an ordinary draft by the same writer."""
    draft_probability: float | None = None
    """The chance with the audience unknown. Drafts are ranked, and titles compared, by this."""
    usual_claps: float | None = None
    """The audience that `probability`, `base_rate` and `claps` are for."""
    odds: Odds | None = None
    taste_used: bool = False
    """The draft came with a taste that this model could read."""
    percentile: int | None = None
    wording_percentile: int | None = None
    """The score among held-out stories of the same length and placement."""
    tier: Tier | None = None
    """None too for a scored draft whose title does not read as English."""
    viral_claps: int | None = None
    claps: Claps | None = None
    hints: tuple[Hint, ...] = ()
    strengths: tuple[Strength, ...] = ()
    tips: tuple[Strength, ...] = ()
    """What held in the corpus but cannot be seen in a draft, such as its Medium topics."""
    explanation: Explanation | None = None
    words: int | None = None
    """The body's words that count: repeats, filler and pleas for claps do not."""
    minutes: float | None = None
    """The reading time that was scored."""
    model: str
