"""Run the checks and the rules, and put what they found in the form of a Report."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from viral_or_nah.core import ready
from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.encoder.bait import is_bait
from viral_or_nah.core.notes import editing, proofreading, publishing, title
from viral_or_nah.core.notes.fingerprints import fingerprints
from viral_or_nah.core.notes.publishing.tips import tips
from viral_or_nah.core.notes.rule import Finding, Rule, rules_in
from viral_or_nah.core.ready.check import Alarm, Check, Objection
from viral_or_nah.core.report import Basis, Genre, Group, Hint, Strength

CHECKS: dict[str, Check] = rules_in(ready)
# In the order in which they matter.
_SECTIONS: tuple[tuple[Group, dict[str, Rule]], ...] = (
    ("editing", rules_in(title)),
    ("proofreading", rules_in(proofreading)),
    ("editing", rules_in(editing)),
    ("publishing", rules_in(publishing)),
)
RULES = {rule_id: rule for _, rules in _SECTIONS for rule_id, rule in rules.items()}


@dataclass(frozen=True)
class Advice:
    hints: tuple[Hint, ...]
    strengths: tuple[Strength, ...]
    tips: tuple[Strength, ...]
    checked: tuple[str, ...]
    genre: Genre | None


def review(document: Document, evidence: Evidence) -> Advice:
    results = {check_id: check.run(document) for check_id, check in CHECKS.items()}
    objections = (
        hint
        for check_id, found in results.items()
        if found
        for hint in _hints(check_id, "ready", found, document, CHECKS[check_id].guideline)
    )
    hints = sorted(objections, key=_stops_first_then_from_the_top)
    for group, rules in _SECTIONS:
        notes = (hint for rule_id in rules for hint in _notes(rule_id, group, document, evidence))
        hints += sorted(notes, key=_stops_first_then_from_the_top)
    return Advice(
        hints=tuple(hints),
        strengths=tuple(_strengths(document, evidence)),
        tips=tuple(tips(evidence)),
        checked=tuple(CHECKS[check_id].passed for check_id in CHECKS if results[check_id] == []),
        genre=document.genre,
    )


def _stops_first_then_from_the_top(hint: Hint) -> tuple[bool, bool, int]:
    return not hint.blocking, hint.place != "title", -1 if hint.block is None else hint.block


def _notes(rule_id: str, group: Group, document: Document, evidence: Evidence) -> Iterator[Hint]:
    rule, measured = RULES[rule_id], evidence.as_measured(rule_id)
    reason = measured or rule.convention
    if reason and (findings := list(islice(rule.find(document), rule.most))):
        basis: Basis = "measured" if measured else "convention"
        yield from _hints(rule_id, group, findings, document, reason, basis)


def _hints(
    rule_id: str,
    group: Group,
    findings: Sequence[Finding],
    document: Document,
    reason: str,
    basis: Basis = "convention",
) -> Iterator[Hint]:
    for finding, (own, legacy) in zip(findings, fingerprints(rule_id, findings), strict=True):
        excerpt = finding.excerpt
        yield Hint(
            id=rule_id,
            group=group,
            message=finding.message,
            basis=basis,
            evidence=reason,
            blocking=isinstance(finding, Objection) and finding.alarm is Alarm.STOP,
            place=finding.place or (document.place_of(excerpt.passage) if excerpt else "body"),
            block=document.block_numbers.get(excerpt.passage) if excerpt else None,
            span=document.span_of(excerpt) if excerpt else None,
            quote=excerpt.text if excerpt and excerpt.text else None,
            context=excerpt.context if excerpt and not excerpt.passage.head else None,
            occurrence=excerpt.occurrence if excerpt else 0,
            replacement=finding.replacement,
            fingerprint=own,
            legacy_fingerprint=legacy,
        )


def _strengths(document: Document, evidence: Evidence) -> Iterator[Strength]:
    """The measured advice that the draft already follows."""
    for rule_id, rule in RULES.items():
        measured = evidence.as_measured(rule_id)
        # Praising any side of a clickbait title would be a push toward it.
        if not measured or (rule_id.endswith("title") and is_bait(document.measurements.title)):
            continue
        if rule.contrast and rule.contrast.has(document):
            message = f"This is a story {rule.contrast.having}."
            yield Strength(id=rule_id, message=message, evidence=measured)
