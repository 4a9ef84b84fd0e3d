"""The wording of lines around a title that are about the story, and no part of it."""

import re

from viral_or_nah.core.document.lexicon import WordClass, load_lexicon

_NAME = r"[A-ZÀ-Þ@][\w.’'-]*+(?: (?:[A-ZÀ-Þ][\w.’'-]*+|and|&|de|del|van|von|der|bin)){0,5}"
_MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-zA-Z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
DATE = re.compile(
    rf"(?:(?i:published|posted|(?:last )?updated)(?: on)?:? )?(?:[A-Z][a-z]+day,? )?(?:"
    rf"(?:{_MONTH} {_DAY}|{_DAY} {_MONTH}|{_MONTH}),? \d{{4}}|\d{{1,4}}[-–/.]\d\d?[-–/.]\d{{2,4}})"
)
_CONTACT = re.compile(
    r"(?:\S++ ){0,6}(?:<?[\w.+-]++@[\w.-]++>?|\+?\(?\d{3,}+\)?(?:[ .-]?\d){7,}+|\+[\d ]{9,})"
    r"|(?:(?:[A-Z]\S*+ ){2,3}(?=[Aa]))?(?i:about |approx\S*+ |~ ?|)[\d,.]++ words"
    r"|(?i:word ?count:?) ~?[\d,]++(?: words)?"
    r"|(?:https?://)?medium\.com/@[^\s/]++|(?:www\.|@)[\w.-]++"
)
# "By Any Means" and "By the Sea" are titles.
_BYLINE = re.compile(
    r"(?i:(?:(?:written|posted|submitted|words|(?:an? (?:\w++ )?)?(?:story|essay|poem)) )?by:?) "
    rf"(?!(?:The|An?|Any|All|My|Our|Your|No|Now|Then)\b[^.]){_NAME}(?: on .*)?"
    rf"|{_CONTACT.pattern}|\d++ (?i:min(?:ute)?s? read)|(?=Published|Posted){DATE.pattern}"
    r"|(?:#[\w/-]++ ?)++|Member-only story|(?i:(?:s?he|they)/\w++|page \d++(?: of \d++)?)"
    r"|(?:Copyright )?©.*|Copyright \d.*"
)
_BETWEEN_PARTS = re.compile(r" [|·•/—–-] |(?<!\d), | ?[()]")
_GENRE = r"(?i:(?:personal |creative |short |flash )?(?:(?:non-?)?fiction|essay|memoir|poem|story))"
_LONGEST = 120  # characters

_OF_STORY = r"(?:story|article|essay|piece|post|submission|draft|work)"
_LABELS = {
    "title": rf"(?:what is the |{_OF_STORY} |working |proposed |suggested |)(?:title|headline|hed)"
    rf"(?: of (?:the |your )?{_OF_STORY})?|{_OF_STORY} name|name of (?:the |your )?{_OF_STORY}",
    "subtitle": r"(?:proposed |suggested |)(?:sub-?(?:title|head(?:ing|line)?)|dek|standfirst)",
    "field": r"(?:(?:your|full|pen|author|writer)(?:['’]s)? )?(?:name|bio)|author|writer|byline"
    r"|date(?: submitted)?|created(?: time| by)?|last edited(?: time)?|status|tags|topics?|category"
    r"|genre|word ?count|length|e-?mail(?: address)?|phone|tel|contact|pronouns|from|to|subject|re"
    r"|submitted (?:by|to|on|for)|publication|medium (?:profile|handle|username)|(?:draft )?link"
    r"|timestamp|slug|keywords|(?:seo|meta) \w++|(?:content|trigger) (?:warning|note)s?|cw|tw",
}
_LABEL = re.compile("|".join(f"(?P<{kind}>{words})" for kind, words in _LABELS.items()), re.I)
_FIELD = re.compile(r"([^:—–]{1,40}?)(?:: ?|(?<=(?i:title|dline|first|count)) [—–=-] )(\S.*)")
_QUOTED = re.compile(r'^["“]([^"“”]++)["”]$')

