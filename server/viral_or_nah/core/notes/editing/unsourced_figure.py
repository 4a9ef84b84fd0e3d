"""A figure about the world, or a "studies show", with no source near it."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.passages import Excerpt, Passage, per_passage
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.rule import Finding, Rule

_APPEALS = Phrases.listed(__package__, "appeals")
_PEOPLE = (
    "people|adults|americans|men|women|children|kids|teenagers|students|workers|employees|parents|"
    "couples|marriages|families|households|consumers|shoppers|drivers|patients|doctors|teachers|"
    "millennials|population|businesses|companies|start-?ups|restaurants|founders|us"
)
_DIGIT = r"\b(?:\d|one|two|three|four|five|six|seven|eight|nine)"
# 99% and 100% are manners of speaking.
_PERCENTAGE = r"(?<![\d.,])(?!99|100)\d[\d.]{0,4}(?: ?%| per ?cent)"
_FRACTION = "a third|a quarter|two.thirds|nearly half"
_SHARE = rf"(?:{_PERCENTAGE}|{_DIGIT} (?:out of|in) (?:every )?\w+|{_FRACTION})"
_FIGURES = (
    rf"{_SHARE} (?:of all |of (?:the )?(?:\w+ ){{1,3}}in the world)",
    rf"{_SHARE} (?:of (?:the )?)?(?:[\w-]+ )?(?:{_PEOPLE})\b",
    rf"{_DIGIT} out of (?:every )?(?:ten|10) \w+s\b",
    rf"(?:{_PERCENTAGE}|times|twice) (?:more|less|as) likely",
    rf"\b(?:reduce|increase|cut|raise|lower|boost|improve)s? (?:\w+ ){{1,4}}by {_PERCENTAGE}",
    rf"[mb]illion (?:{_PEOPLE}|tons|tonnes)\b",
    rf"the average (?:person|adult|american|worker|child|family) \w+s (?:\S+ ){{0,5}}\W?{_DIGIT}",
)
_FIGURE = re.compile("|".join(_FIGURES), re.IGNORECASE)
_CLUE = re.compile(
    r"%|cent\b|third|quarter|half|likely|illion|average|out of| in (?:\d|ten|f[io]|three)"
)
# The writer's own results, a guess, a supposition or one case.
_NOT_A_CLAIM = re.compile(
    r"\b(?:I|my|we|our|if|let|suppose|imagine|assum\w+|probably|maybe|would|could|example|chart"
    r"|graph|table|results|dataset|model|he|she|these|should|means|definition)\b|\?",
    re.IGNORECASE,
)
# Any name may be the source's, but not the first word of a sentence, nor that of a people.
_NAME = re.compile(r"(?<=[\w,] )['‘“\"]?(?!I\b|Americ|Brit|Europe|English|U\.?[SK]\b)[A-Z]")
_CITATION = re.compile(
    r"\[\d{1,3}\]|[¹²³⁴⁵⁶⁷⁸⁹]|\([^()]{0,60}(?:19|20)\d\d\)|\b[Ss]ources?:"
    r"|[A-Z]\w+(?<!Studies|Experts)(?<!Research)(?<!ists|hers) (?:found|reports|estimates|says)"
    r"|[Aa]ccording to (?:the|its|[A-Z])"
)
# A story that speaks of one of these may be drawing on it throughout.
_WORKS = frozenset({"study", "survey", "surveyed", "poll", "census", "analysis"})
_REFERENCES = re.compile(r"\W*(?:references?|sources?|bibliography|works cited)\W*$", re.IGNORECASE)
_NEAR = 200  # characters


@per_passage
def _bare_claims(passage: Passage) -> list[tuple[Excerpt, bool]]:
    """Their sentences, each with whether it is only an appeal to research."""
    has_figures = _CLUE.search(passage.text)
    figures = [each for each in passage.matches(_FIGURE) if each.is_own] if has_figures else []
    claims = {each.sentence: True for each in _APPEALS.find(passage)}
    claims |= {each.sentence: False for each in figures}
    return [
        (claim, is_appeal)
        for claim, is_appeal in claims.items()
        if not _NOT_A_CLAIM.search(claim.text.partition(", but")[0])
        and not _NAME.search(claim.before(_NEAR // 2) + claim.text)
        and not _CITATION.search(claim.before(_NEAR) + claim.text + claim.after(_NEAR))
    ]


def find(document: Document) -> Iterator[Finding]:
    for passage in () if document.is_literary or document.has_code else document.prose:
        for claim, is_appeal in _bare_claims(passage)[:1]:
            # Pasting loses links, and an appeal to research is often the text of one.
            may_be_linked = is_appeal and document.measurements.links is None
            may_be_cited = not is_appeal and not _WORKS.isdisjoint(document.vocabulary)
            if not (may_be_linked or may_be_cited) and not _is_sourced(passage, document):
                message = "This claim has no source near it. Name or link where it comes from."
                yield Finding(message, claim)


def _is_sourced(passage: Passage, document: Document) -> bool:
    """By a link in it or in the paragraph before, or by a list of references."""
    number = document.block_numbers[passage]
    around = document.body[max(number - 1, 0) : number + 1]
    is_linked = any(each.block.links or each.addresses for each in around)
    return is_linked or any(_REFERENCES.match(each.text[:40]) for each in document.body)


RULE = Rule(
    find, convention="Medium's curators count claims with no source against a Boost.", most=4
)
