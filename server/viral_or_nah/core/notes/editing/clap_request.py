"""A bare plea for claps or follows."""

from collections.abc import Iterator

from viral_or_nah.core.document.document import Document
from viral_or_nah.core.document.phrases import Phrases
from viral_or_nah.core.notes.rule import Finding, Rule, Urgency

_PLEAS = Phrases(
    "(please|kindly|don't forget to|do not forget to|remember to|be sure to|make sure to) clap",
    "(feel free to|consider|please consider) (clap|clapping)",
    "(hit|smash|press|click|tap|hold|hold down) (on|) (the|that) (clap|claps|follow) (button|icon)",
    "(give|leave|drop|giving|leaving) (it|me|us|this|this story|this post|this article) "
    "(a|some|a few|a couple of|*) (clap|claps)",
    "(leave|drop|leaving) (a|some|a few) (clap|claps)",
    "clap (up to|) (50|fifty) times",
    "clap (for this|and follow|and share|comment and)",
    "clap if you (like|liked|enjoy|enjoyed|found|agree)",
    "(please|don't forget to) (follow me|follow for more|like and share|like and subscribe)",
)
# Without one of these, "please clap" is as likely to be part of the story.
_ADDRESSING = frozenset(
    "you your this me my us our follow share button icon 50 fifty comment".split()  # noqa: SIM905
)
_LONGEST_BARE_PLEA = 5  # words


def find(document: Document) -> Iterator[Finding]:
    for plea in document.find(_PLEAS):
        words = plea.sentence.words
        addresses_reader = len(words) <= _LONGEST_BARE_PLEA or not _ADDRESSING.isdisjoint(words)
        is_reported = not {"said", "told", "asked", "begged", "says", "hands"}.isdisjoint(words)
        if not plea.passage.head and addresses_reader and not is_reported:
            yield Finding(
                f"“{plea.text}” is a bare plea. Cut it, and let the story earn it.",
                plea.sentence,
            )


RULE = Rule(
    "ending",
    find,
    convention="Medium's curators count bare requests for claps or follows against a Boost.",
    urgency=Urgency.NOTICEABLE,
    most=1,
)
