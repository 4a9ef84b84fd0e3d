"""Whether a reader could tell where a claim comes from."""

import re

from viral_or_nah.core.document.document import Document, per_document
from viral_or_nah.core.document.memory import remembered
from viral_or_nah.core.document.passages import Excerpt

_NAME = (
    r"\b(?!(?:An?|Data|Experts|It|Many|One|Recent|Research\w*|Scientists|Some|Statistics|Studies"
    r"|Surveys|That|The|This|My|Our|His|Her|He|She|We|They|You|And|But|So|Then)\b)[A-Z][\w&’'-]{1,30}"
)
_WORD = r"(?:[\w’'-]{1,30} )"
_WORK = "(?:study|survey|poll|report|paper|census|audit|analysis|data|figures|research(?:ers)?)"
_REPORTS = "(?:report(?:s|ed)|found|finds|estimate[sd]|says|said|stated|counted|writes|wrote|notes)"
_ATTRIBUTIONS = (
    rf"[Aa]ccording to (?:{_WORD}{{0,4}}{_NAME}|the|its|their|his|her|my|our)",
    rf"{_NAME},? {_WORD}{{0,2}}(?:{_WORK}|{_REPORTS})\b",
    rf"(?:{_WORK}|published) {_WORD}{{0,3}}(?:by|from|in|at) (?:the )?{_NAME}",
    rf"\b(?i:the|this|that|my|our|its|their|his|her) {_WORD}{{0,2}}{_WORK}\b",
    r"\[\d{1,3}\]|[¹²³⁴⁵⁶⁷⁸⁹]|\([^()]{0,60}(?:19|20)\d\d\)|\b[Ss]ources?:|\([Ss]ource|\bet al\b",
)
_ATTRIBUTION = re.compile("|".join(_ATTRIBUTIONS))
_REFERENCES = re.compile(
    r"\W*(?:references?|sources?|bibliography|works cited|citations|footnotes)\W*$", re.IGNORECASE
)
_NEAR = 400  # characters


def has_source(claim: Excerpt, document: Document) -> bool:
    """A link in its paragraph or the one before, a source named nearby, or a list of them."""
    number = document.block_numbers[claim.passage]
    around = document.body[max(number - 1, 0) : number + 1]
    if any(each.block.links or each.addresses for each in around) or _lists_references(document):
        return True
    earlier = around[0].text[-_NEAR:] if number else ""
    before = f"{earlier}\n{claim.before(_NEAR)}"[-_NEAR:]
    return _attributes(before + claim.text + claim.after(_NEAR // 2))


@remembered
def _attributes(text: str) -> bool:
    return bool(_ATTRIBUTION.search(text))


@per_document
def _lists_references(document: Document) -> bool:
    return any(_REFERENCES.match(passage.text[:40]) for passage in document.passages)
