"""Read one cell as people type it. A cell that cannot be read raises ValueError, saying why."""

import math
import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from dateutil import parser

from viral_or_nah.core.display import printable
from viral_or_nah.core.document.tokens import normalise
from viral_or_nah.core.errors import InputError, TooLargeError
from viral_or_nah.core.limits import MAX_USUAL_CLAPS
from viral_or_nah.inputs.tables.columns import simplify

_BLANKS = {"", "-", "--", "---", "–", "—", "n/a", "na", "#n/a", "nan", "none", "null"}
_YES = {"true", "yes", "y", "1", "x", "✓", "ja", "wahr", "oui", "vrai", "sí", "sì", "si", "sim"}
_NO = {"false", "no", "not", "n", "0", "❌", "nein", "falsch", "non", "faux", "não", "falso", "nee"}
_NO_PUBLICATION = re.compile(
    r"(?:not?|without|outside|nicht|keine?|ohne|sans|pas|aucune?|hors|sin|ninguna|sem|nenhuma|"
    r"senza|nessuna|geen)"
    r"(?: (?:published|submitted|yet|in|to|of|an?|any|the|einer|de|dans|une))*"
    r"(?: (?:pub|pubb?li[ck]a\w+))?|none|unpublished|independent(?:ly)?|"
    r"(?:(?:my|own|personal) )*(?:own|personal|profile|blog|page)|self(?: ?pub\w*)?|myself"
)

_SCALES = {
    **dict.fromkeys(("k", "tsd", "mil", "tys", "rb", "тыс"), 1_000),
    **dict.fromkeys(("万", "萬", "만"), 10_000),
    **dict.fromkeys(("m", "mio", "mln", "млн"), 1_000_000),
}
_NUMBER = re.compile(
    rf"\+?(?P<digits>[\d.,]+(?:e[+-]?\d+)?)(?:(?P<scale>{'|'.join(_SCALES)})\.?)?"
    r"(?:claps?|views?|reads?|fans?|)"
)
_MINUTES = re.compile(r"\s*(?:m|mins?|minut\w+)\.?(?: read)?$", re.IGNORECASE)
_COMMA_GROUPS = re.compile(r"[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?")
_POINT_GROUPS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?")
_LONGEST_NUMBER = 40
_LONGEST_NAME = 200
_LONGEST_LINE = 10_000
_BETWEEN = re.compile(r",?[\s;]+|,$")
_UNIT_APART = re.compile(r"(?<=\d)\s+(?=[km]\b)|(?<=\d)[\xa0\u202f](?=\d{3}\b)", re.IGNORECASE)
# "45,120" may be two stories. Nobody means two by "1,250", "2,500", "45,000" or "1,2K".
_ONE_NUMBER = re.compile(r"1,\d{3}|\d,\d00|\d+,0\d\d|\d+,\d[km]|[^,]*", re.IGNORECASE)
_DAY_AND_MONTH = re.compile(r"(\d{1,2})([/.-]) ?(\d{1,2})\2 ?(?:\d{4}|\d{2})(?!\d)")
_LONGEST_DATE = 60
# Each way of counting time, with the counts that fall between about 1995 and 2100.
_EPOCHS = (
    (35_000, 73_000, datetime(1899, 12, 30), timedelta(days=1)),  # spreadsheets
    (8e8, 4e9, datetime(1970, 1, 1), timedelta(seconds=1)),
    (8e11, 4e12, datetime(1970, 1, 1), timedelta(milliseconds=1)),
)
_ENGLISH = "January February March April May June July August September October November December"
_YEARS = (
    _ENGLISH,
    "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
    "Jänner Feber Mrz April Mai Juni Juli August September Oktober November Dezember",
    "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
    "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
    "januari februari maart april mei juni juli augustus september oktober november december",
    "januari februari mrt april maj juni juli augusti september oktober november desember",
    "stycznia lutego marca kwietnia maja czerwca lipca sierpnia września października listopada "
    "grudnia",
    "ocak şubat mart nisan mayıs haziran temmuz ağustos eylül ekim kasım aralık",
    "января февраля марта апреля мая июня июля августа сентября октября ноября декабря",
)
_MONTHS = {
    simplify(name)[:length]: english
    for year in _YEARS
    for name, english in zip(year.split(), _ENGLISH.split(), strict=True)
    for length in range(3, len(name) + 1)
} | dict.fromkeys(("de", "del", "er", "г"), "")
_WORD = re.compile(r"[^\W\d_]+\.?")
_IDEOGRAPHIC = re.compile(r"(\d{4}) ?[年년] ?(\d\d?) ?[月월] ?(\d\d?) ?[日일]")


def parse_text(cell: object) -> str:
    if cell is None or (isinstance(cell, float) and math.isnan(cell)):
        return ""
    if isinstance(cell, list | dict):
        raise ValueError("is not a single value")
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell).strip()


