"""A figure about the world, or a "studies show", with no source near it."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.phrases import Mention, Phrases
from viral_or_nah.core.notes.editing.sourcing import has_source
from viral_or_nah.core.notes.rule import Finding, Rule

_CLAIMS = Phrases.listed(__package__, "claims")
# 99% and 100% are manners of speaking.
_PERCENTAGE = re.compile(r"\d(?<![\d.,]\d)(?<!1(?=00))(?<!9(?=9))[\d.]{0,4} ?%")
_NUMBER = re.compile(
    r"\d|(?:one|two|three|four|five|six|seven|eight|nine|ten|\w+t(?:y|een))\b", re.I
)
_HAS_A_NUMBER = re.compile(rf" \w+s (?:\S+ ){{0,5}}[$£€]?(?:{_NUMBER.pattern})")
_PEOPLE = (
    "people|adults|americans|men|women|children|kids|teenagers|students|workers|employees|parents|"
    "couples|marriages|families|households|consumers|shoppers|drivers|patients|doctors|teachers|"
    "millennials|population|businesses|companies|start-?ups|restaurants|founders|us"
)
_OF_PEOPLE = re.compile(rf" (?:of (?:all |the )?)?(?:[\w’'-]+ ){{0,2}}(?:{_PEOPLE})\b", re.I)
_OF_A_KIND = re.compile(
    r" (?:of (?!(?:an?|the|this|that|these|those|his|her|its|their|your|my|our|them|it)\b)"
    r"|more|less|fewer|higher|lower|faster|longer|greater)"
)
_CHANGES_BY = re.compile(
    r"\b(?:reduce|increase|cut|raise|lower|boost|improve|decrease|extend)s? [^.]*\bby [\w ]{0,12}$"
)
_COMPARED = re.compile(r" (?:\w+ ){0,3}(?:than|as) ")
_CLAUSE_START = re.compile(r"(?:^|\b(?:and|but|that|about|around|nearly|only|roughly) )$", re.I)
_RESEARCH = re.compile(r"\b(?:studies|research|surveys|statistics|scientists|experts)\b", re.I)
# The writer's own results, a guess or a supposition.
_NOT_A_CLAIM = re.compile(
    r"\b(?:I|my|we|our|if|let|suppose|imagine|assum\w+|probably|maybe|would|example|chart|results"
    r"|dataset|model|graph|table|rumou?r)\b",
    re.IGNORECASE,
)
_PARTICULAR = re.compile(r"\b(?:was|were|had|did|should|he|she|his|her|this|these|my|our)\b", re.I)
_LONGEST_CLAUSE = 200  # characters


def _is_about_the_world(figure: Excerpt) -> bool:
    sentence = figure.sentence
    lead = figure.before(min(figure.start - sentence.start, _LONGEST_CLAUSE))
    rest = figure.after(min(sentence.end - figure.end, _LONGEST_CLAUSE))
    if _NOT_A_CLAIM.search(lead) or sentence.text.endswith("?"):
        return False
    if _RESEARCH.search(lead):
        return True
    if _PARTICULAR.search(lead + rest.partition(",")[0]):
        return False
    match figure.phrase.value if isinstance(figure, Mention) else "percentage":
        case "percentage":
            of_something = _OF_PEOPLE.match(rest) or _OF_A_KIND.match(rest)
            return bool(_NUMBER.match(figure.text) and (of_something or _CHANGES_BY.search(lead)))
        case "multiple":
            return bool(_NUMBER.match(figure.text) and _COMPARED.match(rest))
        case "ratio":
            return bool(_CLAUSE_START.search(lead)) or bool(_OF_PEOPLE.match(rest))
        case "average":
            return bool(_HAS_A_NUMBER.match(rest))
    return True


@per_passage
def _first_claim(passage: Passage) -> Excerpt | None:
    percentages = passage.matches(_PERCENTAGE) if "%" in passage.text else ()
    figures = (*(each for each in percentages if each.is_own), *_CLAIMS.find(passage))
    return next(filter(_is_about_the_world, figures), None)


def find(document: Document) -> Iterator[Finding]:
    if document.is_literary or document.has_code:
        return
    for figure in filter(None, map(_first_claim, document.prose)):
        # Pasting loses links, and an appeal to research is often the text of one.
        is_appeal = isinstance(figure, Mention) and figure.phrase.value == "research"
        may_be_linked = is_appeal and document.measurements.links is None
        if not may_be_linked and not has_source(figure, document):
            message = "This claim has no source near it. Name or link where it comes from."
            yield Finding(message, figure.sentence)


RULE = Rule(
    find, convention="Medium's curators count claims with no source against a Boost.", most=4
)
