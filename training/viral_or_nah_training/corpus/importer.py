"""Turn one file's rows, whatever their source, into clean stories with the same columns."""

import math
import re
from dataclasses import fields

import pandas as pd

from viral_or_nah_training.corpus.addresses import Address, parse_address
from viral_or_nah_training.corpus.bodies import clean_body, is_preview
from viral_or_nah_training.corpus.dropped import Dropped
from viral_or_nah_training.corpus.source import Source
from viral_or_nah_training.corpus.titles import clean_line, clean_title

_NUMBER = re.compile(r"(\d[\d,]*(?:\.\d+)?)(K?)(?: claps?| min read)?")
_PROSE = ("title", "subtitle", "body")
_TEXT = (*_PROSE, "date", "url", "writer", "writer_url", "publication", "topics")
_NUMBERS = ("claps", "minutes", "images", "headings", "links")
_LONGEST_TITLE = 200


def import_rows(
    cells: pd.DataFrame, source: Source, archive: str, dropped: Dropped
) -> pd.DataFrame:
    """`cells` holds text, with "" for a blank. `archive` names the file among the cohorts."""
    rows = pd.DataFrame({ours: cells.get(theirs) for ours, theirs in source.columns.items()})
    rows = rows.assign(source=source.name, archive=archive, row=cells.index, unfit="")
    for repair in source.quirks:
        rows = repair(rows)
    rows = dropped.drop(rows, (cells == "").all(axis="columns"), "empty")
    for reason in sorted(set(rows.unfit) - {""}):
        rows = dropped.drop(rows, rows.unfit == reason, reason)

    stories = _place_in_time(_clean(_typed(rows, source)), source)
    stories = dropped.drop(
        stories, (stories.title == "") & stories.body.isna(), "without a title or text"
    )
    too_long = stories.title.str.len() > _LONGEST_TITLE
    stories = dropped.drop(stories, too_long, "with a paragraph for a title")
    stories = dropped.drop(stories, stories.claps.isna(), "without claps")
    unripe = stories.date > stories.date.max() - pd.Timedelta(days=source.unripe_days)
    return dropped.drop(stories, unripe, "too new to have their claps").assign(
        general_interest=source.general_interest,
        search_file=source.search_file,
        whole_archive=source.whole_archive,
    )


def _typed(rows: pd.DataFrame, source: Source) -> pd.DataFrame:
    """Every column that we know, typed, and NA where the source lacks it."""
    rows = rows.reindex(columns=["source", "archive", "row", *_TEXT, *_NUMBERS])
    rows = rows.astype(dict.fromkeys(_TEXT + _NUMBERS, "str"))
    dates = pd.to_datetime(rows.date, format=source.date_format, errors="coerce", utc=True)
    return rows.assign(
        date=dates.dt.tz_localize(None).dt.normalize().astype("datetime64[us]"),
        **{name: rows[name].map(_number, na_action="ignore").astype(float) for name in _NUMBERS},
    )


def _number(cell: str) -> float:
    number = _NUMBER.fullmatch(cell)
    if not number:
        return math.nan
    return round(float(number[1].replace(",", "")) * (1000 if number[2] else 1), 6)


def _clean(rows: pd.DataFrame) -> pd.DataFrame:
    address = _addresses(rows.url)
    titles = map(clean_title, rows.title.fillna(""), address.slug)
    rows = rows.assign(title=pd.Series(titles, rows.index, "str"))
    minutes = rows.minutes.where(rows.minutes > 0)
    rounded = pd.Series((minutes.dropna() % 1 == 0).all(), rows.index, "boolean")
    rows = rows.assign(minutes=minutes, minutes_rounded=rounded.where(minutes.notna()))
    # Where a source names publications, a blank means self-published whatever the address.
    named = rows.publication.notna()
    return _clean_bodies(_clean_subtitles(rows)).assign(
        id=address.post_id,
        handle=_addresses(rows.writer_url).handle.fillna(address.handle),
        in_publication=address.in_publication.mask(named, rows.publication != ""),
        publication=rows.publication.replace("", None),
        publication_address=address.publication.mask(rows.publication == ""),
        topics=rows.topics.map(_topics, na_action="ignore").astype("str").replace("", None),
    )


def _clean_subtitles(rows: pd.DataFrame) -> pd.DataFrame:
    subtitles = rows.subtitle.map(clean_line, na_action="ignore").astype("str")
    return rows.assign(
        subtitle=subtitles.str.removesuffix("...").str.rstrip(),
        subtitle_cut=subtitles.str.endswith("...").astype("boolean").where(subtitles.notna()),
    )


def _clean_bodies(rows: pd.DataFrame) -> pd.DataFrame:
    texts = zip(rows.body.fillna(""), rows.title, strict=True)
    bodies = pd.Series(
        [text and clean_body(text, title) for text, title in texts], rows.index, "str"
    )
    too_short = pd.Series(map(is_preview, bodies, rows.minutes), rows.index, bool)
    is_a_preview = too_short & (bodies != "")  # whose counts are not the whole story's
    counts = {name: rows[name].mask(is_a_preview) for name in ("images", "headings", "links")}
    return rows.assign(body=bodies.mask(too_short), **counts)


def _addresses(urls: "pd.Series[str]") -> pd.DataFrame:
    types = {field.name: "str" for field in fields(Address)} | {"in_publication": "boolean"}
    addresses = [vars(parse_address(url)) for url in urls.fillna("")]
    return pd.DataFrame(addresses, urls.index, columns=list(types)).astype(types)


def _topics(tags: str) -> str:
    """From "['Data Science', 'R']" or "data-science,r" to "data science,r"."""
    return ",".join(tag.strip(" []'\"").replace("-", " ") for tag in tags.lower().split(","))


def _place_in_time(stories: pd.DataFrame, source: Source) -> pd.DataFrame:
    """Name each story's archive and periods, from which its cohort is chosen."""
    # An archive shows a quiet day's month instead, so a story may stand under many dates.
    dates = stories.date.groupby(stories.id).transform("median").dt.normalize().fillna(stories.date)
    archive = (
        stories.archive + " " + stories.publication if source.by_publication else stories.archive
    )
    periods = [dates.dt.to_period(span).astype("str") for span in source.periods] or ["", ""]
    return stories.assign(date=dates, archive=archive, period=periods[0], long_period=periods[1])
