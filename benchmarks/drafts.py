"""Real text to measure on, from the Kaggle table of Medium articles."""

import io
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace
from html import escape
from pathlib import Path
from typing import Literal
from zipfile import ZIP_DEFLATED, ZipFile

import pandas as pd

Fields = dict[str, object]
Change = Literal["unseen", "edit", "title"]

_EDITS, _TITLES = 15, 5


@dataclass(frozen=True)
class Story:
    title: str
    paragraphs: tuple[str, ...]

    @property
    def text(self) -> str:
        return "\n\n".join(self.paragraphs)

    def as_blocks(self) -> Fields:
        """What the sidebar sends."""
        blocks = [{"type": "paragraph", "text": text, "links": 0} for text in self.paragraphs]
        return {"title": self.title, "blocks": blocks}

    def as_body(self) -> Fields:
        """What the check page sends, which has to be parsed as Markdown first."""
        return {"title": self.title, "body": self.text}

    def as_file(self) -> str:
        return f"# {self.title}\n\n{self.text}"


def read_stories(table: Path) -> list[Story]:
    rows = pd.read_csv(table, encoding="utf-8").drop_duplicates("title")
    return [
        Story(title, tuple(filter(str.strip, text.splitlines())))
        for title, text in zip(rows["title"], rows["text"], strict=True)
    ]


def story_of(words: int, stories: list[Story]) -> Story:
    """The first story, cut short or continued by the next ones. Repeats would cost less."""
    paragraphs = []
    for paragraph in (paragraph for story in stories for paragraph in story.paragraphs):
        kept = paragraph.split()[:words]
        paragraphs.append(" ".join(kept))
        words -= len(kept)
        if not words:
            return Story(stories[0].title, tuple(paragraphs))
    raise ValueError("The table has too little text.")


def stories_of(words: int, stories: list[Story]) -> list[Story]:
    """Those that are long enough, each cut to this length."""
    return [story_of(words, [story]) for story in stories if len(story.text.split()) >= words]


def writing(story: Story) -> Iterator[tuple[Change, Story]]:
    """The story, then with one word changed at a time from start to end, then under new titles."""
    yield "unseen", story
    vocabulary = sorted({word for word in story.text.split() if word.isalpha()})
    paragraphs = list(story.paragraphs)
    for step in range(_EDITS):
        place = step * (len(paragraphs) - 1) // (_EDITS - 1)
        words = paragraphs[place].split()
        others = [word for word in vocabulary if word != words[len(words) // 2]]
        words[len(words) // 2] = others[step * 37 % len(others)]
        paragraphs[place] = " ".join(words)
        yield "edit", (story := replace(story, paragraphs=tuple(paragraphs)))
    for part in range(_TITLES):
        yield "title", replace(story, title=f"{story.title}, Part {part + 2}")


def export_of(posts: int, stories: list[Story]) -> bytes:
    """As Medium packs it."""
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as export:
        for number, story in zip(range(posts), itertools.cycle(stories)):
            title = f'<h3 class="graf graf--title">{escape(story.title)}</h3>'
            body = "".join(f'<p class="graf">{escape(text)}</p>' for text in story.paragraphs)
            page = f'<article><section data-field="body">{title}{body}</section></article>'
            export.writestr(f"posts/{number}.html", page)
    return packed.getvalue()


def statistics_of(rows: int, stories: list[Story]) -> bytes:
    """Real titles, none of them twice, with made-up counts."""
    titles = (f"{story.title} ({part})" for part in itertools.count(1) for story in stories)
    table = pd.DataFrame({"Title": list(itertools.islice(titles, rows))})
    table["Date"] = pd.date_range("2020-01-01", periods=rows).date
    table["Views"] = 100 + table.index * 37 % 900
    table["Reads"], table["Claps"] = table["Views"] // 2, table.index * 53 % 200
    return table.to_csv(index=False).encode()
