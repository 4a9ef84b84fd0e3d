"""Run the checks and the rules, and put what they found in the form of a Report."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from viral_or_nah.core import ready
from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.encoder.bait import is_bait
from viral_or_nah.core.notes import editing, proofreading, publishing
from viral_or_nah.core.notes.fingerprints import fingerprints
from viral_or_nah.core.notes.order import most_important_first
from viral_or_nah.core.notes.publishing.tips import tips
from viral_or_nah.core.notes.reasons import as_measured
from viral_or_nah.core.notes.rule import Rule, rules_in
from viral_or_nah.core.report import Genre, Group, Hint, Strength

CHECKS = rules_in(ready)
_NOTES: dict[Group, dict[str, Rule]] = {
    "proofreading": rules_in(proofreading),
    "editing": rules_in(editing),
    "publishing": rules_in(publishing),
}
_GROUPS = {rule_id: group for group, rules in _NOTES.items() for rule_id in rules}
RULES = {rule_id: _NOTES[group][rule_id] for rule_id, group in sorted(_GROUPS.items())}
ALL_RULES = CHECKS | RULES


@dataclass(frozen=True)
class Advice:
    hints: tuple[Hint, ...]
    strengths: tuple[Strength, ...]
    tips: tuple[Strength, ...]
    checked: tuple[str, ...]
    genre: Genre | None


def review(document: Document, evidence: Evidence) -> Advice:
    hints = [hint for rule_id in ALL_RULES for hint in _hints(rule_id, document, evidence)]
    return Advice(
        hints=most_important_first(hints, ALL_RULES),
        strengths=tuple(_strengths(document, evidence)),
        tips=tuple(tips(evidence)),
        checked=tuple(_passed_checks(document, {hint.id for hint in hints})),
        genre=document.genre,
    )


def _hints(rule_id: str, document: Document, evidence: Evidence) -> Iterator[Hint]:
    rule, blocking = ALL_RULES[rule_id], rule_id in CHECKS
    measured = as_measured(evidence, rule_id)
    reason = measured or rule.convention
    if not reason:
        return
    findings = list(islice(rule.find(document), rule.most))
    for finding, fingerprint in zip(findings, fingerprints(rule_id, findings), strict=True):
        excerpt = finding.excerpt
        place = document.place_of(excerpt.passage) if excerpt else rule.place
        yield Hint(
            id=rule_id,
            group=_GROUPS.get(rule_id, "ready"),
            message=finding.message,
            basis="measured" if measured else "convention",
            evidence=reason,
            blocking=blocking,
            place=finding.place or place,
            block=document.block_numbers.get(excerpt.passage) if excerpt else None,
            span=document.span_of(excerpt) if excerpt else None,
            quote=excerpt.text if excerpt and excerpt.text else None,
            context=excerpt.context if excerpt and not excerpt.passage.head else None,
            occurrence=excerpt.occurrence if excerpt else 0,
            replacement=finding.replacement,
            fingerprint=fingerprint,
        )


def _passed_checks(document: Document, faulted: set[str]) -> Iterator[str]:
    for rule_id, check in CHECKS.items():
        if rule_id not in faulted and check.passed and (line := check.passed(document)):
            yield line


def _strengths(document: Document, evidence: Evidence) -> Iterator[Strength]:
    """The measured advice that the draft already follows."""
    for rule_id, rule in RULES.items():
        measured = as_measured(evidence, rule_id)
        # Praising any side of a clickbait title would be a push toward it.
        if not measured or (rule.place == "title" and is_bait(document.measurements.title)):
            continue
        if rule.contrast and rule.contrast.has(document):
            message = f"This is a story {rule.contrast.having}."
            yield Strength(id=rule_id, message=message, evidence=measured)
