"""A title that is about something else than the story."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document, per_document
from viral_or_nah.core.document.lexicon import load_lexicon
from viral_or_nah.core.encoder.heads import load_head
from viral_or_nah.core.encoder.subject import Subject, telling_words
from viral_or_nah.core.ready.check import Alarm, Check, Objection

_FEWEST_TITLE_WORDS, _ENOUGH_OVERLAP = 3, 0.7
_SPECIFIC = 1.3  # the sum of its words' rarities
_LOOSE_TIE, _NO_TIE = 0.14, 0.05
_LITERAL, _FIGURATIVE = -2, 1  # log odds


def find(document: Document) -> Iterator[Objection]:
    if alarm := _alarm(document):
        words = dict.fromkeys(telling_words(document.whole_title.passage))
        rarest = sorted(words, key=Subject(document).uses)[:2]
        lack = f"The story says little or nothing of “{'” or “'.join(rarest)}”."
        doubt = f"Is the title about this story? {lack} If not, name the story's subject in it."
        stop = f"The title is about something else. {lack} Name the story's subject in the title."
        yield Objection(stop if alarm is Alarm.STOP else doubt, document.whole_title, alarm=alarm)


@per_document
def _alarm(document: Document) -> Alarm | None:
    """None where that cannot be told, as of a metaphor or a title of a word or two."""
    title, subject = document.whole_title.passage, Subject(document)
    if not subject.is_known or document.is_verse:
        return None
    if subject.overlap(title) >= _ENOUGH_OVERLAP:
        return Alarm.NONE
    if len(set(telling_words(title))) < _FEWEST_TITLE_WORDS:
        return None
    imagery = load_head("figurative").level(title.text, _LITERAL, _FIGURATIVE)
    if imagery > 1:
        return None
    if (tie := subject.tie(title)) >= _LOOSE_TIE:
        return Alarm.NONE
    # Everyday words, as in "Everything Is Fine", may stand over any story.
    is_specific = sum(map(load_lexicon().rarity, telling_words(title))) >= _SPECIFIC
    is_literal = not (imagery or title.borrowed or document.is_literary)
    is_unused = not any(map(subject.uses, telling_words(title)))
    is_plain = tie < _NO_TIE and is_specific and is_literal and is_unused
    return Alarm.STOP if is_plain else Alarm.QUESTION


RULE = Check(
    find,
    applies=lambda document: _alarm(document) is not None,
    passed="Title fits the story",
    guideline="Medium rules out a Boost where the title does not convey the story, according to "
    "two second-hand accounts that agree.",
)
