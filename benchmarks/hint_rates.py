"""How often each check and note speaks on published stories.

    python -m benchmarks.hint_rates stories.jsonl

Each line of the file is a whole story as a Draft. Prints the table in docs/hints.md.
"""

import sys
from collections import Counter
from pathlib import Path
from statistics import median

from viral_or_nah.core.chance.folder import ModelFolder
from viral_or_nah.core.document.document import Document, measure
from viral_or_nah.core.draft import Draft
from viral_or_nah.core.review import ALL_RULES, review


def main(path: Path) -> None:
    evidence = ModelFolder.read().manifest.evidence
    lines = path.read_bytes().splitlines()
    drafts = (
        Draft.model_validate_json(line).model_copy(update={"complete": True}) for line in lines
    )
    reviewed = [(story, review(Document(story), evidence).hints) for story in map(measure, drafts)]
    hints = Counter(hint.id for _, found in reviewed for hint in found)
    stories = Counter(each for _, found in reviewed for each in {hint.id for hint in found})
    print("| id | stories | hints |\n|---|--:|--:|")
    for rule_id in ALL_RULES:
        print(f"| `{rule_id}` | {stories[rule_id] / len(reviewed):.1%} | {hints[rule_id]} |")
    stopped = sum(any(hint.blocking for hint in found) for _, found in reviewed)
    rate = median(1000 * len(found) / story.words for story, found in reviewed if story.words)
    print(
        f"\n{len(reviewed)} stories, {stopped} not ready; median {rate:.1f} hints a thousand words"
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
