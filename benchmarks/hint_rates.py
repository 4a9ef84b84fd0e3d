"""How many planted faults each note finds, and how often each hint speaks on published stories.

    python -m benchmarks.hint_rates stories.jsonl

Each line of the file is a whole story as a Draft. Prints the figures in docs/hints.md.
"""

import sys
import tomllib
from collections import Counter
from pathlib import Path
from statistics import median

from viral_or_nah.core.chance.evidence import Evidence
from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah.core.document.document import Document
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.review import RULES, review

_FAULTS = Path(__file__).with_name("faults.toml")
_SOUND = {
    "title": "My First Year on an Allotment",
    "first": "",
    "before": "The plot came with a shed, a bath and forty years of bindweed. I got the key in "
    "March, and spent the first month carrying broken glass to the tip.\n\n"
    "Len, who has the next plot, watched me dig for a week before he spoke. He said that the "
    "bottom end floods, and that I was putting my potatoes in it.\n\n"
    "So I spent Easter barrowing manure up the plot and potatoes after it. The barrow had a flat "
    "tyre, and the bath, once I had scrubbed it out, turned out to be the best bed for carrots.",
    "middle": "",
    "after": "I moved the potatoes. In July I lifted eleven kilos of them, and left a bag on "
    "Len's water butt. He has not mentioned it, but my shed has a new hinge.",
    "last": "",
}


def planted(place: str, fault: str) -> Document:
    title, *paragraphs = (_SOUND | {place: fault}).values()
    body = "\n\n".join(filter(None, paragraphs))
    return Document.read(Draft(title=title, body=body, complete=True))


def recalls(evidence: Evidence) -> dict[str, str]:
    def is_found(rule_id: str, document: Document) -> bool:
        return any(hint.id == rule_id for hint in review(document, evidence).hints)

    return {
        rule_id: f"{sum(is_found(rule_id, planted(place, f)) for f in faults)} of {len(faults)}"
        for place, rules in tomllib.loads(_FAULTS.read_text("utf-8")).items()
        for rule_id, faults in rules.items()
    }


def main(path: Path) -> None:
    evidence = ModelFolder.read().manifest.evidence
    drafts = map(Draft.model_validate_json, path.read_bytes().splitlines())
    stories: Counter[str] = Counter()
    rates = []
    for draft in drafts:
        document = Document.read(draft.model_copy(update={"complete": True}))
        hints = review(document, evidence).hints
        stories.update({hint.id for hint in hints})
        notes = sum(hint.group in ("proofreading", "editing") for hint in hints)
        rates.append(1000 * notes / max(document.prose_words, 1))
    found = recalls(evidence)
    print("| id | faults found | stories |\n|---|--:|--:|")
    for rule_id in RULES:
        print(f"| `{rule_id}` | {found.get(rule_id, '')} | {stories[rule_id] / len(rates):.1%} |")
    print(f"\n{len(rates)} stories; median {median(rates):.1f} notes a thousand words")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
