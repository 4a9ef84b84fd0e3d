"""Writers make a heading by enlarging a line, and code by changing its font."""

import re
from collections import Counter
from collections.abc import Sequence

from viral_or_nah.inputs.rich_text.rich_blocks import RichBlock, Run

_USUAL_POINTS = 11.0
_TITLE_POINTS = 24  # the Title style has 26 in Google Docs, and 28 in Word
_HEADING_SCALE = 1.15
_SENTENCE_SCALE = 1.5  # an opening sentence is often set a little larger too
_LONGEST_HEADING = 30  # words
_MOST_CODE = 0.9  # of a story's text; with more, the story was simply typed in Courier
_DROP_CAP = re.compile(r"\s*+[\"“‘']?[A-Z]\s*+")


def interpret_looks(blocks: list[RichBlock]) -> None:
    for place in reversed(range(1, len(blocks))):
        letter, rest = blocks[place - 1 : place + 1]
        if _DROP_CAP.fullmatch(letter.text) and _runs_on(letter, rest):
            # Only "A", "I" and "O" can be words, and so be followed by a space that is meant.
            first, *others = rest.runs
            text = first.text if letter.text.strip()[-1] in "AIO" else first.text.lstrip()
            rest.runs = [Run(letter.text.strip() + text, first.style), *others]
            del blocks[place - 1]
    _mark_code(blocks)
    _mark_headings([each for each in blocks if each.kind in ("paragraph", "heading")])


def _runs_on(letter: RichBlock, rest: RichBlock) -> bool:
    are_plain = rest.kind == "paragraph" and not (letter.depth or rest.depth or letter.tag)
    start, is_a_word = rest.text.lstrip("’' "), letter.text.strip()[-1] in "AIOQVX"
    return are_plain and (start[:1].islower() or (start[:3].isupper() and not is_a_word))


def _mark_code(blocks: Sequence[RichBlock]) -> None:
    lengths: Counter[bool] = Counter()
    for run in (run for block in blocks for run in _visible(block)):
        lengths[run.style.monospace] += len(run.text)
    if not 0 < lengths[True] <= _MOST_CODE * lengths.total():
        return
    for block in blocks:
        is_all_code = all(run.style.monospace for run in _visible(block))
        if is_all_code and block.kind == "paragraph" and not block.depth:
            block.kind = "code"
        block.runs = [
            Run(text, style._replace(code=True) if style.monospace else style)
            for text, style in block.runs
        ]


def _mark_headings(blocks: Sequence[RichBlock]) -> None:
    largest = max((_points(block) for block in blocks), default=0)
    body = _body_points(blocks) if largest else _USUAL_POINTS
    is_under_title = False
    for block in blocks:
        points = _points(block)
        is_plain = block.kind == "paragraph" and not (block.depth or block.is_quoted)
        if is_plain and points > body and len(block.text.split()) <= _LONGEST_HEADING:
            is_large = points >= body * (_SENTENCE_SCALE if _is_prose(block) else _HEADING_SCALE)
            if is_large and points == largest:
                block.tag = "title" if points >= _TITLE_POINTS else "enlarged"
            elif is_under_title and not all(run.style.bold for run in _visible(block)):
                block.tag = "subtitle"
            elif is_large and not _is_prose(block):
                block.tag = "h2"
            block.kind = "heading" if block.tag else "paragraph"
        is_under_title = block.tag == "title" or (
            is_plain and block.tag == "enlarged" and block is blocks[0]
        )


def _body_points(blocks: Sequence[RichBlock]) -> float:
    lengths = Counter({_USUAL_POINTS: 150})  # in characters; more than a subtitle has
    for block in blocks:
        if block.kind == "paragraph" and _is_prose(block):
            lengths[_points(block) or _USUAL_POINTS] += len(block.text)
    return max(lengths, key=lengths.__getitem__)


def _is_prose(block: RichBlock) -> bool:
    text = block.text.rstrip()
    return text.endswith((".", ".”", '."')) or len(text.split()) > _LONGEST_HEADING


def _points(block: RichBlock) -> float:
    """Its smallest type, so that a drop cap does not count. 0 where none is stated."""
    return min(run.style.points or 0 for run in _visible(block))


def _visible(block: RichBlock) -> list[Run]:
    return [run for run in block.runs if run.text.strip()]
