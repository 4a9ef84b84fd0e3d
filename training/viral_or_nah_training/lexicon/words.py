"""Each word's class and rarity, from the company that it keeps in the corpus."""

import re
from collections import Counter

import numpy as np
import pandas as pd

from viral_or_nah.core.document.lexicon import (
    CLOSED_CLASSES,
    Lexicon,
    WordClass,
    class_by_spelling,
)
from viral_or_nah.core.document.words import WORD

_FEWEST_STORIES = 4
_FEWEST_USES = 8
_WORD_OR_MARK = re.compile(
    r"[$£€]?[^\W_]+(?:(?:['’.&/-]|(?<=\d),(?=\d))[^\W_]+)*(?:%|\+\+|(?<=s)['’](?= ))?|\S"
)
_AFTER = {
    "modal": "can will should would could must don't didn't can't won't cannot i'll you'll we'll",
    "to": "to",
    "doer": "i we they he she",
    "it": "he she it which who that this",
    "determiner": "the a an my your our their his its",
    "degree": "very more most so too is are was be quite really",
}
_INSIDE_A_SENTENCE = re.compile(r"(?<=[a-z,] )[A-Za-z]{2,}")
_STARTS_AN_OBJECT = "the a an your my our their it them"
_ENDS_A_PHRASE = ". , ? : ) of is are was in that and for"


def learn_words(stories: pd.DataFrame) -> Lexicon:
    """From the stories that have a body."""
    texts = stories.body.map(_words_and_marks)
    # Most bodies are about blockchain. Giving each kind equal say keeps its words rare.
    shares = pd.DataFrame(
        {
            kind: _story_counts(group) / len(group)
            for kind, group in texts.groupby(stories.general_interest)
        }
    ).fillna(0)
    shares = shares[_story_counts(texts).reindex(shares.index) >= _FEWEST_STORIES]
    typical = np.sqrt((shares + 1 / len(texts)).prod(axis=1))
    rarities = (np.log(typical) / np.log(1 / len(texts))).clip(0, 1).round(2)

    company = _company([word for text in texts for word in text])
    company = company[company.index.isin(shares.index) & ~company.index.isin(list(CLOSED_CLASSES))]
    company = company[[bool(WORD.fullmatch(word)) for word in company.index]]
    classes = {str(word): _word_class(str(word), row) for word, row in company.iterrows()}
    return Lexicon(
        classes={word: kind for word, kind in classes.items() if kind != class_by_spelling(word)},
        rarities=rarities[rarities.index.str.isalpha()].sort_index().to_dict(),
        names=tuple(sorted(_names(stories.body) & set(shares.index))),
    )


def _words_and_marks(line: str) -> list[str]:
    return _WORD_OR_MARK.findall(line.lower().replace("’", "'"))


def _names(bodies: "pd.Series[str]") -> set[str]:
    inside = Counter(word for body in bodies for word in _INSIDE_A_SENTENCE.findall(body))
    return {
        word.lower()
        for word, uses in inside.items()
        if word.istitle() and uses > 9 * inside[word.lower()]
    }


def _story_counts(texts: "pd.Series") -> "pd.Series[int]":
    return pd.Series(Counter(word for text in texts for word in set(text))).sort_index()


def _company(running_text: list[str]) -> pd.DataFrame:
    """How often each word follows each kind of word, and how often it ends a phrase."""
    codes, words = pd.factorize(np.array(running_text, object))
    uses = np.bincount(codes)

    def share(neighbours: str, offset: int) -> np.ndarray:
        beside = np.roll(np.isin(words, neighbours.split())[codes], offset)
        return np.bincount(codes, beside) / uses

    columns = {name: share(neighbours, 1) for name, neighbours in _AFTER.items()}
    company = pd.DataFrame(
        columns | {"last": share(_ENDS_A_PHRASE, -1), "object": share(_STARTS_AN_OBJECT, -1)},
        index=words,
    )
    return company[uses >= _FEWEST_USES]


def _word_class(word: str, share: "pd.Series[float]") -> WordClass:
    spelled = class_by_spelling(word)
    if spelled == WordClass.NUMBER or word.endswith("'s"):
        return spelled
    if spelled == WordClass.PLURAL:
        is_verb = share.it >= 0.1 and share.it > share.determiner
        return WordClass.THIRD_PERSON if is_verb else spelled
    if spelled == WordClass.GERUND:
        return WordClass.NOUN if share.determiner >= 0.35 and share["last"] >= 0.35 else spelled
    infinitive = share.modal + share.to
    is_verb = infinitive >= 0.4 or (
        spelled == WordClass.NOUN
        and (
            (infinitive >= 0.13 and share.modal >= 0.015)
            or (infinitive >= 0.06 and share["object"] >= 0.07 and share.degree < 0.1)
        )
    )
    if is_verb:
        return WordClass.NOUN_OR_VERB if share.determiner >= 0.05 else WordClass.VERB
    if spelled == WordClass.ADVERB:
        return WordClass.NOUN if share.determiner >= 0.3 and share["last"] >= 0.3 else spelled
    if spelled == WordClass.PAST or share.doer >= 0.06:
        return WordClass.PAST
    is_adjective = share["last"] < 0.2 or share.degree >= 0.12
    return WordClass.ADJECTIVE if is_adjective else spelled
