"""Writers make a heading by enlarging a line, and code by changing its font."""

from collections import Counter
from collections.abc import Iterable, Sequence

from viral_or_nah.inputs.rich_text.passages import RichBlock, Run

_USUAL_POINTS = 11.0
_TITLE_POINTS = 24  # the Title style has 26 in Google Docs, and 28 in Word
_HEADING_SCALE = 1.15
_SENTENCE_SCALE = 1.5  # an opening sentence is often set a little larger too
_LONGEST_HEADING = 30  # words
_MOST_CODE = 0.9  # of a story's text; with more, the story was simply typed in Courier


def interpret_looks(passages: Sequence[RichBlock]) -> None:
    _mark_code(passages)
    _mark_headings([each for each in passages if each.kind in ("paragraph", "heading")])


def _mark_code(passages: Sequence[RichBlock]) -> None:
    runs = [run for passage in passages for run in _visible(passage)]
    if _length(run for run in runs if run.style.monospace) > _MOST_CODE * _length(runs):
        return
    for passage in passages:
        is_all_code = all(run.style.monospace for run in _visible(passage))
        if is_all_code and passage.kind == "paragraph" and not passage.depth:
            passage.kind = "code"
        passage.runs = [
            Run(text, style._replace(code=True) if style.monospace else style)
            for text, style in passage.runs
        ]


def _mark_headings(passages: Sequence[RichBlock]) -> None:
    body = _body_points(passages)
    largest = max((_points(passage) for passage in passages), default=0)
    is_under_title = False
    for passage in passages:
        points = _points(passage)
        is_plain = passage.kind == "paragraph" and not (passage.depth or passage.is_quoted)
        if is_plain and points > body and len(passage.text.split()) <= _LONGEST_HEADING:
            is_large = points >= body * (_SENTENCE_SCALE if _is_prose(passage) else _HEADING_SCALE)
            if is_large and points == largest:
                passage.tag = "title" if points >= _TITLE_POINTS else "h1"
            elif is_under_title and not all(run.style.bold for run in _visible(passage)):
                passage.tag = "subtitle"
            elif is_large and not _is_prose(passage):
                passage.tag = "h2"
            passage.kind = "heading" if passage.tag else "paragraph"
        is_under_title = passage.tag == "title" or (
            is_plain and passage.tag == "h1" and passage is passages[0]
        )


def _body_points(passages: Sequence[RichBlock]) -> float:
    lengths = Counter({_USUAL_POINTS: 150})  # in characters; more than a subtitle has
    for passage in passages:
        if passage.kind == "paragraph" and _is_prose(passage):
            lengths[_points(passage) or _USUAL_POINTS] += len(passage.text)
    return max(lengths, key=lengths.__getitem__)


def _is_prose(passage: RichBlock) -> bool:
    text = passage.text.rstrip()
    return text.endswith((".", ".”", '."')) or len(text.split()) > _LONGEST_HEADING


def _points(passage: RichBlock) -> float:
    """Its smallest type, so that a drop cap does not count. 0 where none is stated."""
    return min(run.style.points or 0 for run in _visible(passage))


def _visible(passage: RichBlock) -> list[Run]:
    return [run for run in passage.runs if run.text.strip()]


def _length(runs: Iterable[Run]) -> int:
    return sum(len(run.text) for run in runs)