def is_empty(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def is_blank(cell: object) -> bool:
    """Empty, or a mark such as "n/a" that stands for no value."""
    return parse_text(cell).casefold() in _BLANKS


def parse_count(cell: object) -> float | None:
    """A whole number: "1200", "1,200", "1.200", "1 200", "1.2K" or "1200 claps"."""
    count = parse_number(cell, whole=True)
    if count is not None and not count.is_integer():
        raise ValueError("is not a whole number")
    return count


def parse_number(cell: object, whole: bool = False) -> float | None:
    """As a count, but it may have a fraction: "7.5" or "7,5"."""
    if is_blank(cell):
        return None
    text = re.sub("[ ']", "", normalise(parse_text(cell)).casefold())
    match = _NUMBER.fullmatch(text) if len(text) <= _LONGEST_NUMBER else None
    if not match:
        raise ValueError("is not a number of zero or more")
    digits, scale = match["digits"], match["scale"]
    if isinstance(cell, str):
        digits = digits.replace(",", ".") if scale else _without_grouping(digits, whole)
    try:
        number = round(float(digits) * _SCALES.get(scale, 1), 6)
    except ValueError:
        raise ValueError("is not a number") from None
    if not math.isfinite(number):
        raise ValueError("is too large")
    return number


def parse_minutes(cell: object) -> float | None:
    """A reading time such as "7 min read". Tools write 0 where they do not know it."""
    if isinstance(cell, str) and len(cell) <= _LONGEST_NUMBER:
        cell = _MINUTES.sub("", cell.strip())
    return parse_number(cell) or None


def parse_flag(cell: object) -> bool | None:
    if is_blank(cell):
        return None
    word = parse_text(cell).casefold()
    if word not in _YES | _NO:
        raise ValueError("is not yes or no")
    return word in _YES


def parse_happened(cell: object) -> bool:
    """Whether a cell says yes, or says when."""
    return not (is_blank(cell) or parse_text(cell).casefold().split()[0] in _NO)


def parse_publication(cell: object) -> bool:
    """Whether a cell names a publication, or says yes."""
    words = " ".join(re.findall(r"[^\W_]+", parse_text(cell).casefold()[:_LONGEST_NAME]))
    return not (is_blank(cell) or words in _NO or _NO_PUBLICATION.fullmatch(words))


def parse_publication_name(cell: object) -> str:
    """Empty where the cell names none, even if it says yes."""
    name = parse_text(cell)
    return name if parse_publication(cell) and name.casefold() not in _YES else ""


def parse_names(cell: object) -> tuple[str, ...]:
    """A list, or one written out: "Work, Tech" or "['Work', 'Tech']"."""
    text = ",".join(map(str, cell)) if isinstance(cell, list) else parse_text(cell)
    names = (name.strip("[]'\" #") for name in re.split(r"[,;|]", text[:_LONGEST_NAME]))
    return tuple(dict.fromkeys(name for name in names if not is_blank(name)))


def parse_typed_claps(text: str) -> list[int]:
    """The claps of several stories on one line. It is no cell, so it raises InputError."""
    if len(text) > _LONGEST_LINE:
        raise TooLargeError(f"The limit for typed claps is {_LONGEST_LINE:,} characters.")
    words = _BETWEEN.split(_UNIT_APART.sub("", text))
    words = [word for word in words if word.casefold() not in ("", "clap", "claps", "and", "about")]
    return [_claps(word, among_others=len(words) > 1) for word in words]


def _claps(word: str, among_others: bool) -> int:
    shown = f"“{printable(word[:40])}”"
    if not (_ONE_NUMBER.fullmatch(word) or (among_others and re.fullmatch(r"\d,\d{3}", word))):
        raise InputError(
            f"{shown} could be one number or several. "
            "Put spaces between stories, and no comma in a number."
        )
    try:
        count = None if re.fullmatch(r"0\d+", word) else parse_count(word)
    except ValueError:
        count = None
    if count is None:
        raise InputError(f"{shown} is not a number of claps. Write them like 40, 1200 or 1.2K.")
    if count > MAX_USUAL_CLAPS:
        raise InputError(f"{shown} is too many claps. The limit is {MAX_USUAL_CLAPS:,}.")
    return int(count)


def _without_grouping(digits: str, whole: bool) -> str:
    if _COMMA_GROUPS.fullmatch(digits):
        return digits.replace(",", "")
    if _POINT_GROUPS.fullmatch(digits):
        if not whole and digits.count(".") == 1 and "," not in digits:
            raise ValueError(f"is ambiguous: write {digits.replace('.', '')}, or fewer decimals")
        digits = digits.replace(".", "")
    return digits.replace(",", ".")


def is_day_first(column: Iterable[str]) -> bool | None:
    """Its column settles whether 03/04/2024 is in March. None where it shows neither, or both."""
    matches = list(filter(None, map(_DAY_AND_MONTH.match, column)))
    # Nobody who writes dates with points puts the month first.
    day_first = any(int(match[1]) > 12 or match[2] == "." for match in matches)
    month_first = any(int(match[3]) > 12 for match in matches)
    return day_first if day_first != month_first else None


def parse_date(cell: object, day_first: bool | None) -> date | None:
    if isinstance(cell, date):
        return cell.date() if isinstance(cell, datetime) else cell
    if is_blank(cell):
        return None
    text = parse_text(cell)
    if len(text) > _LONGEST_DATE:
        raise ValueError("is not a date")
    if re.fullmatch(r"\d+(?:\.\d+)?", text):
        for low, high, epoch, unit in _EPOCHS:
            if low <= float(text) <= high:
                return (epoch + unit * float(text)).date()
    numeric = _DAY_AND_MONTH.match(text)
    if numeric and day_first is None and int(numeric[1]) != int(numeric[3]):
        raise ValueError("could be day first or month first: write dates as 2024-03-31")
    # The parser knows months only in English.
    text = _IDEOGRAPHIC.sub(r"\1-\2-\3", text)
    text = _WORD.sub(lambda word: _MONTHS.get(simplify(word[0]), word[0]), text)
    order = bool(numeric and day_first)
    missing = datetime(4, 1, 1)  # a leap year, which no story has
    try:
        moment: datetime = parser.parse(text, default=missing, dayfirst=order, ignoretz=True)
    except (ValueError, ArithmeticError):
        raise ValueError("is not a date: write dates as 2024-03-31") from None
    if moment.year == missing.year:
        raise ValueError("has no year")
    return moment.date()
