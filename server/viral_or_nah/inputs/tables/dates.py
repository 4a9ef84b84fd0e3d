"""Read a column of dates. Whether 03/04/2024 is in March is settled by the rest of its column."""

import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta

from dateutil import parser

from viral_or_nah.inputs.tables.cells import is_blank, parse_text
from viral_or_nah.inputs.tables.columns import simplify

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


def is_day_first(cells: Iterable[object]) -> bool | None:
    """None where the column shows neither order, or both."""
    matches = [
        match
        for cell in cells
        if isinstance(cell, str) and (match := _DAY_AND_MONTH.match(cell.strip()))
    ]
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
    return _spelled_date(text, day_first=bool(numeric and day_first))


def _spelled_date(text: str, day_first: bool) -> date:
    """The parser knows months only in English."""
    text = _IDEOGRAPHIC.sub(r"\1-\2-\3", text)
    text = _WORD.sub(lambda word: _MONTHS.get(simplify(word[0]), word[0]), text)
    missing = datetime(4, 1, 1)  # a leap year, which no story has
    try:
        moment: datetime = parser.parse(text, default=missing, dayfirst=day_first, ignoretz=True)
    except (ValueError, ArithmeticError):
        raise ValueError("is not a date: write dates as 2024-03-31") from None
    if moment.year == missing.year:
        raise ValueError("has no year")
    return moment.date()
