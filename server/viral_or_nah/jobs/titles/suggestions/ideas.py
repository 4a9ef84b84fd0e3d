"""Every title or subtitle that a draft's lines could give, before any is judged."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from viral_or_nah.jobs.titles.suggestions.capitals import sentence_case
from viral_or_nah.jobs.titles.suggestions.lines import ENDING, Line
from viral_or_nah.jobs.titles.suggestions.wording import (
    NUMBER_WORDS,
    any_of,
    stands_alone,
    word_classes,
    wording,
)

Kind = Literal[
    "sentence", "clause", "question", "heading", "explanation", "activity", "theme", "aim"
]
_ONLY_TITLES = ("clause", "activity", "theme", "aim")

_FEWEST_WORDS, _MOST_TITLE_WORDS = 3, 13
_LONGEST_TITLE, LONGEST_SUBTITLE, _LONGEST_IDEA, _LONGEST_LINE = 80, 140, 220, 400


@dataclass(frozen=True)
class Idea:
    text: str
    kind: Kind
    line: Line

    @property
    def is_title(self) -> bool:
        return len(self.text.split()) <= _MOST_TITLE_WORDS and len(self.text) <= _LONGEST_TITLE

    @property
    def is_subtitle(self) -> bool:
        """A long sentence about the writer is mostly a step in the story, and not its point."""
        is_personal = re.search(r"\b(?:I|[Mm]y|me)\b", self.text)
        return not self.is_title and not is_personal and len(self.text) <= LONGEST_SUBTITLE


_SIGNPOST = any_of(
    r"""well, now, yes, no, oh, ok, okay, still, also, then, today, however, instead, again, first,
    second, third, plus, \w+ly, in fact, in short, in the end, in other words, in my \w+, moreover,
    furthermore, nonetheless, nevertheless, in reality, in conclusion, in summary, that said, so,
    to be (?:fair|honest|clear), of course, after all, to me, for me, you see, remember, and, but,
    as a result, therefore, thus, hence, overall, simply put, at the end of the day, yet, indeed,
    in addition, meanwhile, all in all, as it turns out, bottom line, (?:more|most) importantly,
    first of all, in any case, sure, right"""
)
_INSIGHT = any_of("reali[sz]ed?, learn(?:ed|t), discovered, believe, think, argue, found, know")
_RUN_UP = wording(
    rf"(?:{_SIGNPOST}[,:] |(?:and|but|yet|so(?! many| much| far| that)|because(?! of)) "
    r"|(?:the|my) (?:\w+ )?(?:truth|fact|point|reality|lesson|problem|thing|news) is(?:[,:]| that) "
    rf"|I(?:'ve| have)? (?:\w+ly |now |also |soon )?(?:come to )?{_INSIGHT} that "
    r"|(?:\w+ ){1,4}taught me that "
    r"|(?:it )?turns out(?:,| that)? |I (?:think|believe) (?!of|about|in\b|so\b)|remember that )*"
)
_NUMBERING = wording(r"(?:[a-z]+ )?#?\d{1,2} ?(?:[.):—–]|-(?= )) ?(?!\d)")
_TO_THE_READER = wording(r"\byour?\b")

_ALSO = re.compile(r" also(?= \w+ \w)")
_CLAUSE_END = re.compile(
    r"[;:] | ?—| [–-]{1,2} |, (?:and|so|which|especially|\w+ing) |,? because (?!of)"
    r"| and (?:I|we|you|it|they)\b| by \w+ing "
)
_UNFINISHED = wording(r"\b(?:not (?:only|just)|following|if|when|(?:is|are) (?:simple|clear))\b|,")
_BREAK = re.compile(r"[;:] | ?— ?| [–-]{1,2} ")
_PHRASE_END = re.compile(
    r",(?! [\w -]{1,25}(?:, |,? and (?!how|why|what)))"  # a comma, unless it is in a list
    r"| (?:using|so that|in order|which|because|and (?:then|I|we|you)) | \("
)
_DENIAL = wording(r"\b(?:no|not|never|nobody|cannot|stop|avoid|forget|without|instead|myth)\b|n't")
_PIECE = r"(?:this|today's) (?:\w+ ){0,2}?(?:article|post|story|essay|piece|guide|tutorial|blog)"
_ANOTHER_PIECE = wording(
    r"\b(?:in|from) (?:an?|my|our|the) (?:first|last|previous|earlier|next|future) "
    r"(?:part|post|article)"
)
_WILL = r"(?:I|we)(?:'ll|'d like| will| want|(?:'m|'re| am| are) going)"
_MAKE = any_of("build, create, make, implement, write, train, deploy, set up, design, develop")
_TUTORIAL = wording(rf"{_PIECE},? {_WILL}(?: to)? ({_MAKE} .+)")
_TELL = any_of(
    """show, shar, explain, describ, discuss, cover, demonstrat, teach, tell, learn, see, find out,
    explor, examin, understand, wonder"""
)
_EXPLANATION = wording(
    rf"\b(?:(?:here|that|this|which)(?:'s| is)|{_TELL}\w{{0,3}}(?: you)?|about|on)"
    r" (?:exactly |just )?((?:how|why) .+)|\b(how to .+)"
)
_LIST = wording(rf"\b(?:here|these) are (?:my |the )?((?:\d\d?|{'|'.join(NUMBER_WORDS)}) .+)")

# In word classes: clauses with their verbs, and then phrases that name a subject.
_STATEMENT = re.compile("[^SPTWX][^SW]*[Xz].*[^XPTr]")
_INDIRECT_QUESTION = re.compile("W.+[Xzved].*[^XPTr]|W.+[zved]|WT.*[^XPTr]")
_NOUN = "D?[an9pe]{0,3}[npe]"
_NOUNS = f"{_NOUN}(?:[PC]{_NOUN}){{0,2}}(?=$|[SWXz])"
_ACTIVITY_SHAPE = re.compile(f"(?<![^PSXve])g(?:Cg)?P?{_NOUNS}")
_THEME_SHAPE = re.compile(f"D[an]?[npe][PT]g?{_NOUNS}")
_AIM_SHAPE = re.compile(f"(?<=T)vP?{_NOUNS}")
_PAUSE = re.compile(r"[;:.!?](?: |$)| ?[—–] ?| - |, (?![\w -]{1,25},? (?:and|or) )")
_NO_ACTIVITY = wording(
    r"(?:hav|us|includ|talk|regard|follow|look|see|consider|consist|assum|describ|discuss)ing "
    r"|.*\b(?:our|any|other|some)\b"
)
_THEME_NOUN = any_of(
    """art, power, cost, future, problem, trouble, key, importance, difference, history, rise, joy,
    truth, science, psychology, myth, danger, beauty, secret, value, benefit, challenge, impact,
    magic, meaning, evolution, anatomy, paradox, basic, effect, pitfall, origin, root, role"""
)
_THEME = wording(rf"the (?:\w+ )?{_THEME_NOUN}s? (?:of|to|with|between|behind|about) ")


def find_ideas(lines: Sequence[Line]) -> list[Idea]:
    found = (
        Idea(sentence_case(text.strip()), kind, line)
        for line in lines
        if line.is_sound and len(line.text) <= _LONGEST_LINE
        for text, kind in _cuttings(line)
    )
    ideas: dict[str, Idea] = {}
    for idea in filter(_is_usable, found):
        ideas.setdefault(idea.text.lower(), idea)
    return list(ideas.values())


def _is_usable(idea: Idea) -> bool:
    may_be_long = idea.kind not in _ONLY_TITLES and len(idea.text) <= _LONGEST_IDEA
    is_short = len(idea.text.split()) < _FEWEST_WORDS
    return (idea.is_title or may_be_long) and not is_short and stands_alone(idea.text)


def _cuttings(line: Line) -> Iterator[tuple[str, Kind]]:
    if line.role == "heading" and _NUMBERING.match(line.text):  # one item is not the whole list
        return
    if _ANOTHER_PIECE.search(line.text):
        return
    text = _after(_RUN_UP, _after(_NUMBERING, line.text)).rstrip(".!: ")
    if line.role != "prose":
        yield text, "heading"
    elif text.endswith("?"):
        asks_for_replies = line.position > ENDING and _TO_THE_READER.search(text)
        if word_classes(text).startswith(("W", "X")) and not asks_for_replies:
            yield text, "question"
    else:
        yield from _claims(_ALSO.sub("", text), is_whole=not line.text.endswith(":"))
    for part in _BREAK.split(text.rstrip("?")):
        yield from ((promise, "explanation") for promise in _promises(part))
    if not _DENIAL.search(text):
        for part in _PAUSE.split(text):
            yield from _subjects(part.split())


def _claims(sentence: str, *, is_whole: bool) -> Iterator[tuple[str, Kind]]:
    """The sentence, and its main clause: what follows a "but", or else what comes first."""
    if is_whole:
        yield sentence, "sentence"
    clause = _CLAUSE_END.split(_after(_RUN_UP, sentence.rpartition(", but ")[2]))[0]
    if _STATEMENT.fullmatch(word_classes(clause)) and not _UNFINISHED.search(clause):
        yield clause, "clause"


def _promises(text: str) -> Iterator[str]:
    """What the story says that it will list, make or explain."""
    if listed := _LIST.search(text):
        yield _first_phrase(listed[1])
    if tutorial := _TUTORIAL.search(text):
        yield f"how to {_first_phrase(tutorial[1])}"
    if (explained := _EXPLANATION.search(text)) and not _DENIAL.search(text, 0, explained.start()):
        clause = _first_phrase(explained[1] or explained[2])
        if _INDIRECT_QUESTION.fullmatch(word_classes(clause)):
            yield clause


def _first_phrase(text: str) -> str:
    """Empty where a comma may stand inside it, as in "short, sharp videos"."""
    phrase = _PHRASE_END.split(text)[0]
    rest = text.removeprefix(phrase)
    return "" if rest.startswith(",") and word_classes(rest).startswith(tuple("npeva9")) else phrase


def _subjects(words: Sequence[str]) -> Iterator[tuple[str, Kind]]:
    """Such as "Finding the right title", "The cost of a house" and "How to protect your data"."""
    classes = "".join("a" if "-" in word else word_classes(word)[:1] or "," for word in words)
    for found in _ACTIVITY_SHAPE.finditer(classes):
        if not _NO_ACTIVITY.match(phrase := " ".join(words[slice(*found.span())])):
            yield phrase, "activity"
    for found in _THEME_SHAPE.finditer(classes):
        if _THEME.match(phrase := " ".join(words[slice(*found.span())])):
            yield phrase, "theme"
    for found in _AIM_SHAPE.finditer(classes):
        yield " ".join(["how to", *words[slice(*found.span())]]), "aim"


def _after(start: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := start.match(text)) else text
