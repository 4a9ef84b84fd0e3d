"""Enough grammar to cut a sentence at a sound place, and to see whether a piece stands alone."""

import re
from dataclasses import dataclass
from typing import Self

from viral_or_nah.core.document.lexicon import TOKEN, WordClass, load_lexicon
from viral_or_nah.jobs.titles.suggestions.patterns import any_of, wording

# Patterns over a line's word classes. WordClass has the letters.
NOUN_PHRASE = r"D?(?:r?[adg9]|[npe])*[npe]"
_FINITE_VERB = r"(?:X|z|(?<=[Opr])[ve]|(?<=[Onperg])d(?!P)|(?<=[np])[np](?=[DO]))"
_STATEMENT = re.compile(
    rf"^r*(?:X.|O[a-z]|(?:O|a*g|9|{NOUN_PHRASE})[^,SW]*?{_FINITE_VERB}|{NOUN_PHRASE}[SW].+[Xz].)"
)
_COMMAND = re.compile(r"^r*(?:v|e[DOr])")
# As in "a research website and is on Kaggle", which has lost the subject of its verb.
_SECOND_VERB = re.compile(r"CX(?![OD])")
_BREAKS_OFF = re.compile(r"(?:[DPTCSW,]|[DP]r?a|[^O]X|[SW]O|[CP]r)$")
_NUMBERS = "two three four five six seven eight nine ten eleven twelve"
NUMBER_WORDS = {word: number for number, word in enumerate(_NUMBERS.split(), start=2)}
DOUBT = re.compile(r"n['’]t |\b(?:not|never|no|without|nobody|myth|cannot)\b", re.IGNORECASE)

_POINTING = any_of(
    """this, these, those, here, such(?! as), also, above, below, however, therefore, thus, hence,
    else, similar(?:ly)?, previous, aforementioned, mentioned, shown, then, though, anyway, etc,
    further, additional(?:ly)?, finally, lastly, secondly, as well, for example, for instance, after
    all, instead(?! of), not only"""
)
_POINTING_AFTER_THE = any_of(
    """other, same, next, rest, former, latter, following, second, third, last, obtained, resulting,
    article, post, tutorial, section, figure, example, two, result, story so far"""
)
_NEVER_FIRST = any_of(
    """later, another, according, regarding, both, either, others?, more, second, third, next, last,
    and, or, but, so, as long, which, maybe, perhaps, together, even, once"""
)
_POINTS_ELSEWHERE = wording(
    rf"\b(?:{_POINTING}|the {_POINTING_AFTER_THE}s?|^{_NEVER_FIRST})\b"
    r"|\b(?:too|again|either|one|so|now)\W*$"
)
# What must come before each pronoun, for it to have something to stand for.
_PRONOUNS = {
    pronoun: antecedent
    for antecedent, pronouns in {
        "[ne].*[CSW]": "it it's",
        "p.*[CSW]": "they them they're they've they'll they'd ones",
        "D[an]*n.*[Xz]": "its itself his her",
        "p.*[Xve]": "their themselves",
        "(?!)": "he him he's he'd she she's she'd",
    }.items()
    for pronoun in pronouns.split()
}
_IDLE_IT = wording(
    r"(?:why |is )?it(?:'s| is)? (?:not |never )?(?:time|okay|ok|hard|too late|possible|worth) "
    r"|what it(?:'s like| (?:really )?(?:means|takes|feels like)) to "
)


@dataclass(frozen=True)
class Parsed:
    text: str
    words: tuple[str, ...]
    """Lowercase, with marks among them."""
    spans: tuple[tuple[int, int], ...]
    classes: str
    """One letter for each word."""

    @classmethod
    def of(cls, text: str) -> Self:
        lexicon = load_lexicon()
        found = list(TOKEN.finditer(text))
        words = tuple(each[0].lower().replace("’", "'") for each in found)
        shows_names = not is_title_case(text)
        classes = ""
        for each, word in zip(found, words, strict=True):
            kind = lexicon.word_class(word)
            if kind.islower() and kind != WordClass.ADJECTIVE:
                if shows_names and classes[-1:] not in ("", ",") and each[0][0].isupper():
                    kind = WordClass.NOUN
                elif classes[-1:] == WordClass.DETERMINER:
                    kind = _AFTER_DETERMINER.get(kind, kind)
            classes += kind
        return cls(text, words, tuple(each.span() for each in found), classes)

    def part(self, start: int, end: int | None = None) -> str:
        """The text of those words, as typed."""
        spans = self.spans[start:end]
        return self.text[spans[0][0] : spans[-1][1]] if spans else ""

    @property
    def is_statement(self) -> bool:
        return bool(_STATEMENT.match(self.classes))

    @property
    def has_subject(self) -> bool:
        """ "I left" and "I'm leaving" have one; "was leaving" has not."""
        return self.is_statement and (
            self.classes[0] != "X" or bool(re.search("'(?!t)", self.words[0]))
        )

    @property
    def is_command(self) -> bool:
        return bool(_COMMAND.match(self.classes)) or self.words[:1] == ("don't",)

    @property
    def is_whole(self) -> bool:
        """It leaves no quotation or bracket open, and does not break off."""
        count = self.text.count
        if not self.words or count('"') % 2 or count("“") != count("”") or count("(") != count(")"):
            return False
        if (joined := _SECOND_VERB.search(self.classes)) and not _STATEMENT.match(
            self.classes[: joined.start()]
        ):
            return False
        return self.text[-1] in '?!"”’)' or not _BREAKS_OFF.search(self.classes)

    @property
    def stands_alone(self) -> bool:
        """Nothing in it leans on a sentence that the reader has not seen."""
        return not _POINTS_ELSEWHERE.search(self.text) and not any(
            map(self._dangles, range(len(self.words)))
        )

    def _dangles(self, at: int) -> bool:
        word, before, after = self.words[at], self.classes[:at], self.classes[at + 1 :]
        if word in _PRONOUNS:
            return not (_IDLE_IT.match(self.text) or re.search(_PRONOUNS[word], before))
        if word in ("that", "that's"):
            return not re.search("[npeO]$", before) or len(after) < 2
        return word == "there" and not after.startswith("X") and not before.endswith("X")


_AFTER_DETERMINER = {
    WordClass.VERB: WordClass.NOUN,
    WordClass.NOUN_OR_VERB: WordClass.NOUN,
    WordClass.THIRD_PERSON: WordClass.PLURAL,
    WordClass.PAST: WordClass.ADJECTIVE,
}


def is_title_case(line: str) -> bool:
    long_words = [word for word in line.split()[1:] if len(word) > 3 and word[0].isalpha()]
    return len(long_words) > 0 and 4 * sum(word[0].isupper() for word in long_words) >= 3 * len(
        long_words
    )
