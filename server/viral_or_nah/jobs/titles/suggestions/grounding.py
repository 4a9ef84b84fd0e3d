"""Whether a line that a language model wrote keeps to what the draft says."""

import re
from collections.abc import Iterator, Sequence

from viral_or_nah.core.display import printable
from viral_or_nah.core.document.lexicon import load_lexicon, split_words
from viral_or_nah.jobs.titles.suggestions.grammar import NUMBER_WORDS, Parsed, is_title_case
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.ideas.lists import count_items
from viral_or_nah.jobs.titles.suggestions.material import Line
from viral_or_nah.jobs.titles.suggestions.story import Story, stem, stems

_FIGURE = re.compile(r"[$£€]?\d+(?:[.,]\d+)*(?:%|[xk]\b)?")
_LETTERS = re.compile(r"[^\W\d_]+")
_SHORT_FORM = re.compile(r"\w+n['’]t|['’](?:s|m|d|re|ve|ll)\b")
_CLAIMS = re.compile(
    r"guarante|prove[nd]$|ultimate|definitive|secret|overnight|forever|instant|effortless|foolproof"
    r"|scien(?:ce|ti)|expert|doubl|tripl|twice|half$|dozen|hundred|thousand|million|billion|percent"
    r"|decade"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
)


def written_ideas(story: Story, lines: Sequence[str], writer: str) -> Iterator[Idea]:
    for line in map(printable, lines):
        text = line if line.endswith("...") else line.removesuffix(".")
        if stems(text) and Parsed.of(text).is_whole and keeps_to(story, text):
            yield Idea(text, f"Written by {writer}", Line(text, "title"), 0.5, writer)


def keeps_to(story: Story, line: str) -> bool:
    """Each figure, name and promise in it is the draft's."""
    draft = f"{story.head} {story.text}"
    if not _figures(line) <= _figures(draft) | {str(count_items(story.blocks))}:
        return False
    lexicon = load_lexicon()
    said = {stem(word) for word in _LETTERS.findall(draft.lower())}
    capitalised = (
        set()
        if is_title_case(line)
        else {word.lower() for word in re.findall(r"(?<=\w )[A-Z]\w+", line)}
    )
    for word in _LETTERS.findall(_SHORT_FORM.sub("", line.lower())):
        may_be_name = word in capitalised or word in lexicon.names or word not in lexicon.rarities
        if (may_be_name or _CLAIMS.match(word)) and len(word) > 1 and stem(word) not in said:
            return False
    return True


def _figures(text: str) -> set[str]:
    """ "Ten" and "10" are one figure; "10", "$10" and "10%" are three."""
    spelled = {str(NUMBER_WORDS[word]) for word in split_words(text) if word in NUMBER_WORDS}
    return spelled | {figure.replace(",", "") for figure in _FIGURE.findall(text.lower())}
