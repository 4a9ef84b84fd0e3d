"""What a chatbot said to the writer, pasted along with the story. Authorship is never guessed."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage
from viral_or_nah.core.document.phrases import Phrases, listed_words
from viral_or_nah.core.document.roles import QUOTATION
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_CITATION = re.compile(
    r"\ue200?(?:(?:file)?cite)?(?:\ue202?turn\d+(?:search|view|news|image|file|fetch)\d+)+\ue201?"
    r"|:?contentReference\[oaicite:\d+\](?:\{index=\d+\})?|\[?oai_?cit(?:e|ation):[^\s\]]*\]?"
    r"|【[^【】]{0,20}†[^【】]{0,60}】|\[cite(?:_start|_end|: ?[\d, -]+)\]"
    r"|\[(?:web|attached_file):\d+\]"
)
_CITATION_CLUES = ("turn0", "turn1", "turn2", "turn3", "cite", "oai_", "†", "[web:", "_file:")

# A chatbot's, whatever their subject. A writer who makes an offer says where or when.
_FORMULA = re.compile(
    r"(?:certainly|sure(?: thing)?|absolutely|of course)!.{0,80}\b(?:here(?:['’]s| is)|below)\b"
    r"|(?:would you like|(?:do you )?want|let me know if you(?:['’]d like| would like| want)) me to"
    r" (?!be |say|tell|lie|.*\b(?:comments?|responses?|future|next|below|about|said|asked)\b)",
    re.IGNORECASE,
)
_DISCLAIMERS = Phrases.listed(__package__, "chatbot-disclaimers")
_CLUES = Phrases.listed(__package__, "chatbot-clues")
_FIRST_PASSAGES, _LAST_PASSAGES, _SENTENCES_A_PASSAGE = 2, 3, 3
_LONGEST_MESSAGE = 220  # characters
_OF_A_MESSAGE = listed_words(__package__, "chatbot-words")
_LEAST_ODDS = 0.75
_CHATBOT = re.compile(
    r"\b(?:chat ?gpt|gpt|chatbots?|claude|gemini|copilot|bard|bing|grok|deepseek|llms?"
    r"|the (?:bot|ai|model|assistant))\b",
    re.IGNORECASE,
)


def find(document: Document) -> Iterator[Finding]:
    found = sorted(
        _leftovers(document), key=lambda each: document.block_numbers.get(each[0].passage, 0)
    )
    own = [
        (excerpt, what) for excerpt, what in found if excerpt.is_said or _is_masked(excerpt.passage)
    ]
    suspect = {excerpt.passage for excerpt, _ in own}
    names_chatbots = bool(own) and any(
        _CHATBOT.search(passage.text) for passage in document.passages if passage not in suspect
    )
    told = set()
    for excerpt, what in own:
        passage = excerpt.passage
        if passage not in told and not (names_chatbots and _may_be_shown(passage, document)):
            told.add(passage)
            yield Finding(
                f"This reads as a chatbot's {what}. Cut it. If AI wrote any of the story, "
                "Medium asks you to say so in the first two paragraphs.",
                excerpt,
                replacement="",
            )


def _leftovers(document: Document) -> Iterator[tuple[Excerpt, str]]:
    for passage in document.passages:
        if any(clue in passage.text for clue in _CITATION_CLUES):
            yield from ((mark, "citation mark") for mark in passage.matches(_CITATION))
    for disclaimer in document.find(_DISCLAIMERS):
        if disclaimer.passage.is_prose:
            yield disclaimer.sentence, "disclaimer"
    for sentence in possible_messages(document):
        if _is_message(sentence, document):
            yield sentence, "message to you"


def possible_messages(document: Document) -> Iterator[Excerpt]:
    """A chatbot speaks before and after the story, and seldom within it."""
    prose = document.prose
    # A pasted reply's first line is taken for the title, where it keeps its closing mark.
    heads = [each for each in document.passages[:2] if each.text.rstrip()[-1:] in ":.!"]
    sentences = [
        *(each.whole for each in heads if each.head),
        *(each.whole for each in (*prose[:1], *prose[-1:])),
        *(s for each in prose[:_FIRST_PASSAGES] for s in each.sentences[:_SENTENCES_A_PASSAGE]),
        *(clue.sentence for clue in document.find(_CLUES) if clue.passage.is_prose),
        *(s for each in prose[-_LAST_PASSAGES:] for s in each.sentences[-_SENTENCES_A_PASSAGE:]),
    ]
    for sentence in dict.fromkeys(sentences):
        if len(sentence.text) <= _LONGEST_MESSAGE and not _OF_A_MESSAGE.isdisjoint(sentence.words):
            yield sentence


def _is_message(sentence: Excerpt, document: Document) -> bool:
    # In fiction a character may say the same, with no quotation marks.
    if _FORMULA.match(sentence.text) and not document.is_literary:
        return True
    return load_head("chatbot").exceeds(QUOTATION.sub("", sentence.text), _LEAST_ODDS)


def _is_masked(passage: Passage) -> bool:
    """A citation mark's braces make a short paragraph look like pasted code."""
    return passage.role == "code" and passage.block.type != "code"


def _may_be_shown(passage: Passage, document: Document) -> bool:
    """A story on chatbots shows their words, but seldom first or last with no introduction."""
    prose = document.prose
    if document.is_literary or passage not in (*prose[:1], *prose[-1:]):
        return True
    before = prose[-2].text if passage is not prose[0] else ""
    return before.rstrip().endswith(":") or bool(_CHATBOT.search(passage.text))


RULE = Rule(
    "body",
    find,
    convention="Medium's guidelines are reported to keep AI-written text, and AI help that is not "
    "disclosed, from readers who don't follow you. Outlining and grammar checks are exempt.",
    urgency=Urgency.BEFORE_PUBLISHING,
    most=5,
    passed=lambda document: "No chatbot leftovers" if document.prose else None,
)
