"""What the story claims or asks, in its own words."""

import re
from collections.abc import Iterator

from viral_or_nah.core.document.lexicon import load_lexicon
from viral_or_nah.jobs.titles.suggestions.clauses import clauses, shortenings
from viral_or_nah.jobs.titles.suggestions.grammar import Parsed
from viral_or_nah.jobs.titles.suggestions.idea import Idea
from viral_or_nah.jobs.titles.suggestions.material import Line
from viral_or_nah.jobs.titles.suggestions.patterns import any_of, wording

_RUN_UP = wording(
    any_of(
        """my name is, now, let's, let (?:me|us), we (?:look|see), (?:I|we)(?:'ll| will), suppose,
        (?:I'm|you are|you're) (?:not )?going to, you(?:'ll| will| can) (?:see|find), imagine, say,
        note, see, make sure"""
    )
    + " "
)
_THESIS = wording(
    r"(?!there|if|when)[^,]+? (?:should|must|needs?|matters?|(?:is|are|does)(?:n't| not))\b[^,]*$"
)
_TAKES_A_STAND = wording(
    r"^(?:stop|don't|never|be) |\b(?:(?:is|are)(?:n't| not)|should|must|nobody|your?|is an?|is the"
    r"|is (?:all )?about|best|worst|hardest|only)\b"
)
_HEDGE = any_of(
    r"""may, might, could, often, usually, actually, already, various, certain, several, different,
    seems?, tends?, (?:has|have) (?:been|\w+ed), a lot, lots, pretty, quite, \w{5,}ly"""
)
_WATERED_DOWN = wording(rf"^(?:there|some|many|most of|we)\b|\b{_HEDGE}\b")
_CONTRAST = re.compile(r", (?:not|but) [^,]+$")
# "I didn't leave because of the pay" does not say that I stayed.
_DENIED = re.compile(r"n['’]t |\b(?:not|just|only|simply|partly|mostly)\b")
_REASON = re.compile(r"([^,]+?),? because ")
_METHOD = re.compile(r"((?:I|[Ww]e) [^,]+?) by \w+ing ")


def ideas(line: Line) -> Iterator[Idea]:
    for idea in as_written(line):
        yield idea
        if (
            _THESIS.match(idea.text)
            and not idea.text.endswith("?")
            and Parsed.of(idea.text).is_statement
        ):
            yield Idea(f"Why {_lowered(idea.text)}", f"A claim from {line.whereabouts}", line, -0.5)
    for clause in clauses(line.text):
        for opener, pattern in (("Why", _REASON), ("How", _METHOD)):
            if (found := pattern.match(clause)) and not _DENIED.search(found[1]):
                claim = Parsed.of(found[1])
                if claim.has_subject:
                    yield Idea(
                        f"{opener} {_lowered(claim.text)}", "Something that you explain", line, -0.3
                    )


def as_written(line: Line) -> Iterator[Idea]:
    """The statements, commands and questions in a sentence."""
    for number, clause in enumerate(clauses(line.text)):
        for claim in shortenings(clause):
            parsed = Parsed.of(claim)
            is_whole = len(claim) >= len(line.text) - 6
            is_ragged = "," in claim and not (is_whole or _CONTRAST.search(claim))
            if is_ragged or _RUN_UP.match(claim) or not parsed.classes:
                continue
            if claim.endswith("?"):
                if parsed.classes[0] in "WX":
                    yield Idea(claim, "A question that you ask", line)
            elif parsed.has_subject or (number == 0 and _is_a_sentence(parsed, clause, line)):
                promise = 0.2 * is_whole + 0.3 * (is_whole and line.set_apart) + _punch(parsed)
                yield Idea(claim, f"A line from {line.whereabouts}", line, promise)


def _is_a_sentence(claim: Parsed, clause: str, line: Line) -> bool:
    """A verb that we took for a noun does not count against what the writer set as a sentence."""
    ends_as_written = claim.text == clause or clause[len(claim.text)] == ","
    is_prose = line.text.endswith(".") and line.text.startswith(claim.text) and len(claim.words) > 4
    return claim.is_command or (ends_as_written and is_prose and claim.classes[0] in "Danp")


def _lowered(claim: str) -> str:
    """Without the capital that it had only for starting the sentence."""
    first = claim.partition(" ")[0]
    lexicon = load_lexicon()
    is_ordinary = (
        first.lower() in lexicon.rarities and first.lower() not in lexicon.names and first != "I"
    )
    return claim[0].lower() + claim[1:] if first.istitle() and is_ordinary else claim


def _punch(claim: Parsed) -> float:
    """A short, general, unhedged claim makes a title. "The sun was bright" is only a moment."""
    is_past = {"was", "were"} & {*claim.words} or re.search("^[^X]*[npe]r?d", claim.classes)
    is_moment = claim.words[0] not in ("i", "my") and (is_past or claim.words[0] == "the")
    return (
        0.2
        + 0.4 * (len(claim.words) <= 8)
        + 0.4 * bool(_TAKES_A_STAND.search(claim.text))
        - 0.6 * bool(is_moment)
        - 0.5 * len(_WATERED_DOWN.findall(claim.text))
    )