GREETING = re.compile(
    r"(?i)(?:dear|hi|hello|hey|greetings|good (?:morn|aftern)\w+|to the|to whom)\b"
)
SUBMITTING = re.compile(
    r"^(?:(?:dear|hi|hello|to) (?:\S++ ){0,3}editor|editors?[:,])|please find|attached is"
    r"|for (?:your )?consideration|your (?:publication|magazine|guidelines|call for)"
    r"|(?:I am|I['’]m|(?:like|love|pleased|happy|writing|excited) to) (?:submit|pitch)"
    rf"|(?:here|below)(?: is|['’]s) (?:my|an?|the) (?:\S++ ){{0,2}}{_OF_STORY}\b(?! of)"
    r"|note (?:to|for) (?:the )?editor|enclosed is|(?:my|this) submission",
    re.IGNORECASE,
)
SIGN_OFF = re.compile(
    r"(?i:(?:(?:all the|with|best|kind(?:est)?|warm(?:est)?|many|yours) )*+(?:best|regards|wishes"
    r"|thanks|thank you|sincerely|faithfully|truly"
    r"|warmly|cheers|respectfully)|(?:all the )?best|yours)"
    rf"(?:[,!.]|[,!.] (?P<name>{_NAME}))?"
)
ABOUT_SUBMISSION = re.compile(
    r"(?:\S++ ){0,4}submission(?: (?:form|(?:for|to) .{1,60}))?|(?:for|submitted to) .{1,40} pub\w*"
    r"|(?:(?:first|second|final|rough|revised) draft|draft(?: [v#]?\d++)?)(?: [(—–-].*)?"
    rf"|cover (?:letter|note)|-++ ?(?:forwarded|original) message ?-++|{_GENRE}|entry for .*",
    re.IGNORECASE,
)
_BESIDE_A_NAME = re.compile(r"^Dr\.? | (?:de|del|la|da|van|von|der)(?= )|, [A-Z][A-Za-z.]{1,4}$")
# "Lee", "O’Neil", "McKay", "Jin-woo" or initials. No "Oppression" and no "JavaScript".
_NAME_WORD = re.compile(r"(?:\w\.)++|(?:(?:^|^Ma?c|[’'-])\w[^\W\dA-Z_]*+)+(?<!tion|sion|.ism)")
_IN_NAMES = (WordClass.NOUN, WordClass.NOUN_OR_VERB, WordClass.ADJECTIVE)


def is_byline(text: str) -> bool:
    """A writer's name or address, a count of words or a reading time, or several in a row."""
    first, *others = _parts(text)
    could_lead = others and (is_name(first) or DATE.fullmatch(first) or re.fullmatch(_GENRE, first))
    return any(map(_BYLINE.fullmatch, others if could_lead else [first]))


def is_contact(text: str) -> bool:
    """What ends a manuscript's header: an address, a phone number or a count of words."""
    return any(map(_CONTACT.fullmatch, _parts(text)))


def _parts(text: str) -> list[str]:
    return list(filter(None, _BETWEEN_PARTS.split(text) if len(text) <= _LONGEST else ())) or [""]


def kind_of_label(label: str) -> str:
    """What a form's field holds: "title", "subtitle", some other known "field", or ""."""
    known = _LABEL.fullmatch(label.partition("(")[0].strip(" :*?"))
    return (known.lastgroup or "") if known else ""


def split_field(text: str) -> tuple[str, str]:
    """The kind of label and the value, as in "Title: Tea". Without a known label, all is value."""
    field = _FIELD.fullmatch(text)
    kind = kind_of_label(field[1]) if field else ""
    return (kind, _QUOTED.sub(r"\1", field[2])) if field and kind else ("", text)


def is_name(text: str) -> bool:
    """Capitalised words, of which one is a name or no English word. Not "Leaving Paris"."""
    words = _BESIDE_A_NAME.sub("", text.title() if text.isupper() else text).split()
    if not (
        2 <= len(words) <= 4 and all(w[0].isupper() and _NAME_WORD.fullmatch(w) for w in words)
    ):
        return False
    lexicon = load_lexicon()
    others = [word for word in map(str.lower, words) if word not in lexicon.names]
    english = sum(word in lexicon.rarities for word in others)
    are_nouns = all(lexicon.word_class(word) in _IN_NAMES for word in others)
    return english == 0 or (english == 1 and are_nouns)
