"""A draft, read once. What several features need of it is worked out when first asked for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate, chain, takewhile
from typing import Any, Self

from viral_or_nah.core.document.genre import tell_genre
from viral_or_nah.core.document.markdown import Markdown
from viral_or_nah.core.document.measurements import Measurements, measure_body
from viral_or_nah.core.document.memory import kept_by_argument
from viral_or_nah.core.document.passages import Excerpt, Passage, read_blocks, read_head
from viral_or_nah.core.document.phrases import Mention, Phrases
from viral_or_nah.core.document.source import Span
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.report import Genre, Place

_FEWEST_WORDS_FOR_A_VOICE = 150
_EDGE_WORDS, _EDGE_SHARE = 150, 0.2


class Document:
    def __init__(
        self,
        measurements: Measurements,
        body: Sequence[Passage] = (),
        markdown: Markdown | None = None,
        own_words: Sequence[str] = (),
    ) -> None:
        self.own_words = own_words
        """The writer's own dictionary."""
        self.measurements, self._markdown = measurements, markdown
        self.body = body or read_blocks(measurements.blocks)
        """A passage for each block, even an empty one."""
        self.title = normalise(measurements.title)
        self.subtitle = normalise(measurements.subtitle or "")
        self.whole_title = read_head("title", measurements.title).whole
        self.whole_subtitle = read_head("subtitle", measurements.subtitle or "").whole
        self.answers: dict[object, Any] = {}
        """What others have worked out from it: see `per_document`."""

    @classmethod
    def read(cls, draft: Draft) -> Self:
        markdown = _read_markdown(draft) if draft.body else None
        body = read_blocks(markdown.blocks if markdown else draft.blocks or ())
        return cls(measure_body(draft, body), body, markdown, draft.own_words)

    def retitled(self, title: str) -> Self:
        measurements = replace(self.measurements, title=title)
        return type(self)(measurements, self.body, self._markdown, self.own_words)

    @cached_property
    def passages(self) -> list[Passage]:
        """From the title on, all that have text. An image with no caption is one too."""
        passages = (self.whole_title.passage, self.whole_subtitle.passage, *self.body)
        return [each for each in passages if each.text.strip() or each.block.type == "image"]

    @cached_property
    def prose(self) -> list[Passage]:
        return [passage for passage in self.passages if passage.is_prose]

    @cached_property
    def prose_words(self) -> int:
        return sum(passage.length for passage in self.prose)

    @cached_property
    def images(self) -> list[Passage]:
        """The text of each is its caption, which may be empty."""
        return [passage for passage in self.body if passage.block.type == "image"]

    @cached_property
    def has_code(self) -> bool:
        return any(passage.role == "code" for passage in self.passages)

    @cached_property
    def vocabulary(self) -> set[str]:
        """Every word outside its listings."""
        return set().union(*(each.vocabulary for each in self.passages if each.role != "code"))

    @cached_property
    def word_counts(self) -> Counter[str]:
        """Of the prose's own words. "I'm" counts as "i" too."""
        counts = Counter(chain.from_iterable(passage.own_words for passage in self.prose))
        for contraction in [word for word in counts if "'" in word]:
            counts[contraction.partition("'")[0]] += counts[contraction]
        return counts

    def share_of(self, *words: str) -> float:
        """Of the prose's words; 0 while there are too few to tell."""
        enough = self.prose_words >= _FEWEST_WORDS_FOR_A_VOICE
        return sum(self.word_counts[word] for word in words) / self.prose_words if enough else 0

    def find(self, phrases: Phrases) -> Iterator[Mention]:
        """Where the writer says one of them, from the title on: not in a quotation or in code."""
        return chain.from_iterable(map(phrases.find, self.passages))

    @cached_property
    def genre(self) -> Genre | None:
        return tell_genre(self.passages, self.word_counts)

    @property
    def is_verse(self) -> bool:
        return self.genre == "poem"

    @property
    def is_literary(self) -> bool:
        """Advice on articles does not fit it."""
        return self.genre in ("poem", "fiction", "humour")

    @cached_property
    def block_numbers(self) -> dict[Passage, int]:
        """The title and the subtitle have none."""
        return {passage: number for number, passage in enumerate(self.body)}

    def place_of(self, passage: Passage) -> Place:
        if passage.head:
            return passage.head
        number, (opening, ending) = self.block_numbers[passage], self._edges
        return "opening" if number <= opening else "ending" if number >= ending else "body"

    def span_of(self, excerpt: Excerpt) -> Span | None:
        """Where it stands in the Markdown of the draft's `body`, as a browser counts."""
        if excerpt.passage.head or not self._markdown:
            return None
        number = self.block_numbers[excerpt.passage]
        return self._markdown.span(number, (excerpt.start, excerpt.end))

    @cached_property
    def _edges(self) -> tuple[int, int]:
        """The innermost blocks of the opening and the ending, which hold a paragraph at least."""
        room = min(_EDGE_WORDS, _EDGE_SHARE * self.prose_words)

        def innermost(inwards: Sequence[Passage]) -> int:
            lengths = accumulate(passage.length for passage in inwards)
            fitting = sum(1 for _ in takewhile(lambda words: words <= room, lengths))
            return self.block_numbers[inwards[max(fitting - 1, 0)]] if inwards else 0

        return innermost(self.prose), innermost(self.prose[::-1])


def measure(draft: Draft) -> Measurements:
    return Document.read(draft).measurements


per_document = kept_by_argument
"""For a function of the whole draft that several features call. It runs once an answer."""


def _read_markdown(draft: Draft) -> Markdown:
    """It may open with the title and subtitle again. As in a file, they count once."""
    markdown = Markdown(body := draft.body or "")
    for line in (draft.title, draft.subtitle) if body.startswith("# ") else ():
        for first in markdown.blocks[:1]:
            if first.type == "heading" and normalise(first.text) == normalise(line):
                markdown.drop_first()
    return markdown
