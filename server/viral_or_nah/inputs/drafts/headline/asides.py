"""The wording of lines around a title that are about the story, and no part of it."""

import re

from viral_or_nah.core.document.lexicon import WordClass, load_lexicon

_NAME = r"[A-Z@][\w.’'-]*+(?: (?:[A-Z][\w.’'-]*+|and|&|de|del|van|von|der|bin)){0,5}"
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-zA-Z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = (
    rf"(?:(?i:published|posted|updated)(?: on)?:? )?(?:[A-Z][a-z]+day,? )?(?:"
    rf"(?:{_MONTH} {_DAY}|{_DAY} {_MONTH}|{_MONTH}),? \d{{4}}|\d{{1,4}}[-–/.]\d\d?[-–/.]\d{{2,4}})"
)
_LENGTH = r"(?i:(?:about|approx\w*+\.?|~) ?)?[\d,.]++ (?:words|(?i:min(?:ute)?s? read))"
# "By Any Means" and "By the Sea" are titles.
_AUTHOR = (
    r"(?i:(?:(?:written|posted|submitted|words|(?:an? )?(?:story|essay)) )?by:?) "
    rf"(?!(?:The|An?|Any|All|My|Our|Your|No|Now|Then)\b[^.]){_NAME}"
)
_BYLINE = re.compile(
    rf"{_AUTHOR}(?:(?:,| on| [|·•—–-]) .{{1,60}})?"
    rf"|(?:{_DATE} [|·•—–-] )?(?:{_LENGTH}|{_AUTHOR})(?: [|·•—–-] {_DATE})?"
    rf"|(?=Published|Posted){_DATE}(?: [|·•—–-] .{{1,60}})?"
    r"|(?:#[\w/-]++ ?)++|Member-only story"
)
_CONTACT = re.compile(
    r"(?:\S++ ){0,6}(?:[\w.+-]++@[\w.-]++|\+?\(?\d{2,}+\)?(?:[ .-]?\d){7,}+)(?: [|·•/] .*)?"
    r"|(?:(?:[A-Z]\S*+ ){2,3}(?:[Aa]bout |[Aa]pprox\S*+ |[|·•/—–-] ~?|(?<=, ))"
    r"|\(?(?i:about |approx\S*+ |~|))[\d,]++ words\)?"
    r"|(?i:word ?count:?) ~?[\d,]++(?: words)?|(?:https?://)?medium\.com/@\S++|@[\w.]++"
)
_DATE_ALONE = re.compile(_DATE)
_LONGEST = 120  # characters

_OF_STORY = r"(?:story|article|essay|piece|post|submission|draft|work)"
_LABELS = {
    "title": rf"(?:(?:{_OF_STORY}|working|proposed|suggested) )?(?:title|headline)"
    rf"(?: of (?:the |your )?{_OF_STORY})?",
    "subtitle": r"(?:(?:proposed|suggested) )?sub-?(?:title|head(?:ing|line)?)",
    "field": r"(?:(?:your|full|pen|author|writer)(?:['’]s)? )?(?:name|bio)|author|writer|byline"
    r"|date(?: submitted)?|created(?: time| by)?|last edited(?: time)?|status|tags|topics?|category"
    r"|genre|word ?count|length|e-?mail(?: address)?|phone|tel|contact|pronouns|from|to|subject"
    r"|submitted (?:by|to|on|for)|publication|medium (?:profile|handle|username)|(?:draft )?link",
}
_LABEL = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _LABELS.items()), re.I)
_FIELD = re.compile(r"([^:—–]{1,30}?)(?:: ?|(?<=(?i:title)) [—–-] )(\S.*)")
_QUOTED = re.compile(r'^["“]([^"“”]++)["”]$')

