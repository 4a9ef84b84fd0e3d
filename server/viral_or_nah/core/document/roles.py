"""What a stretch of text is there for. Only the writer's own English is judged as writing."""

import re
from collections.abc import Sequence
from typing import Literal

from viral_or_nah.core.document.language import read_words, reads_as_english
from viral_or_nah.core.draft import BlockType

Role = Literal[
    "title",
    "subtitle",
    "prose",
    "heading",
    "quotation",
    "code",
    "mathematics",
    "table",
    "caption",
    "credit",
    "promotion",
    "foreign",
]

ADDRESS = re.compile(r"""(?:https?://|www\.)[^\s<>"“”\[\]]*[\w/=#]""")
CREDIT = (
    r"(?:(?:[Cc]over |[Hh]eader )?(?:[Pp]hoto(?:graph)?|[Ii]mage|[Pp]icture|[Ii]llustration"
    r"|[Ss]creenshot)s?(?: (?:by|from|via|courtesy|credits?|source|(?:created|generated) \w+)\b|:)"
    r"|(?:Source|Credits?):)"
)
"""How the line that credits a picture starts."""
FORMULA = (
    r"(?<![\w\\$])\$(?:\$(?![\s$]*\w+ \w+ \w+ )(?:[^$\n]|\n(?!\n)){1,2000}+\$\$"
    r"|(?![\s\d][\d.,]*+[kKmM]?(?:[ /–-]|$))[^$\n]{1,200}+(?<![\s\\(\[*_])\$)(?![\w$])"
)
"""TeX between dollar signs, and not a range of prices."""
QUOTATION = re.compile(r'“[^“”]*(?:”|$)|"[^"]*"|‘(?:[^‘’]|’(?=\w))*+’')
TYPED_NOTATION = re.compile(rf"`[^`\n]{{1,300}}+`|{FORMULA}|\\\([^\n]{{1,200}}?\\\)")
"""Code or mathematics in an editor that has no style for them."""

_ROLES: dict[BlockType, Role] = {"heading": "heading", "quote": "quotation", "table_row": "table"}
_CREDIT, _FORMULA = re.compile(CREDIT), re.compile(FORMULA)
_MAKER_IN_A_CAPTION = re.compile(
    r"\b(?:by|via|from|source|credits?|courtesy|author|my|mine|own|unsplash|pexels|pixabay|getty|"
    r"shutterstock|wikimedia|flickr|public domain|cc|licen[cs]e|screenshot|generated|midjourney)\b"
    r"|©|\w\.(?:com|org|net)|(?:photo|image|illustration)\w*:",
    re.IGNORECASE,
)
_MAKER_IN_PROSE = re.compile(
    r"\b(?:photo(?:graph)?s?|images?|illustrations?|pictures|artwork) (?:are |is )?"
    r"(?:by|credits?|courtesy|mine|my own|source)\b",
    re.IGNORECASE,
)
_FIGURE = re.compile(r"Figure \d")
_CODE_MARKS = "{}=_<>\\|"
_MOST_CODE_MARKS = 0.015
# A sentence, or a gap such as "{{author_bio}}" or "<ending goes here>".
_NOT_CODE = re.compile(r"[A-Z]\S*+(?: \S++){5,}+(?<=[.!?])|\{\{?[\w ]+\}\}?|<<?\w+ [\w ]+>>?")
_LONGEST_INSTRUCTION = 14  # tokens
_PLEA = re.compile(
    r"\b(?:"
    r"(?:please|dont forget to|feel free to|remember to|be sure to) ,? ?"
    r"(?:clap|follow|subscribe|share|recommend|applaud)"
    r"|(?:give|leave|drop|hit|smash|hold|press|tap)(?: \w+){0,4} (?:claps?|applause)"
    r"|(?:your|(?:for|with|appreciate|love) (?:some|a few|\d+)) claps|^\d+ claps|consider clapping"
    r"|(?:hit|smash|press|click|tap) (?:on )?(?:the|that) follow|show (?:me )?(?:some|your) love"
    r"|clap (?:button|icon|for (?:this|it|me)|(?:up to )?\d+ times|if you|and (?:share|follow))"
    r"|follow (?:me|us) (?:on|for|here|at)|subscribe (?:to (?:my|our)|for|here)"
    r"|if you (?:liked?|enjoy(?:ed)?|loved?|found) (?:this|reading|what you)"
    r"|thanks? (?:you )?(?:so much )?for reading"
    r")\b|^(?:clap|subscribe|follow me)\b"
)
_PLEA_WORDS = frozenset(
    "clap claps clapping applaud applause follow subscribe share recommend reading "  # noqa: SIM905
    "like liked enjoy enjoyed love loved found".split()
)


def role_by_form(block_type: BlockType, text: str) -> Role:
    """`text` is without its inline code. Pasting turns listings and captions into paragraphs."""
    if block_type == "code" or block_type in _ROLES:
        return _ROLES.get(block_type, "code")
    if _CREDIT.match(text):
        return "credit"
    if block_type in ("image", "embed") or _FIGURE.match(text):
        return "caption"
    if _FORMULA.fullmatch(text):
        return "mathematics"
    is_code = _looks_like_code(text) and _looks_like_code(
        ADDRESS.sub("", TYPED_NOTATION.sub("", text))
    )
    return "code" if is_code else "prose"


def role_by_wording(tokens: Sequence[str]) -> Role:
    """Of a sentence. Promotion is a plea for claps or follows, or thanks for reading."""
    if not (reads_as_english(tokens) or _names_things(tokens)):
        return "foreign"
    is_plea = not _PLEA_WORDS.isdisjoint(tokens) and _PLEA.search(" ".join(tokens))
    return "promotion" if is_plea else "prose"


def gives_credit(text: str, in_caption: bool) -> bool:
    """Whether it says anywhere who made a picture. In a caption, a mere hint of that will do."""
    return bool((_MAKER_IN_A_CAPTION if in_caption else _MAKER_IN_PROSE).search(text))


def _looks_like_code(text: str) -> bool:
    marks = sum(text.count(mark) for mark in _CODE_MARKS if mark in text)
    return marks > _MOST_CODE_MARKS * len(text) and not _NOT_CODE.fullmatch(text)


def _names_things(tokens: Sequence[str]) -> bool:
    """Such as "Run pnpm dlx npkill", which has too little English beside its names to tell."""
    return (
        len(tokens) <= _LONGEST_INSTRUCTION
        and (tokens[0] in read_words("english") or tokens[0] in read_words("english-function"))
        and read_words("foreign-function").isdisjoint(token for token in tokens if len(token) > 2)
        and "".join(tokens).isascii()
    )
