"""Repairs for the traps of single sources.

Each takes a file's rows, as text under our column names with "" for a blank, and returns them
repaired. One that finds a row unfit to learn from writes the reason in its `unfit` column.
"""

import re

import pandas as pd

from viral_or_nah.core.document.language import FIRST_NON_LATIN
from viral_or_nah_training.corpus.addresses import parse_address
from viral_or_nah_training.corpus.bodies import find_subtitle
from viral_or_nah_training.corpus.titles import restore_dashes

# A three-byte character that lost bytes to "?". Only the ellipsis kept its third.
_BROKEN_ELLIPSIS = "\ufffd?\ufffd"
_BROKEN_DASH = "\ufffd??" * 3
_BROKEN_APOSTROPHE = re.compile(r"(?<=\w)\ufffd\?\?(?=(?:s|t|m|d|re|ve|ll)\b)")
_BROKEN_CHARACTER = re.compile(r"\ufffd[?\ufffd]{0,3}")

_FULL_CARD_CHARACTERS = 90
_BLOCKCHAIN = re.compile(
    r"blockchain|ethereum|bitcoin|crypto|solidity|smart contract"
    r"|\b(?:dapps?|xrp|eth|ico|erc-?20)\b",
    flags=re.IGNORECASE,
)


def mark_unfit(rows: pd.DataFrame, unfit: "pd.Series[bool]", reason: str) -> pd.DataFrame:
    return rows.assign(unfit=rows.unfit.mask(unfit, reason))


def blank_claps_are_zero(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(claps=rows.claps.replace("", "0"))


def date_in_three_columns(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(date=rows.year + "-" + rows.month + "-" + rows.day)


def date_in_milliseconds(rows: pd.DataFrame) -> pd.DataFrame:
    dates = pd.to_datetime(pd.to_numeric(rows.date), unit="ms")
    return rows.assign(date=dates.dt.strftime("%Y-%m-%d"))


def recent_dates_lack_2019(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(date=rows.date.str.replace(r"^(\w+ \d+)$", r"\1, 2019", regex=True))


def only_2024_was_sampled_evenly(rows: pd.DataFrame) -> pd.DataFrame:
    return mark_unfit(rows, rows.date < "2024", "before the crawl's year")


def replies_are_flagged(rows: pd.DataFrame) -> pd.DataFrame:
    return mark_unfit(rows, rows.is_reply == "1", "replies")


def replies_have_no_reading_time(rows: pd.DataFrame) -> pd.DataFrame:
    return mark_unfit(rows, rows.minutes == "", "replies")


def replies_have_no_tags(rows: pd.DataFrame) -> pd.DataFrame:
    return mark_unfit(rows, (rows.topics == "") & (rows.publication == ""), "replies")


def replies_have_no_title_or_tags(rows: pd.DataFrame) -> pd.DataFrame:
    return mark_unfit(rows, (rows.title == "") & (rows.topics == "[]"), "replies")


def image_is_a_file_name(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(images=rows.images.map(lambda name: "1" if name else "0"))


def blanks_are_spelled_out(rows: pd.DataFrame) -> pd.DataFrame:
    columns = ("title", "subtitle", "publication")
    return rows.assign(**{name: rows[name].replace(f"no {name}", "") for name in columns})


def commas_became_bars(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(title=rows.title.str.replace(r"(\S)\|", r"\1,", regex=True))


def utf8_is_damaged(rows: pd.DataFrame) -> pd.DataFrame:
    def repair(text: str) -> str:
        text = text.replace(_BROKEN_DASH, " — ").replace(_BROKEN_ELLIPSIS, "…")
        return _BROKEN_CHARACTER.sub("", _BROKEN_APOSTROPHE.sub("'", text))

    return rows.assign(title=rows.title.map(repair), subtitle=rows.subtitle.map(repair))


def non_ascii_was_lost(rows: pd.DataFrame) -> pd.DataFrame:
    """The address still spells the title: it shows another script, and where a dash was."""
    slugs = rows.url.map(lambda url: parse_address(url).slug)
    titles = list(map(restore_dashes, rows.title, slugs))
    other_script = slugs.map(lambda slug: sum(letter >= FIRST_NON_LATIN for letter in slug) > 1)
    return mark_unfit(rows.assign(title=titles), other_script, "not English")


def ellipses_were_lost(rows: pd.DataFrame) -> pd.DataFrame:
    """Of full cards that end with no stop, five in six were cut where the ellipsis survives."""
    is_full = rows.title.str.len() + rows.subtitle.str.len() >= _FULL_CARD_CHARACTERS
    is_cut = is_full & rows.subtitle.str.contains(r'[^.!?)"]$')
    return rows.assign(subtitle=rows.subtitle.mask(is_cut, rows.subtitle + "…"))


def menus_were_read_as_tags(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(topics=rows.topics.mask(rows.topics.str.contains("'About'"), ""))


def subtitle_is_above_the_byline(rows: pd.DataFrame) -> pd.DataFrame:
    subtitles = map(find_subtitle, rows.body, rows.title, rows.writer)
    return rows.assign(subtitle=pd.Series(list(subtitles), rows.index, "str"))


def search_term_has_two_meanings(rows: pd.DataFrame) -> pd.DataFrame:
    """Truffle the tool gets claps and truffle the fungus none, so each is ranked with its own."""
    text = rows.title + " " + rows.body + " " + rows.get("topics", "")
    meaning = text.map(lambda story: "blockchain" if _BLOCKCHAIN.search(story) else "other")
    return rows.assign(archive=rows.archive + " " + meaning)
