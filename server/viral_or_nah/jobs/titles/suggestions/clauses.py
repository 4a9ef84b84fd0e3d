"""Cut a sentence down to the parts that say something whole."""

import re
from collections.abc import Iterator

from viral_or_nah.jobs.titles.suggestions.grammar import DOUBT, Parsed
from viral_or_nah.jobs.titles.suggestions.patterns import any_of, wording

_ASIDE = re.compile(
    r" ?\([^()]*\)| [—–-] [^—–]{1,60}? [—–-](?= )|—[^—]{1,60}—(?= )|(?<!but) also(?= )"
    r"|, (?:however|though|of course|in fact|\w+ly(?: \w+){0,2}),"
)
_BREAK = re.compile(r"[;:] | ?[—…] ?| [–-]{1,2} |\.{3} ?")
_SIGNPOST = any_of(
    r"""well, now, yes, no, oh, ok, okay, still, also, then, today, however, instead, again, first,
    second, third, plus, \w+ly, in fact, in short, in the end, in other words, in my \w+,
    in reality, in conclusion, in summary, that said, to be (?:fair|honest|clear), of course,
    after all, to me, for me, you see, remember, as a result, therefore, thus, overall"""
)
_INSIGHT = any_of("reali[sz]ed?, learn(?:ed|t), discovered, believe, think, argue, found, know")
_THROAT_CLEARING = wording(
    rf"(?:(?:and|but|yet|or|so(?! many| much| far| that)|because(?! of)),? |{_SIGNPOST}, "
    r"|(?:the|my) (?:\w+ )?(?:truth|fact|point|reality|lesson|problem|thing|news) is(?:,| that) "
    rf"|(?:I|we)(?:'ve| have)? (?:\w+ly |now |also |soon )?(?:come to )?{_INSIGHT} that "
    r"|(?:it )?turns out(?:,| that)? |I (?:think|believe) (?!of|about|in\b|so\b)|remember that )+"
)
_SETTING = any_of(
    r"""in, on, at, as, after, over, during, last, since, while, although, though, despite, with,
    a few, by, like, unlike, contrary to, for (?:many|most|years), (?:often|sometimes|sure)(?=,)"""
)
_SCENE = wording(rf"{_SETTING}\b[^,]{{0,80}}, ")
_SECOND_CLAUSE = re.compile(r", (?:and|but|so|yet) | (?:and|but|because) (?=I |we |you )")
_REPORTED = re.compile(r"[a-z]\.[A-Z\d]|\d\.[A-Z]|\b(?:said|says|according to|wrote|writes)\b")
# What follows these adds to a claim. What follows a condition limits it, and must stay.
_AFTERTHOUGHT = wording(
    r", (?=(?:and|but|so|yet|which|where|who|especially|like|as|even|with|while|\w{3,}ing) )"
    r"|,? (?=(?:because|so that|in order to|such as|which|but(?! also)) )"
    r"| (?=and (?:I|we|you|it|they|that|this|how|what|why|then)\b)"
)
_CONDITION = wording(r"\b(?:if|unless|until|except|only|when|suppose|imagine)\b")
_SECOND_VERB_OR_PHRASE = re.compile(r"(?<=[npeOa])Cr*[Xzdv]|(?<=[npe])P")
_CIRCUMSTANCE = wording(any_of("in, during, by, through, across, within, after, at, via, for"))
_MEANS = wording(r" (?:using|based on|by \w+ing|with the help|as well as) ")
_LONGEST_SENTENCE = 500


def clauses(sentence: str) -> Iterator[str]:
    """Each part between colons and dashes, and each main clause that starts inside one."""
    if len(sentence) > _LONGEST_SENTENCE:
        return
    for part in _BREAK.split(_ASIDE.sub("", sentence)):
        if not (part := _without_run_up(part.strip().rstrip(".!:"))) or _REPORTED.search(part):
            continue
        yield part
        for joint in filter(None, [_SCENE.match(part), *_SECOND_CLAUSE.finditer(part)]):
            rest = _without_run_up(part[joint.end() :])
            if not _CONDITION.search(part, 0, joint.end()) and Parsed.of(rest).has_subject:
                yield rest


def _without_run_up(text: str) -> str:
    run_up = _THROAT_CLEARING.match(text)
    return text[run_up.end() :] if run_up else text


def shortenings(clause: str) -> Iterator[str]:
    """The clause, and the clause up to each thing that it can do without."""
    yield clause
    if clause.endswith("?"):
        return
    for cut in _AFTERTHOUGHT.finditer(clause):
        kept, dropped = clause[: cut.start()], clause[cut.end() :]
        is_mid_list = "," in kept and dropped.startswith("and ")
        if not is_mid_list and not _CONDITION.search(dropped[:12]):
            yield kept
    parsed = Parsed.of(clause)
    for cut in _SECOND_VERB_OR_PHRASE.finditer(parsed.classes):
        at = cut.start()
        kept, word = parsed.part(0, at), parsed.words[at]
        is_last_detail = _CIRCUMSTANCE.fullmatch(word) and at >= 6 and len(parsed.words) > 11
        is_simple = not DOUBT.search(kept) and not re.search("[SW]", parsed.classes[1:at])
        if (word == "and" or is_last_detail) and is_simple and not _CONDITION.search(clause):
            yield kept


def phrase_at(text: str) -> Iterator[str]:
    """The phrase that the text starts with, in each length at which it is whole."""
    for phrase in shortenings(text.rstrip("?")):
        is_list = re.search(r"^[^,]*(?:,[^,XOW]{1,3})+,?C", Parsed.of(phrase).classes)
        if "," not in phrase or is_list:
            yield phrase
        # "How to brew coffee using a sock" is still true without the sock.
        for cut in _MEANS.finditer(phrase.partition(",")[0]):
            yield phrase[: cut.start()]