GREETING = re.compile(r"(?:dear|hi|hello|hey|greetings|good (?:morning|afternoon)|to the)\b", re.I)
SUBMITTING = re.compile(
    r"^(?:dear|hi|hello|to) (?:\S++ ){0,3}editor|please find|for (?:your )?consideration"
    r"|attached is|your (?:publication|magazine|guidelines|call for)"
    r"|(?:I am|I['’]m|(?:like|love|pleased|happy|writing|excited) to) (?:submit|pitch)"
    rf"|(?:here|below)(?: is|['’]s) (?:my|an?|the) (?:\S++ ){{0,2}}{_OF_STORY}\b(?! of)"
    r"|note (?:to|for) (?:the )?editor",
    re.IGNORECASE,
)
COURTESY = re.compile(
    rf"{SUBMITTING.pattern}|\b(?:thank(?:s| you) for|I hope|look(?:ing)? forward|let me know"
    rf"|happy to|(?:this|the) (?:essay|piece|article|draft)|[\d,]++[ -]words?|unpublished)\b",
    re.IGNORECASE,
)
SIGN_OFF = re.compile(
    r"(?i:(?:(?:all the|with|best|kind(?:est)?|warm(?:est)?|many|yours) )*+(?:best|regards|wishes"
    r"|thanks|thank you|sincerely|faithfully|truly|warmly|cheers|yours)|(?:all the )?best|yours)"
    rf"(?:[,!.]|[,!.] (?P<name>{_NAME}))?"
)
ABOUT_SUBMISSION = re.compile(
    r"(?:\S++ ){0,4}submission(?: (?:form|(?:for|to) .{1,60}))?|(?:for|submitted to) .{1,40} pub\w*"
    r"|(?:first|second|final|rough|revised) draft|draft(?: v?\d++)?",
    re.IGNORECASE,
)
# A word of a name: "Lee", "O’Neil", "McKay", "Anne-Marie" or an initial. No "Oppression".
_NAME_WORD = r"(?:[A-ZÀ-Þ](?:\.|(?:’|'|a?c|[a-zß-ž]++-)?[A-Z]?[a-zß-ž]++(?<!tion|sion|.ism)))"
_PERSON = re.compile(
    rf"(?:Dr\.? )?({_NAME_WORD}(?: (?:(?:de|del|la|da|van|von|der) )*+{_NAME_WORD}){{1,3}})"
    r"(?:, [A-Z][A-Za-z.]{1,4})?"
)
_IN_NAMES = (WordClass.NOUN, WordClass.NOUN_OR_VERB, WordClass.ADJECTIVE)


def is_byline(text: str) -> bool:
    """A writer's name or address, a count of words or a reading time."""
    return len(text) <= _LONGEST and bool(_BYLINE.fullmatch(text) or is_contact(text))


def is_contact(text: str) -> bool:
    """What ends a manuscript's header: an address, a phone number or a count of words."""
    return len(text) <= _LONGEST and bool(_CONTACT.fullmatch(text)) and not is_date(text)


def is_date(text: str) -> bool:
    return bool(_DATE_ALONE.fullmatch(text))


def kind_of_label(label: str) -> str:
    """What a form's field holds: "title", "subtitle", some other known "field", or ""."""
    known = _LABEL.fullmatch(label.strip(" :*"))
    return (known.lastgroup or "") if known else ""


def split_field(text: str) -> tuple[str, str]:
    """The kind of label and the value, as in "Title: Tea". Without a known label, all is value."""
    field = _FIELD.fullmatch(text)
    kind = kind_of_label(field[1]) if field else ""
    return (kind, _QUOTED.sub(r"\1", field[2])) if field and kind else ("", text)


def is_name(text: str) -> bool:
    """Capitalised words, of which one is a name or no English word. Not "Leaving Paris"."""
    if not (person := _PERSON.fullmatch(text.title() if text.isupper() else text)):
        return False
    lexicon, words = load_lexicon(), re.findall(r"[A-ZÀ-Þ][^\s.]++", person[1])
    others = [word for word in map(str.lower, words) if word not in lexicon.names]
    english = sum(word in lexicon.rarities for word in others)
    are_nouns = all(lexicon.word_class(word) in _IN_NAMES for word in others)
    return english == 0 or (english == 1 and are_nouns)
