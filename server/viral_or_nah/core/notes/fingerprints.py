"""Name each finding, so that a writer can dismiss one and the browser need store no passage."""

from collections import Counter
from collections.abc import Iterable, Iterator
from hashlib import blake2s

from viral_or_nah.core.document.passages import Excerpt
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.notes.rule import Finding

_LONGEST_SURROUNDINGS = 2000  # characters; a draft with no full stop is one sentence


def fingerprints(rule_id: str, findings: Iterable[Finding]) -> Iterator[str]:
    seen: Counter[str] = Counter()
    for finding in findings:
        subject = normalise(" ".join([rule_id, *_wording(finding.excerpt)]))
        seen[subject] += 1
        yield blake2s(f"{subject} {seen[subject]}".encode(), digest_size=5).hexdigest()


def _wording(excerpt: Excerpt | None) -> tuple[str, ...]:
    """With its title or sentence: a finding overruled in one still holds in another."""
    if not excerpt or not excerpt.text:
        return ()
    around = excerpt.passage.whole if excerpt.passage.head else excerpt.sentence
    return excerpt.text, around.text[:_LONGEST_SURROUNDINGS]
