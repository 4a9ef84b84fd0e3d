"""A claim that is softened several times over."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases, runs
from viral_or_nah.core.notes.rule import Finding, Rule

_HEDGES = Phrases(
    "I (just|) (think|guess|suppose|believe|feel that|suspect|would say|would argue)",
    "(in my opinion|to some extent|to some degree|to a certain extent|in a way|in some ways)",
    "(a|any|the|this|what|some|every|same) (kind|sort) of -> no hedge",
    "(more or less|sort of|kind of|kinda|sorta|a bit|a little|a little bit|somewhat|slightly)",
    "(seem|seems|seemed|appears to|appear to|tend to|tends to|fairly|relatively|could)",
    "(suggest|suggests) that",
    "(basically|pretty much|feel like|in a sense|I'm not sure but|could be wrong)",
    "(in my * opinion|in some sense|for what it's worth|some * say)",
    "(generally speaking|not impossible|partly|likely|more often than not)",
    "(tentatively|loosely|reasonably|in theory|in most cases|would seem|if anything|my hunch)",
    "(may|might) -> modal",
    "(perhaps|maybe|possibly|potentially|conceivably|arguably|presumably|probably) -> adverb",
    "(apparently|seemingly|be possible that|is possible that|be argued that|be the case that)",
)
_FEWEST = 3
_WIDEST_GAP = 30  # characters: about five words


def find(document: Document) -> Iterator[Finding]:
    hedges = (each for each in document.find(_HEDGES) if each.phrase.value != "no hedge")
    for stack in runs(hedges, _WIDEST_GAP) if not document.is_literary else ():
        if (
            len({hedge.phrase for hedge in stack}) >= _FEWEST
            and stack[0].sentence == stack[-1].sentence
        ):
            yield Finding(
                f"This hedges {len(stack)} times over. Keep the one hedge that you mean.",
                stack[0].through(stack[-1]),
            )
        elif [hedge.phrase.value for hedge in stack] == ["modal", "adverb"]:
            modal, adverb = stack
            if adverb.start == modal.end + 1:
                message = f"“{modal.text}” already says “{adverb.text}”. Cut one."
                yield Finding(message, modal.through(adverb), modal.text)


RULE = Rule(
    find,
    convention="One hedge is honest. Several sound as if the writer does not believe it.",
    most=4,
)
