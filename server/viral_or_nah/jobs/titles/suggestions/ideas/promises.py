"""What the story says that it will do, explain or announce: "In this post I'll show you how"."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.lexicon import WordClass, load_lexicon
from viral_or_nah.jobs.titles.suggestions.clauses import clauses, phrase_at
from viral_or_nah.jobs.titles.suggestions.grammar import DOUBT, NOUN_PHRASE, Parsed
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.material import Line
from viral_or_nah.jobs.titles.suggestions.patterns import any_of, wording
from viral_or_nah.jobs.titles.suggestions.verbs import gerund

_PIECE = r"(?:this|today's) (?:\w+ ){0,2}?(?:article|post|story|essay|piece|guide|tutorial|blog)"
_SHORT_FORM = "(?:'(?:ll|m|re|d))?"
_INTENDING = any_of(r"will, am, are, is, would, going to, like to, want to, try to, aims? to, be")
_ANNOUNCEMENT = wording(
    rf"(?:(?P<piece>{_PIECE}),? (?:(?:I|we|you){_SHORT_FORM} )?"
    rf"|(?:today|here|below),? (?:I|we){_SHORT_FORM} |^let(?:'s| me| us) "
    r"|^(?:I|we)(?:'ll|'d like to| will| want to|(?:'m|'re| am| are) going to) )"
    rf"(?:(?:{_INTENDING}|also|first|\w+ly) )*(?P<rest>.+)"
)
_ENDING = "(?:e|es|s|ing)?"
_TELL = any_of(
    """show, shar, explain, describ, discuss, cover, present, outlin, provid, offer, demonstrat,
    learn, see, highlight, find out, summari[sz], articulat, list, explor, examin, understand"""
)
_TELLING = wording(
    rf"(?:(?:show|tell|teach|giv|walk|tak|guid){_ENDING} you(?: through| about)?"
    rf"|(?:(?:talk|writ|learn){_ENDING} )?about|(?:go|walk|run){_ENDING} (?:over|through)"
    rf"|(?:take a (?:\w+ )?)?(?:look|div|dig|delv|focus){_ENDING} (?:deep(?:er)? )?(?:at|into|on)"
    rf"|{_TELL}{_ENDING}(?: with you)?) (?:(?:my|some) thoughts (?:on|about) |some (?:of )?"
    r"|a few )?"
)
_IDLE_DEED = wording(
    any_of("us, hav, be, tak, start, begin, get, go, do, try, need, say, assum, mak, keep, putt")
    + "ing "
)
_NEWS = wording(
    r"\b(?:(?:excited|happy|proud|pleased|thrilled|delighted) to (announc|introduc|launch)e?"
    r"|(?:we|I)(?:'re|'m| are| am) (announc|introduc|launch)ing) (?!that|we|I\b)(.+)"
)
_DEFINITION = re.compile(r"((?:[A-Z][\w.-]* ?){1,3}) is (an? .+)")
_GLOSS = re.compile(rf"{NOUN_PHRASE}(?:Pg?{NOUN_PHRASE}){{0,2}}(?=$|[,SWd])")
_EXPLANATION = wording(
    rf"\b(?:(?:here|that|this|which)(?:'s| is)|(?:{_TELL}|wonder|reason)\w{{0,3}}(?: you)?"
    r"|about|on|at|into|of|and) (?:exactly |just )?((?:how|why|what) .+)|\b(how to .+)"
)


def ideas(line: Line) -> Iterator[Idea]:
    for clause in clauses(line.text):
        for text, origin, promise in _promises(clause, line):
            yield from (Idea(phrase, origin, line, promise) for phrase in phrase_at(text))


def _promises(clause: str, line: Line) -> Iterator[tuple[str, str, float]]:
    if announced := _ANNOUNCEMENT.search(clause):
        is_of_whole = bool(announced["piece"]) or line.position < 0.2
        if told := _TELLING.match(announced["rest"]):
            subject = announced["rest"][told.end() :]
            if re.match(f"W|g|{NOUN_PHRASE}", Parsed.of(subject).classes):
                yield subject, "What you set out to do", float(is_of_whole)
        elif is_of_whole and (deed := _as_deed(announced["rest"])):
            yield deed, "What you set out to do", 0.8
    if news := _NEWS.search(clause):
        yield f"{news[1] or news[2]}ing {news[3]}", "Your news", 1
    if (defined := _DEFINITION.match(clause)) and _is_a_name(defined[1]) and line.position < 0.5:
        gloss = Parsed.of(defined[2])
        if whole := _GLOSS.match(gloss.classes):
            yield f"{defined[1]}: {gloss.part(0, whole.end())}", "How you describe it", -0.2
    for found in _EXPLANATION.finditer(clause):
        if not DOUBT.search(clause, 0, found.start(found.lastindex or 0)):
            yield found[1] or found[2], "Something that you explain", 0.3


def _is_a_name(words: str) -> bool:
    first, lexicon = words.split()[0].lower(), load_lexicon()
    return first in lexicon.names or lexicon.rarity(first) > 0.7


def _as_deed(promised: str) -> str | None:
    """ "build a desk" gives "building a desk". A second verb would be left as it was."""
    parsed = Parsed.of(promised)
    if not re.match("[vezpg]", parsed.classes) or re.search("Cr?[ve]", parsed.classes):
        return None
    verb = parsed.words[0].removesuffix("s") if parsed.classes[0] in "zp" else parsed.words[0]
    deed = f"{verb if parsed.classes[0] == WordClass.GERUND else gerund(verb)} {parsed.part(1)}"
    return None if _IDLE_DEED.match(deed) else deed
