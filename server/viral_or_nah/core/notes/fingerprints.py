"""Name each finding, so that a writer can dismiss one and the browser need store no passage."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from hashlib import blake2s

from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.document.words import split_words
from viral_or_nah.core.notes.rule import Finding

_FIRST_WORDS = 4
_LONGEST_SURROUNDINGS = 2000  # characters; a draft with no full stop is one sentence


def fingerprints(rule_id: str, findings: Sequence[Finding]) -> Iterator[tuple[str, str]]:
    """Each one's own, and the one by its sentence, under which earlier releases stored it."""
    own, legacy = (_hashed(rule_id, findings, describe) for describe in (_anchor, _sentence))
    for finding, new, old in zip(findings, own, legacy, strict=True):
        yield new, "" if finding.subject == "" else old


def _hashed(
    rule_id: str, findings: Iterable[Finding], describe: Callable[[Finding], Iterable[str]]
) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for finding in findings:
        subject = normalise(" ".join([rule_id, *describe(finding)]))
        seen[subject] += 1
        yield blake2s(f"{subject} {seen[subject]}".encode(), digest_size=5).hexdigest()


def _anchor(finding: Finding) -> Iterable[str]:
    """As little as tells it from its like: its first words, and its sentence's word before them."""
    excerpt = finding.excerpt
    if finding.subject is not None:
        return [finding.subject]
    if not excerpt or not excerpt.text or excerpt.passage.head:
        return _sentence(finding)
    before = split_words(excerpt.before(max(min(excerpt.start - excerpt.sentence.start, 60), 0)))
    return [*before[-1:], *excerpt.words[:_FIRST_WORDS]]


def _sentence(finding: Finding) -> Iterable[str]:
    """A title counts whole: a finding overruled in one still holds in another."""
    excerpt = finding.excerpt
    if not excerpt or not excerpt.text:
        return ()
    around = excerpt.passage.whole if excerpt.passage.head else excerpt.sentence
    return excerpt.text, around.text[:_LONGEST_SURROUNDINGS]
