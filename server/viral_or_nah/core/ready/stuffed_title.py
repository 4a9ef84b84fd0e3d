"""A title that is keywords rather than a phrase: repeated, listed, or tacked on."""

import re
from collections import Counter
from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.lexicon import CLOSED_CLASSES, WordClass, load_lexicon
from viral_or_nah.core.document.passages import Passage, read_head
from viral_or_nah.core.document.words import stem
from viral_or_nah.core.encoder.subject import Subject, telling_words
from viral_or_nah.core.encoder.tuned import tuned_odds
from viral_or_nah.core.encoder.word_order import pair_odds
from viral_or_nah.core.ready.check import Alarm, Check, Objection

_TAGS = re.compile(r"(?:#[^\W\d]\w+\W+){2}#[^\W\d]\w*|(?:\|[^|]+){4}")
_SITE_NAME = re.compile(r"(?: \| \S+(?: \S+)?){1,2}$")
_IN_A_RUN = re.compile(r"(?:\w,?| \|) $")
_OF_A_SENTENCE = (WordClass.THIRD_PERSON, WordClass.ADVERB)
_FEWEST_TACKED_ON, _FEWEST_OF_THE_STORY_S, _FEWEST_IN_A_LIST = 3, 5, 8
_REPEATS = 4, 6  # for a question and for a stop
_LOOSE = 0.3  # log odds of the order, for each word
# Log odds of stuffing, for keywords that the story never uses, may use, or does use.
_FOREIGN, _DOUBTFUL, _ITS_OWN = (2, 4), (3.5, 5.5), (6, 8)


def find(document: Document) -> Iterator[Objection]:
    title = read_head("title", _SITE_NAME.sub("", document.title).replace(" & ", " and "))
    if tags := _TAGS.search(document.title):
        alarm, words = max(Alarm.QUESTION, _repeated(title)[0]), tags[0].strip("| ")
    else:
        alarm, words = max(_repeated(title), _tacked_on(title, document))
    if alarm:
        doubt = f"Is “{words}” there for search engines? If so, make the title"
        stop = f"“{words}” reads as a string of keywords. Make the title"
        advice = "one phrase that a person would say, and put the keywords in the story's topics."
        message = f"{stop if alarm is Alarm.STOP else doubt} {advice}"
        yield Objection(message, document.whole_title, alarm=alarm)


def _repeated(title: Passage) -> tuple[Alarm, str]:
    """Past what a figure of speech does, as in "Slow Train, Slow Food, Slow Talk"."""
    counts = Counter(map(stem, telling_words(title)))
    is_bare = counts.total() >= max(0.55 * len(title.words), _FEWEST_IN_A_LIST)
    repeats = counts.total() - len(counts) if is_bare and max(counts.values()) > 2 else 0
    return Alarm(sum(repeats >= each for each in _REPEATS)), title.text


def _tacked_on(title: Passage, document: Document) -> tuple[Alarm, str]:
    run = max(_runs_of_keywords(title), key=len)
    if len(run) < _FEWEST_TACKED_ON:
        return Alarm.NONE, ""
    keywords, subject, thresholds = title.excerpt(run[0], len(run)), Subject(document), _DOUBTFUL
    if subject.is_known and not document.is_literary and len(run) < _FEWEST_IN_A_LIST:
        unused = sum(not subject.uses(word) for word in keywords.words)
        if not unused and len(run) < _FEWEST_OF_THE_STORY_S:
            return Alarm.NONE, ""
        thresholds = _FOREIGN if unused >= _FEWEST_TACKED_ON else _DOUBTFUL if unused else _ITS_OWN
    odds = tuned_odds("stuffing", title.text)
    is_list = len(run) >= _FEWEST_IN_A_LIST and pair_odds(keywords.words).mean() < _LOOSE
    return Alarm(max(sum(odds > each for each in thresholds), int(is_list))), keywords.text


def _runs_of_keywords(title: Passage) -> list[list[int]]:
    """Places of words with no more than a comma between: not a colon, nor the dot of "Next.js"."""
    runs: list[list[int]] = [[]]
    for place, word in enumerate(title.words):
        if not (_is_keyword(word) and _IN_A_RUN.search(title.excerpt(place).before(3))):
            runs.append([])
        if _is_keyword(word):
            runs[-1].append(place)
    return runs


def _is_keyword(word: str) -> bool:
    is_joining = word in CLOSED_CLASSES or word in ("using", "most") or word.isdigit()
    return not is_joining and load_lexicon().word_class(word) not in _OF_A_SENTENCE


RULE = Check(
    find,
    applies=lambda document: document.title,
    passed="No keyword stuffing",
    guideline="Medium counts a formulaic title against a Boost, says one second-hand account.",
)
