"""Repairs for the traps of single sources.

Each takes a file's rows, as text under our column names with "" for a blank, and returns them
repaired. One that finds a row unfit to learn from writes the reason in its `unfit` column.
"""

import re

import pandas as pd

from viral_or_nah.text import normalise
from viral_or_nah_training.corpus.addresses import parse_address
from viral_or_nah_training.corpus.bodies import split_byline
from viral_or_nah_training.corpus.titles import title_key

# A three-byte character that lost bytes to "?". Only the ellipsis kept its third.
_BROKEN_ELLIPSIS = "\ufffd?\ufffd"
_BROKEN_DASH = "\ufffd??" * 3
_BROKEN_APOSTROPHE = re.compile(r"(?<=\w)\ufffd\?\?(?=(?:s|t|m|d|re|ve|ll)\b)")
_BROKEN_CHARACTER = re.compile(r"\ufffd[?\ufffd]{0,3}")

_SPAM = re.compile(
    r"(?:season|series|temporada|saison|staffel)\W*\d+\W+(?:episod|épisod|ep\b|folge)"
    r"|\bs\d+\W{0,3}e\d+\b|\(\d+x\d+\)|\b(?:720|1080)p\b|putlocker|123movies|whatsapp\W*\+\d"
    r"|\bfull\W*(?:episode|movie|film|stream|show|watch|hd|online|book)|episode\W*\d+.*online"
    r"|\blive\W*stream.*(?:free|online|reddit)|^\W+(?:watch|full|regarder|live\W*stream)\W"
    r"|\b(?:pdf|epub|e-?book|kindle)\b.*\b(?:download|read|free|online)"
    r"|\b(?:download|read)\b.*\b(?:pdf|epub|e-?book|kindle)\b",
    flags=re.IGNORECASE,
)
_BLOCKCHAIN = re.compile(
    r"blockchain|ethereum|bitcoin|crypto|solidity|smart contract|\b(?:dapps?|xrp|eth|ico|erc-?20)\b",
    flags=re.IGNORECASE,
)


def _mark(rows: pd.DataFrame, unfit: "pd.Series[bool]", reason: str) -> pd.DataFrame:
    return rows.assign(unfit=rows.unfit.mask(unfit, reason))


def blank_claps_are_zero(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(claps=rows.claps.replace("", "0"))


def date_in_three_columns(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(date=rows.year + "-" + rows.month + "-" + rows.day)


def recent_dates_lack_2019(rows: pd.DataFrame) -> pd.DataFrame:
    return rows.assign(date=rows.date.str.replace(r"^(\w+ \d+)$", r"\1, 2019", regex=True))


def only_2024_was_sampled_evenly(rows: pd.DataFrame) -> pd.DataFrame:
    return _mark(rows, rows.date < "2024", "before the crawl's year")


def replies_are_flagged(rows: pd.DataFrame) -> pd.DataFrame:
    return _mark(rows, rows.is_reply == "1", "replies")


def replies_have_no_reading_time(rows: pd.DataFrame) -> pd.DataFrame:
    return _mark(rows, rows.minutes == "", "replies")


def replies_have_no_tags(rows: pd.DataFrame) -> pd.DataFrame:
    return _mark(rows, (rows.topics == "") & (rows.publication == ""), "replies")


def holds_spam(rows: pd.DataFrame) -> pd.DataFrame:
    """Streaming and e-book advertisements, and all else from the accounts that mostly post them."""
    spam = rows.title.map(lambda title: bool(_SPAM.search(normalise(title))))
    return _mark(rows, spam | (spam.groupby(rows.writer).transform("mean") >= 0.5), "spam")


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
    titles = [_part_words(title, slug) for title, slug in zip(rows.title, slugs, strict=True)]
    other_script = slugs.map(lambda slug: sum(letter > "\u024f" for letter in slug) > 1)
    return _mark(rows.assign(title=titles), other_script, "not English")


def _part_words(title: str, slug: str) -> str:
    def part(word: re.Match[str]) -> str:
        for cut in range(1, len(word[0])):
            left, right = word[0][:cut], word[0][cut:]
            if f"-{left}-{right}-".lower() in f"-{slug}-":
                return f"{left} — {right}"
        return word[0]

    slug_words = set(slug.split("-"))
    return re.sub(
        r"[A-Za-z0-9]{4,}",
        lambda word: word[0] if word[0].lower() in slug_words else part(word),
        title,
    )


def subtitle_is_above_the_byline(rows: pd.DataFrame) -> pd.DataFrame:
    def subtitle(text: str, title: str, writer: str) -> str | None:
        head, title = normalise(split_byline(text)[0]), normalise(title)
        between = head.removesuffix(normalise(writer)).strip()
        if between == head or not title_key(between).startswith(title_key(title)):
            return None
        return between.removeprefix(title) if between.startswith(title) else None

    return rows.assign(subtitle=list(map(subtitle, rows.body, rows.title, rows.writer)))


def search_term_has_two_meanings(rows: pd.DataFrame) -> pd.DataFrame:
    """Truffle the tool gets claps and truffle the fungus none, so each is ranked with its own."""
    text = rows.title + " " + rows.body + " " + rows.get("topics", "")
    meaning = text.map(lambda story: "blockchain" if _BLOCKCHAIN.search(story) else "other")
    return rows.assign(archive=rows.archive + " " + meaning)


def date_in_milliseconds(rows: pd.DataFrame) -> pd.DataFrame:
    dates = pd.to_datetime(pd.to_numeric(rows.date), unit="ms")
    return rows.assign(date=dates.dt.strftime("%Y-%m-%d"))
