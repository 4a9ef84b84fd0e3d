"""Turn one file's rows, whatever their source, into clean stories with the same columns."""

import math
import re
from dataclasses import fields

import pandas as pd

from viral_or_nah_training.corpus.addresses import Address, parse_address
from viral_or_nah_training.corpus.bodies import clean_body, is_preview
from viral_or_nah_training.corpus.dropped import Dropped
from viral_or_nah_training.corpus.source import Source
from viral_or_nah_training.corpus.titles import clean_line, clean_title, split_ellipsis

_NUMBER = re.compile(r"(\d[\d,]*(?:\.\d+)?)(K?)(?: claps?| min read)?")
_TEXT = ("title", "subtitle", "body", "url", "writer", "writer_url", "publication", "topics")
_NUMBERS = ("claps", "minutes", "images", "headings", "links")


def import_rows(
    cells: pd.DataFrame, source: Source, archive: str, dropped: Dropped
) -> pd.DataFrame:
    """`cells` holds text, with "" for a blank. `archive` names the file among the cohorts."""
    rows = pd.DataFrame({ours: cells.get(theirs) for ours, theirs in source.columns.items()})
    rows = rows.assign(source=source.name, archive=archive, unfit="")
    rows = dropped.drop(rows, (cells == "").all(axis="columns"), "empty")
    for repair in source.quirks:
        rows = repair(rows)
    for reason in sorted(set(rows.unfit) - {""}):
        rows = dropped.drop(rows, rows.unfit == reason, reason)

    stories = _place_in_time(_clean(_typed(rows, source)), source)
    stories = dropped.drop(stories, (stories.title == "") & stories.body.isna(), "without a title")
    stories = dropped.drop(stories, stories.claps.isna(), "without claps")
    unripe = stories.date > stories.date.max() - pd.Timedelta(days=source.unripe_days)
    return dropped.drop(stories, unripe, "too new to have their claps").assign(
        general_interest=source.general_interest,
        search_file=source.search_file,
        whole_archive=source.whole_archive,
    )


def _typed(rows: pd.DataFrame, source: Source) -> pd.DataFrame:
    """Every column that we know, typed, and NA where the source lacks it."""
    rows = rows.reindex(columns=["source", "archive", "date", *_TEXT, *_NUMBERS]).astype("str")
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
    titles = list(map(clean_title, rows.title.fillna(""), address.slug))
    subtitles = [split_ellipsis(clean_line(text)) for text in rows.subtitle.fillna("")]
    minutes = rows.minutes.where(rows.minutes > 0)
    bodies = _text(
        [
            clean_body(text, title) if text else ""
            for text, title in zip(rows.body.fillna(""), titles, strict=True)
        ],
        rows,
    )
    is_whole = pd.Series(list(map(is_preview, bodies, minutes)), rows.index, dtype=bool).eq(False)
    # A preview's images and links are not the story's.
    is_counted = is_whole | rows.body.isna()
    named = rows.publication.notna()
    return rows.drop(columns=["url", "writer_url"]).assign(
        id=address.post_id.astype("str"),
        handle=_addresses(rows.writer_url)
        .handle.astype("str")
        .fillna(address.handle.astype("str")),
        title=_text(titles, rows),
        subtitle=_text([text for text, _ in subtitles], rows).where(rows.subtitle.notna()),
        subtitle_cut=pd.Series([cut for _, cut in subtitles], rows.index, dtype="boolean").where(
            rows.subtitle.notna()
        ),
        body=bodies.where(is_whole),
        minutes=minutes,
        minutes_rounded=pd.Series((minutes.dropna() % 1 == 0).all(), rows.index, "boolean").where(
            minutes.notna()
        ),
        images=rows.images.where(is_counted),
        links=rows.links.where(is_counted),
        in_publication=address.in_publication.astype("boolean").mask(named, rows.publication != ""),
        publication=rows.publication.where(named, address.publication)
        .replace("", None)
        .astype("str"),
        topics=rows.topics.map(_topics, na_action="ignore").astype("str").replace("", None),
    )


def _text(values: list[str], rows: pd.DataFrame) -> "pd.Series[str]":
    return pd.Series(values, rows.index, dtype="str")


def _addresses(urls: "pd.Series[str]") -> pd.DataFrame:
    addresses = [vars(parse_address(url)) for url in urls.fillna("")]
    return pd.DataFrame(addresses, urls.index, columns=[field.name for field in fields(Address)])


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
