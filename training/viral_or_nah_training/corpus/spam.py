"""Quirks for archives that advertisers flooded. Spam gets no claps, and would flatter a model."""

import re

import pandas as pd

from viral_or_nah.core.document.tokens import normalise
from viral_or_nah_training.corpus.quirks import mark_unfit

_ADVERTISEMENT = re.compile(
    r"(?:season|series|temporada|saison|staffel)\W*\d+\W+(?:episod|épisod|ep\b|folge)"
    r"|\bs\d+\W{0,3}e\d+\b|\(\d+x\d+\)|(?:720|1080)p|putlocker|123movies"
    r"|\bfull\W*(?:episode|movie|film|stream|show|watch|hd|online|book)|episode\W*\d+.*online"
    r"|\blive\W*stream.*(?:free|online|reddit)|^[^\w'\"]+(?:watch|full|regarder|live)\W"
    r"|^(?:watch|streaming|exclusive)\W*[:!].*(?:online|stream|\[20\d\d\])"
    r"|whatsapp\W*\+\W*\d|amil baba|vashikaran|black magic (?:specialist|expert)|kala jad",
    flags=re.IGNORECASE,
)
_EBOOK = re.compile(
    r"\b(?:pdf|epub|e-?book|kindle)\b.*\b(?:download|read|free|online|epub)"
    r"|\b(?:download|read)\b.*\b(?:pdf|epub|e-?book|kindle)\b|\bread\W{2,}book\b|\bpdf$",
    flags=re.IGNORECASE,
)


def holds_advertisements(rows: pd.DataFrame) -> pd.DataFrame:
    return _mark_spam(rows, _ADVERTISEMENT)


def holds_ebook_offers(rows: pd.DataFrame) -> pd.DataFrame:
    """Not for the data science archives, where stories do tell how to read a PDF."""
    return _mark_spam(rows, _EBOOK)


def _mark_spam(rows: pd.DataFrame, pattern: re.Pattern[str]) -> pd.DataFrame:
    """The titles that match, and all else from the accounts that mostly post them."""
    spam = rows.title.map(lambda title: bool(pattern.search(normalise(title))))
    if "writer" in rows:
        spam |= spam.groupby(rows.writer.replace("", None)).transform("mean") > 0.5
    return mark_unfit(rows, spam, "spam")
