"""What the corpus shows of each English word: its part of speech, and how rare it is."""

import re
from enum import StrEnum

from viral_or_nah.core.record import Record
from viral_or_nah.core.shipped import COMMON, shipped

LEXICON = "lexicon.json"


class WordClass(StrEnum):
    """One letter each, so that a pattern of classes is a regular expression."""

    NOUN = "n"
    PLURAL = "p"
    NOUN_OR_VERB = "e"
    VERB = "v"
    PAST = "d"
    THIRD_PERSON = "z"
    GERUND = "g"
    ADJECTIVE = "a"
    ADVERB = "r"
    NUMBER = "9"
    DETERMINER = "D"
    PREPOSITION = "P"
    TO = "T"
    CONJUNCTION = "C"
    SUBORDINATOR = "S"
    AUXILIARY = "X"
    PRONOUN = "O"
    QUESTION = "W"


_CLOSED = {
    WordClass.DETERMINER: "a an the my your our his her its their this these those every each no "
    "some any another",
    WordClass.PREPOSITION: "of in on at by for from with without about into onto over under "
    "between among through across behind against during after before around within beyond like "
    "than toward towards via vs versus per despite along upon near",
    WordClass.TO: "to",
    WordClass.CONJUNCTION: "and or nor",
    WordClass.SUBORDINATOR: "that if because although though while unless until since whether as "
    "whereas whenever but",
    WordClass.AUXILIARY: "am is are was were has have had do does did can cannot could will would "
    "shall should may might must isn't aren't wasn't weren't hasn't haven't hadn't don't doesn't "
    "didn't can't couldn't won't wouldn't shouldn't i'm i've i'll i'd you're you've you'll you'd "
    "we're we've we'll we'd they're they've they'll they'd he's she's it's that's there's here's "
    "what's who's let's",
    WordClass.PRONOUN: "i me you we us he him she it they them myself yourself ourselves itself "
    "themselves everyone everybody someone anyone nobody everything something anything nothing",
    WordClass.QUESTION: "how why what when where who which whose whom",
    WordClass.ADVERB: "not never always also just still even only ever often very too so quite "
    "almost already again here there now then yet once up out off down away rather however "
    "sometimes maybe perhaps instead well together",
    WordClass.NUMBER: "one two three four five six seven eight nine ten eleven twelve twenty",
    WordClass.VERB: "be",
    WordClass.PAST: "been",
}
CLOSED_CLASSES = {word: kind for kind, words in _CLOSED.items() for word in words.split()}
_ENDINGS = (
    (re.compile(r"^\d"), WordClass.NUMBER),
    (re.compile(r"(?:'s|s'|ous|ful|less|[ai]ble|ical)$"), WordClass.ADJECTIVE),
    (re.compile(r"[aeiouy].*ing$"), WordClass.GERUND),
    (re.compile(r"..[^e]ed$"), WordClass.PAST),
    (re.compile(r"...ly$"), WordClass.ADVERB),
    (re.compile(r"..[^isu]s$"), WordClass.PLURAL),
)


def class_by_spelling(word: str) -> WordClass:
    return next((kind for ending, kind in _ENDINGS if ending.search(word)), WordClass.NOUN)


class Lexicon(Record):
    classes: dict[str, WordClass]
    """Of the words that are used otherwise than their spelling suggests."""
    rarities: dict[str, float]
    """From 0, for a word in every story, to 1. A word that is not here has 1."""
    names: tuple[str, ...]
    """The words that are nearly always capitalised."""

    def word_class(self, word: str) -> WordClass:
        return CLOSED_CLASSES.get(word) or self.classes.get(word) or class_by_spelling(word)

    def rarity(self, word: str) -> float:
        return self.rarities.get(word, 1)


@shipped
def load_lexicon() -> Lexicon:
    return Lexicon.model_validate_json((COMMON / LEXICON).read_bytes())
