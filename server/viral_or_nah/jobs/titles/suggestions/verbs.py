"""The forms of English verbs that titles are made with."""

import re

from viral_or_nah.core.document.lexicon import load_lexicon

_IRREGULAR = dict(
    pair.split(":")
    for pair in "became:become bought:buy brought:bring built:build chose:choose drove:drive "  # noqa: SIM905
    "flew:fly found:find fought:fight gave:give got:get grew:grow left:leave lost:lose made:make "
    "met:meet paid:pay quit:quit ran:run rode:ride sold:sell slept:sleep spent:spend swam:swim "
    "taught:teach took:take won:win wrote:write".split()
)


def gerund(verb: str) -> str:
    """ "build" gives "building"."""
    if verb.endswith("ie"):
        return f"{verb[:-2]}ying"
    if re.search(r"..[^eoy]e$|^use$", verb):
        return f"{verb[:-1]}ing"
    doubles = re.fullmatch(
        r"(?:[^aeiou]*|qu|be|for|de|com|sub|e(?=mit)|o(?=mit)|ad)[aeiou][bdgmnpt]", verb
    )
    return f"{verb}{verb[-1] if doubles else ''}ing"


def base_form(verb: str) -> str | None:
    """Of a past tense: "built" gives "build"."""
    if not verb.endswith("ed"):
        return _IRREGULAR.get(verb)
    root = verb[:-2]
    guesses = re.sub("i$", "y", root), f"{root}e", re.sub(r"(.)\1$", r"\1", root)
    known = load_lexicon().rarities
    spelled_so = (each for each in guesses if each.endswith("y") or gerund(each) == f"{root}ing")
    return min((each for each in spelled_so if each in known), key=known.__getitem__, default=None)
