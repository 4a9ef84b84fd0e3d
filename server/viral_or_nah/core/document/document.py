"""A draft as the rules see it. What several of them need is worked out once, when first asked."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, takewhile

from viral_or_nah.core.document.genre import tell_genre
from viral_or_nah.core.document.measurements import Measurements
from viral_or_nah.core.document.passages import Excerpt, Passage, find_passages
from viral_or_nah.core.document.phrases import Concordance, Mention, Phrases
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.draft import Block
from viral_or_nah.core.report import Genre, Place

WORD = re.compile(r"[^\W_]+(?:'[^\W_]+)?")
_AS_SPACES = bytes.maketrans(b"""!"'(),-.:;?[]""", b" " * 13)
_OF_TEMPLATES = re.compile(
    r"\b(?:templates?|prompts?|scripts?|formulas?|brackets|placeholders?|syntax|variables?"
    r"|mail merge|form letter|something like|like this)\b",
    re.IGNORECASE,
)
_FEWEST_WORDS_FOR_A_VOICE = 150
_PERSONAL_SHARE = 0.04
_EDGE_WORDS, _EDGE_SHARE = 150, 0.2


class Document:
    def __init__(self, measurements: Measurements) -> None:
        self.measurements = measurements
        self.title = normalise(measurements.title)
        self.subtitle = normalise(measurements.subtitle or "")
        self.title_words: list[str] = WORD.findall(self.title.lower())
        self.all_passages = tuple(find_passages(measurements))
        self.passages = tuple(passage for passage in self.all_passages if passage.is_prose)
        self.prose_words = sum(passage.words for passage in self.passages)

    @cached_property
    def concordance(self) -> Concordance:
        return Concordance([passage for passage in self.all_passages if passage.kind != "code"])

    def find(self, phrases: Phrases) -> Iterator[Mention]:
        """Where the writer says one of them, from the title on: not in a quotation or in code."""
        return (mention for mention in self.concordance.find(phrases) if mention.is_own)

    @cached_property
    def subtitle_words(self) -> list[str]:
        return WORD.findall(self.subtitle.lower())

    @property
    def whole_title(self) -> Excerpt:
        return Passage("title", None, self.measurements.title).whole

    @property
    def whole_subtitle(self) -> Excerpt:
        return Passage("subtitle", None, self.measurements.subtitle or "").whole

    def place_of(self, passage: Passage) -> Place:
        if passage.block is None:
            return "title" if passage.kind == "title" else "subtitle"
        if passage.block <= self._block_at_edge(self.passages):
            return "opening"
        return "ending" if passage.block >= self._block_at_edge(self.passages[::-1]) else "body"

    def _block_at_edge(self, inwards: Sequence[Passage]) -> int:
        """The innermost of the opening or the ending, which hold one paragraph at least."""
        room = min(_EDGE_WORDS, _EDGE_SHARE * self.prose_words)
        lengths = accumulate(passage.words for passage in inwards)
        fitting = sum(1 for _ in takewhile(lambda words: words <= room, lengths))
        return inwards[max(fitting - 1, 0)].block or 0 if inwards else 0

    @cached_property
    def word_counts(self) -> Counter[str]:
        """Of the prose, in lowercase ASCII. A contraction is two words: "i" and "m"."""
        text = " ".join(passage.own_text for passage in self.passages)
        # Bytes, because translating them is many times quicker than a regular expression.
        return Counter(
            text.encode("ascii", "replace").lower().translate(_AS_SPACES).decode().split()
        )

    @cached_property
    def genre(self) -> Genre | None:
        return tell_genre(self.all_passages, self.word_counts)

    @property
    def is_verse(self) -> bool:
        return self.genre == "poem"

    @property
    def is_literary(self) -> bool:
        """Advice on articles does not fit it."""
        return self.genre in ("poem", "fiction", "humour")

    @cached_property
    def images(self) -> list[tuple[Block, Passage]]:
        """Each with its caption, which may be empty."""
        blocks = self.measurements.blocks
        return [
            (blocks[passage.block], passage)
            for passage in self.all_passages
            if passage.block is not None and blocks[passage.block].type == "image"
        ]

    @cached_property
    def has_code(self) -> bool:
        return any(passage.kind == "code" for passage in self.all_passages)

    @cached_property
    def shows_templates(self) -> bool:
        return any(_OF_TEMPLATES.search(passage.text) for passage in self.all_passages)

    @cached_property
    def is_personal(self) -> bool:
        return self.share_of("i", "me", "my") >= _PERSONAL_SHARE

    def count(self, *words: str) -> int:
        return sum(self.word_counts[word] for word in words) if self.passages else 0

    def share_of(self, *words: str) -> float:
        """Of the prose's words; 0 while there are too few to tell."""
        enough = self.prose_words >= _FEWEST_WORDS_FOR_A_VOICE
        return self.count(*words) / self.prose_words if enough else 0
