"""Phrases that name a theme: "the cost of a free puppy", "learning to swim at forty"."""

import re
from collections.abc import Iterator

from viral_or_nah.jobs.titles.suggestions.clauses import clauses, phrase_at
from viral_or_nah.jobs.titles.suggestions.grammar import DOUBT, NOUN_PHRASE, Parsed
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.material import Line
from viral_or_nah.jobs.titles.suggestions.patterns import any_of, wording
from viral_or_nah.jobs.titles.suggestions.verbs import base_form, gerund

_THINGS = rf"{NOUN_PHRASE}(?:C{NOUN_PHRASE})?"
_TAIL = rf"(?:Pg?{_THINGS}|PgP{_THINGS})"
_END = r"(?=$|,|X|z|S|W)"
_NAMED = re.compile(rf"(?<![Dadg9npe])(?=D){_THINGS}(?:{_TAIL}|Tg?{_THINGS}){{1,3}}{_END}")
_DEED = re.compile(rf"(?:^|(?<=[P,]))gr?(?:{_THINGS}{_TAIL}{{0,2}}|{_TAIL}{{1,3}}){_END}")
_AIM = re.compile(rf"(?<=T)[ve]r?{_THINGS}{_TAIL}{{0,2}}{_END}")
_EMPTY_NOUN = any_of(
    """lot, couple, number, bit, few, kind, sort, set, variety, bunch, part, end, result, example,
    case, use, list, majority, amount, time, type, form, copy, aspect, presence, top, middle"""
)
_EMPTY_VERB = any_of(
    """us, includ, accord, hav, follow, be, depend, regard, talk, see, say, go, consider, provid,
    giv, try, look, ensur, keep, add, lead, result, allow, show, do, speak, start, remov, assum,
    mention, want, need, think, hop, wonder, ask, notic, realiz, lik, sett, select, collect,
    exclud"""
)
_EMPTY = wording(
    rf"(?:(?:an?|the) (?:\w+ )?{_EMPTY_NOUN}s?|some|any|each|every|no|{_EMPTY_VERB}ing) "
)
_THEME_NOUN = any_of(
    """art, power, cost, price, future, problem, trouble, key, importance, difference, history,
    rise, fall, death, role, gift, joy, truth, science, psychology, myth, danger, lesson, beauty,
    value, benefit, drawback, challenge, impact, magic, meaning, evolution, anatomy, paradox, guide,
    approach, framework, journey, perk, pitfall, limit, basic, principle, root, cycle, age, story"""
)
_THEME = wording(
    rf"(?:the|an?) (?:\w+ ){{0,2}}?{_THEME_NOUN}s? (?:of|to|with|between|behind|about|for|and|in) "
)
_TOLD = re.compile(
    r"(?:^|, )(?:I|[Ww]e)(?:['’](?:m|re|ve)| am| are| have| had)? (?:\w+ly |just |once )?"
    r"(?P<led>(?:managed|decided) to |been |started |began )?(?P<verb>[a-z]+) (?P<rest>.+)"
)
_LONGEST = 60


def ideas(line: Line) -> Iterator[Idea]:
    for clause in clauses(line.text):
        # "No proof of a cure for cancer" must not give "A cure for cancer".
        if DOUBT.search(clause):
            continue
        parsed = Parsed.of(clause)
        if len(parsed.words) > _LONGEST:
            continue
        for pattern in (_NAMED, _DEED):
            for found in pattern.finditer(parsed.classes):
                phrase = parsed.part(*found.span())
                if not _EMPTY.match(phrase):
                    promise = 0.3 if _THEME.match(phrase) else -0.5 if pattern is _DEED else -1.1
                    yield Idea(phrase, f"A phrase from {line.whereabouts}", line, promise)
        if deed := _own_deed(clause):
            for phrase in phrase_at(deed):
                yield Idea(phrase, "Something that you did", line, -0.3)
        for found in _AIM.finditer(parsed.classes):
            start, end = found.span()
            aim = parsed.part(start + 1, end)
            if _is_instruction(parsed, start):
                yield Idea(
                    f"How to {parsed.words[start]} {aim}", "Something that you explain", line, -1.2
                )
            elif not _EMPTY.match(f"{gerund(parsed.words[start])} "):
                yield Idea(
                    f"{gerund(parsed.words[start])} {aim}",
                    f"A phrase from {line.whereabouts}",
                    line,
                    -0.3,
                )


def _own_deed(clause: str) -> str | None:
    """ "We crossed the desert" gives "crossing the desert"."""
    if not (told := _TOLD.search(clause)):
        return None
    verb = told["verb"]
    base = verb if told["led"] and told["led"].endswith("to ") else base_form(verb)
    doing = verb if verb.endswith("ing") else base and gerund(base)
    deed = f"{doing} {told['rest']}"
    # A second verb would be left in its old tense.
    is_single = not re.search("[XOSW]|C.?[dvge]", Parsed.of(told["rest"]).classes.partition(",")[0])
    return deed if doing and is_single and not _EMPTY.match(deed) else None


def _is_instruction(parsed: Parsed, verb: int) -> bool:
    return parsed.words[verb - 2] in ("way", "ways", "tips", "steps", "order", "key") or verb == 1
