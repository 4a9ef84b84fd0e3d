"""Tell English from other languages, by its letters and its commonest words."""

from collections.abc import Sequence

_ENGLISH = frozenset(
    """the and of to is for with you your how what why that this are from my it on in an be we can
    not using when will was have about should our at by i""".split()
)
_FOREIGN = frozenset(
    """de la el los las del en y que para por una un como cómo qué es con su sus se al lo más
    da das dos um uma não com em os o e na ao seu sua você mais sobre dados datos parte entre ser
    le les des du et pour une est dans sur avec au qui pas vous il di che della per
    und der mit für ist ein eine von zu im wie nicht auf het een voor zijn och att är og til på
    ve bir ile için nedir nasıl bu veri ne dan dengan yang untuk pada dalam menggunakan apa itu
    ini dari mengenal belajar cara analisis adalah usando utilizando ciência ciencia análise
    análisis introdução introducción nie się jak và của là""".split()
)


def is_foreign(tokens: Sequence[str]) -> bool:
    """Whether lowercase tokens show positive signs of another language."""
    letters = "".join(filter(str.isalpha, tokens))
    if sum(letter > "\u024f" for letter in letters) > 0.15 * len(letters):
        return True
    foreign = sum(token in _FOREIGN for token in tokens)
    english = sum(token in _ENGLISH for token in tokens)
    return foreign > english and foreign >= 0.04 * len(tokens)


def reads_as_english(tokens: Sequence[str]) -> bool:
    """Whether one sentence or passage, as lowercase tokens, could be English."""
    return not is_foreign(tokens) and (len(tokens) < 30 or not _ENGLISH.isdisjoint(tokens))
