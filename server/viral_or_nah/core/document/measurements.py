"""What can be counted in a draft. One set of measurements feeds the model, hints and evidence."""

from dataclasses import dataclass

from viral_or_nah.core.document.markdown import parse_blocks
from viral_or_nah.core.document.substance import Sentence, find_substance
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.draft import Block, Draft

WORDS_A_MINUTE = 265  # Medium's own rate


@dataclass(frozen=True)
class Measurements:
    """None means unknown, which is not zero: it neither lowers a score nor raises a hint."""

    title: str
    subtitle: str | None = ""
    """Unknown only in training, where a source did not record it."""
    in_publication: bool | None = False
    """Unknown only in training."""
    planned_minutes: float | None = None
    blocks: tuple[Block, ...] = ()
    sentences: tuple[Sentence, ...] = ()
    """The prose that counts, as lowercase tokens."""
    words: int | None = None
    images: int | None = None
    headings: int | None = None
    links: int | None = None

    @property
    def minutes(self) -> float | None:
        """Medium's reading time, unrounded, or the planned one while that is longer."""
        if not self.words:
            return self.planned_minutes
        # The first image takes 12 seconds, the next 11, and so on down to 3.
        seconds = sum(max(12 - nth, 3) for nth in range(self.images or 0))
        return max(self.words / WORDS_A_MINUTE + seconds / 60, self.planned_minutes or 0)


def measure(draft: Draft) -> Measurements:
    blocks = draft.blocks or _body_blocks(draft)
    substance = find_substance(blocks)
    knows_structure = (draft.complete or bool(draft.blocks)) and any(
        block.text.strip() or block.type == "image" for block in blocks
    )
    knows_links = knows_structure and any(block.links is not None for block in blocks)
    return Measurements(
        title=draft.title,
        subtitle=draft.subtitle,
        in_publication=draft.in_publication,
        planned_minutes=draft.minutes,
        blocks=blocks,
        sentences=substance.sentences,
        words=substance.words or None,
        images=_known(sum(block.type == "image" for block in blocks), knows_structure),
        headings=_known(sum(block.type == "heading" for block in blocks), knows_structure),
        links=_known(sum(block.links or 0 for block in blocks), knows_links),
    )


def _body_blocks(draft: Draft) -> tuple[Block, ...]:
    """Markdown may open with the title and subtitle again. As in a file, they count once."""
    body = draft.body or ""
    blocks = parse_blocks(body) if body else ()
    for line in (draft.title, draft.subtitle) if body.startswith("# ") else ():
        if blocks and blocks[0].type == "heading" and normalise(blocks[0].text) == normalise(line):
            blocks = blocks[1:]
    return blocks


def _known(count: int, trust_zero: bool) -> int | None:
    return count if count or trust_zero else None
