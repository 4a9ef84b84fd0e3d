"""The part of a body that counts towards its score: no repeats, filler or pleas for claps."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from viral_or_nah.core.document.language import read_words, reads_as_english
from viral_or_nah.core.document.sentences import split_sentences
from viral_or_nah.core.document.tokens import normalise, split_tokens
from viral_or_nah.core.draft import Block

Sentence = tuple[str, ...]

_LONGEST_INSTRUCTION = 14  # tokens
# A dash is no word, and joins none. The one in "2019–2024" or "well-known" is another matter.
_DASH = re.compile(r"[—―]|–(?!\d)|-(?:-++|(?<= -)(?= ))")
_PLEA = re.compile(
    r"\b(?:"
    r"(?:please|dont forget to|feel free to|remember to|be sure to) ,? ?"
    r"(?:clap|follow|subscribe|share|recommend|applaud)"
    r"|(?:give|leave|drop|hit|smash|hold|press|tap)(?: \w+){0,4} (?:claps?|applause)"
    r"|clap (?:button|icon|for (?:this|it|me)|(?:up to )?\d+ times|if you|and (?:share|follow))"
    r"|follow (?:me|us) (?:on|for|here|at)|subscribe (?:to (?:my|our)|for|here)"
    r"|if you (?:liked?|enjoy(?:ed)?|loved?|found) (?:this|reading|what you)"
    r"|thanks? (?:you )?(?:so much )?for reading"
    r")\b|^(?:clap|subscribe|follow me)\b"
)
_PLEA_WORDS = frozenset(
    "clap claps applaud applause follow subscribe share recommend reading "  # noqa: SIM905
    "like liked enjoy enjoyed love loved found".split()
)


@dataclass(frozen=True)
class Substance:
    sentences: tuple[Sentence, ...]
    """Its prose, as lowercase tokens."""
    words: int
    """The words that take time to read, code among them."""


def find_substance(blocks: Sequence[Block]) -> Substance:
    sentences: list[Sentence] = []
    words = 0
    said: set[Sentence] = set()
    for block in blocks:
        if block.type in ("image", "embed"):
            continue
        is_code = block.type == "code"
        for text in _lines(block) if is_code else split_sentences(normalise(block.text)):
            tokens = tuple(split_tokens(text.lower()))
            if not _is_new(tokens, said):
                continue
            if is_code:
                words += text.count(" ") + 1
            elif (reads_as_english(tokens) or _names_things(tokens)) and not _is_plea(tokens):
                words += _count_words(text)
                sentences.append(tokens)
    return Substance(tuple(sentences), words)


def _count_words(sentence: str) -> int:
    if sentence.isascii() and "-" not in sentence:
        return sentence.count(" ") + 1
    return len(_DASH.sub(" ", sentence).split())


def _lines(block: Block) -> list[str]:
    return [normalise(line) for line in block.text.splitlines()]


def _is_new(tokens: Sentence, said: set[Sentence]) -> bool:
    """Whether most of a sentence's four-word phrases are yet unsaid. Now they are said."""
    words = tuple(filter(str.isalpha, tokens))
    if not words:
        return False
    before = len(said)
    said.update(zip(words, words[1:], words[2:], words[3:], strict=False) if words[3:] else [words])
    return len(said) - before > max(len(words) - 3, 1) / 2


def _names_things(tokens: Sentence) -> bool:
    """Such as "Run pnpm dlx npkill", which has too little English beside its names to tell."""
    return (
        len(tokens) <= _LONGEST_INSTRUCTION
        and (tokens[0] in read_words("english") or tokens[0] in read_words("english-function"))
        and read_words("foreign-function").isdisjoint(token for token in tokens if len(token) > 2)
        and "".join(tokens).isascii()
    )


def _is_plea(tokens: Sentence) -> bool:
    return not _PLEA_WORDS.isdisjoint(tokens) and _PLEA.search(" ".join(tokens)) is not None
