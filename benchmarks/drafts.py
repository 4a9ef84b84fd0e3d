"""Real text to measure on, from the Kaggle table of Medium articles."""

from dataclasses import dataclass, replace
from pathlib import Path

import pandas as pd

Fields = dict[str, object]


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


def read_stories(table: Path) -> list[Story]:
    rows = pd.read_csv(table, encoding="utf-8").drop_duplicates("title")
    return [
        Story(title, tuple(filter(str.strip, text.splitlines())))
        for title, text in zip(rows["title"], rows["text"], strict=True)
    ]


def story_of(words: int, stories: list[Story]) -> Story:
    """The first long story, cut short or continued by the next ones. Repeats would cost less."""
    long_stories = [story for story in stories if len(story.text.split()) >= 2_000]
    paragraphs = []
    for paragraph in (paragraph for story in long_stories for paragraph in story.paragraphs):
        kept = paragraph.split()[:words]
        paragraphs.append(" ".join(kept))
        words -= len(kept)
        if not words:
            return Story(long_stories[0].title, tuple(paragraphs))
    raise ValueError("The table has too little text.")


def edits_of(story: Story, count: int) -> list[Story]:
    """The story as it is edited: each version has another word changed, so no cache answers."""
    vocabulary = sorted({word for word in story.text.split() if word.isalpha()})
    paragraphs, versions = list(story.paragraphs), []
    for step in range(count):
        place = step % len(paragraphs)
        words = paragraphs[place].split()
        words[len(words) // 2] = vocabulary[step * 7 % len(vocabulary)]
        paragraphs[place] = " ".join(words)
        versions.append(replace(story, paragraphs=tuple(paragraphs)))
    return versions
