"""Every title or subtitle that a draft's lines could give, before any is judged."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from viral_or_nah.jobs.titles.suggestions.capitals import sentence_case
from viral_or_nah.jobs.titles.suggestions.lines import Line
from viral_or_nah.jobs.titles.suggestions.wording import (
    NUMBER_WORDS,
    any_of,
    stands_alone,
    word_classes,
    wording,
)

Kind = Literal["sentence", "clause", "question", "heading", "explanation", "list", "theme", "term"]

_FEWEST_WORDS, _MOST_TITLE_WORDS = 3, 12
_LONGEST_TITLE, _LONGEST_IDEA, _LONGEST_LINE = 80, 220, 400


@dataclass(frozen=True)
class Idea:
    text: str
    kind: Kind
    line: Line

    @property
    def is_title(self) -> bool:
        return len(self.text.split()) <= _MOST_TITLE_WORDS and len(self.text) <= _LONGEST_TITLE


_SIGNPOST = any_of(
    r"""well, now, yes, no, oh, ok, okay, still, also, then, today, however, instead, again, first,
    second, third, plus, \w+ly, in fact, in short, in the end, in other words, in my \w+, moreover,
    furthermore, nonetheless, nevertheless, in reality, in conclusion, in summary, that said, so,
    to be (?:fair|honest|clear), of course, after all, to me, for me, you see, remember, and, but,
    as a result, therefore, thus, hence, overall, simply put, at the end of the day, yet, indeed,
    in addition, meanwhile, all in all, as it turns out, bottom line, (?:more|most) importantly"""
)
_INSIGHT = any_of("reali[sz]ed?, learn(?:ed|t), discovered, believe, think, argue, found, know")
_RUN_UP = wording(
    rf"(?:{_SIGNPOST}, |(?:and|but|yet|so(?! many| much| far| that)|because(?! of)) "
    r"|(?:the|my) (?:\w+ )?(?:truth|fact|point|reality|lesson|problem|thing|news) is(?:,| that) "
    rf"|I(?:'ve| have)? (?:\w+ly |now |also |soon )?(?:come to )?{_INSIGHT} that "
    r"|(?:it )?turns out(?:,| that)? |I (?:think|believe) (?!of|about|in\b|so\b)|remember that )*"
)
_NUMBERING = wording(r"(?:[a-z]+ )?#?(\d{1,2}) ?(?:[.):—–]|-(?= )) ?(?!\d)")
_BREAK = re.compile(r"[;:] | ?— ?| [–-]{1,2} ")
_FIRST_CLAUSE = re.compile(r"[^,]+?(?=[;:] | ?—| [–-]{1,2} |, (?:and|but|so|which|especially) )")
_HAS_VERB = re.compile("[^SPTW].*[Xzve].*[^X]")  # in word classes

_PIECE = r"(?:this|today's) (?:\w+ ){0,2}?(?:article|post|story|essay|piece|guide|tutorial|blog)"
_WILL = r"(?:I|we)(?:'ll|'d like| will| want|(?:'m|'re| am| are) going)"
_TELL = any_of(
    """show, shar, explain, describ, discuss, cover, demonstrat, teach, tell, learn, see, find out,
    explor, examin, understand, wonder"""
)
_MAKE = any_of("build, create, make, implement, write, train, deploy, set up, design, develop")
_TUTORIAL = wording(rf"{_PIECE},? {_WILL}(?: to)? ({_MAKE} .+)")
_EXPLANATION = wording(
    rf"\b(?:(?:here|that|this|which)(?:'s| is)|{_TELL}\w{{0,3}}(?: you)?|about|on)"
    r" (?:exactly |just )?((?:how|why) .+)|\b(how to .+)"
)
_DENIAL = wording(r"\b(?:no|not|never|nobody|cannot)\b|n't")
_ITEMS = any_of(
    """ways, tips, lessons, reasons, things, habits, rules, steps, mistakes, signs, questions,
    books, tools, ideas, myths, principles, strategies, techniques, tricks, practices, skills,
    traits, benefits, trends, methods"""
)
_LIST = wording(
    rf"\b(\d\d?|{'|'.join(NUMBER_WORDS)}|some|a few|several) ((?:[\w-]+ ){{0,2}}{_ITEMS} .+)"
)
_THEME_NOUN = any_of(
    """art, power, cost, price, future, problem, trouble, key, importance, difference, history,
    rise, death, role, joy, truth, science, psychology, myth, danger, beauty, secret, value,
    benefit, challenge, impact, magic, meaning, evolution, anatomy, paradox, basic"""
)
_THEME = wording(rf"\bthe (?:\w+ )?{_THEME_NOUN}s? (?:of|to|with|between|behind|about) [^,]+")
_PREDICATE = re.compile(" (?:is|are|was|were|has|have|can|will|that|as|when|if|but) ")
_PHRASE_END = re.compile(
    r",(?! [\w -]{1,25}(?:, |,? and (?!how|why|what)))"  # a comma, unless it is in a list
    r"| (?:using|so that|in order|which|because|and (?:then|I|we|you)) | \("
)
_DEFINED = wording(
    r"(?:^|, )(?:what (?:is|are) )?(an? |the )?([\w-]+(?: [\w-]+){0,2}?)(?: \(\w+\))?"
    r"(?:,? (?:also known|or) [^,]+,?)?"
    r"(?: (?:is|are) (?:\w+ly |just )?(?:an?|the|one of|defined|when) | refers? to |\?$)"
)
_FEWEST_USES = 4


def find_ideas(lines: Sequence[Line]) -> list[Idea]:
    sound = [line for line in lines if line.is_sound and len(line.text) <= _LONGEST_LINE]
    count = count_items(lines)
    found = (
        Idea(sentence_case(text.strip()), kind, line)
        for line in sound
        for text, kind in _cuttings(line, count)
    )
    ideas: dict[str, Idea] = {}
    for idea in filter(_is_usable, found):
        ideas.setdefault(idea.text.lower(), idea)
    return [*ideas.values(), *_term(sound)]


def count_items(lines: Sequence[Line]) -> int | None:
    """Of the one numbered run that makes up the story. Several runs have no one count."""
    numbers = [int(found[1]) for line in lines if (found := _NUMBERING.match(line.text))]
    run = list(range(1, len(numbers) + 1))
    return len(run) if len(run) > 2 and numbers in (run, run[::-1]) else None


def _is_usable(idea: Idea) -> bool:
    may_be_long = idea.kind not in ("clause", "theme") and len(idea.text) <= _LONGEST_IDEA
    is_short = len(idea.text.split()) < _FEWEST_WORDS
    return (idea.is_title or may_be_long) and not is_short and stands_alone(idea.text)


def _cuttings(line: Line, count: int | None) -> Iterator[tuple[str, Kind]]:
    text = _after(_RUN_UP, _after(_NUMBERING, line.text)).rstrip(".!: ")
    if line.role != "prose":
        yield text, "heading"
    elif text.endswith("?"):
        if word_classes(text).startswith(("W", "X")) or line.position == 0:
            yield text, "question"
    elif not line.text.endswith(":"):
        yield text, "sentence"
        if (clause := _FIRST_CLAUSE.match(text)) and _HAS_VERB.fullmatch(word_classes(clause[0])):
            yield clause[0], "clause"
    for part in _BREAK.split(text.rstrip("?")):
        for phrase, kind in _phrases(part, count):
            phrase = _PHRASE_END.split(phrase)[0]
            if not word_classes(phrase).endswith(tuple("XPTr")):
                yield phrase, kind


def _phrases(text: str, count: int | None) -> Iterator[tuple[str, Kind]]:
    if count and (listed := _LIST.search(text)):
        said = listed[1].lower()
        if count == (int(said) if said.isdecimal() else NUMBER_WORDS.get(said, count)):
            yield f"{count} {listed[2]}", "list"
    if tutorial := _TUTORIAL.search(text):
        yield f"how to {tutorial[1]}", "explanation"
    if (explained := _EXPLANATION.search(text)) and not _DENIAL.search(text, 0, explained.start()):
        yield explained[1] or explained[2], "explanation"
    if theme := _THEME.search(text):
        phrase = _PREDICATE.split(theme[0])[0]
        if re.fullmatch("D.{1,2}[PT][^XzSWO]{1,6}", word_classes(phrase)):
            yield phrase, "theme"


def _term(lines: Sequence[Line]) -> list[Idea]:
    """Of the terms that the story defines, the one that it uses most."""
    text = " ".join(line.text for line in lines).lower()
    weights: dict[Idea, int] = {}
    for line in lines:
        if line.position < 0.6 and (defined := _DEFINED.search(line.text)):
            article, term = defined.groups("")
            uses = text.count(term.lower())
            if uses >= _FEWEST_USES and re.fullmatch("[anpedg]*[npeg]", word_classes(term)):
                named = f"{term}s" if article.lower() in ("a ", "an ") else article.lower() + term
                weights[Idea(f"Understanding {named}", "term", line)] = uses * len(term.split())
    return sorted(weights, key=weights.__getitem__, reverse=True)[:1]


def _after(start: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := start.match(text)) else text
